import type { FastifyRequest } from 'fastify';

/** The address, if it is one of ours. Behind a TLS proxy a request's own scheme is wrong, so only its host counts. */
export function ownUrl(address: string | undefined, request: FastifyRequest, siteUrl: string): URL | undefined {
  const url = URL.parse(address ?? '');
  return url?.host && (url.origin === siteUrl || url.host === request.host.toLowerCase()) ? url : undefined;
}

/** Privacy tools drop or blank the Origin header, so only one that names another site counts against a request. */
export function isCrossSite(request: FastifyRequest, siteUrl: string): boolean {
  const { origin } = request.headers;
  return Boolean(origin) && origin !== 'null' && !ownUrl(origin, request, siteUrl);
}
