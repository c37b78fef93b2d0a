import type { FastifyRequest } from 'fastify';

/**
 * Parses a URL and returns it if it belongs to this site. The request's scheme is ignored, because it is wrong behind a
 * TLS proxy.
 */
export function ownUrl(address: string | undefined, request: FastifyRequest, siteUrl: string): URL | undefined {
  const url = URL.parse(address ?? '');
  return url?.host && (url.origin === siteUrl || url.host === request.host.toLowerCase()) ? url : undefined;
}

/**
 * Privacy tools remove or blank the Origin header, so a request is cross-site only if the header names another site.
 */
export function isCrossSite(request: FastifyRequest, siteUrl: string): boolean {
  const { origin } = request.headers;
  return Boolean(origin) && origin !== 'null' && !ownUrl(origin, request, siteUrl);
}
