import type { FastifyRequest } from 'fastify';
import { campaignIn, readSource, type Source, sourceInQuery } from '../../forms/source';
import { ownUrl } from '../../http/same-site';

/** Returns the submitted source (page, campaign and so on), with gaps filled from the request's URL and its Referer. */
export function visitSource(input: Record<string, unknown>, request: FastifyRequest, siteUrl: string): Source {
  const referrer = ownUrl(request.headers.referer, request, siteUrl);
  const fromReferrer =
    referrer && !referrer.pathname.startsWith('/api/') ? sourceInUrl(referrer.pathname + referrer.search) : {};
  const fromRequestUrl = campaignIn({ pathname: '', search: request.url.replace(/^[^?]*/, '') });
  if (fromRequestUrl?.landingPage?.startsWith('?')) fromRequestUrl.landingPage = fromReferrer.landingPage;
  const { page, ...submitted } = readSource(input);
  return readSource({ ...fromReferrer, ...fromRequestUrl, ...(page && sourceInUrl(page)), ...submitted });
}

function sourceInUrl(url: string): Source {
  const [, pathname, search = '', hash = ''] = /^(?:https?:\/\/[^/?#]*)?(\/[^?#]*)(\?[^#]*)?(#.*)?/.exec(url) ?? [];
  if (!pathname) return { page: url };
  return { page: pathname, ...sourceInQuery(search), ...campaignIn({ pathname, search, hash }) };
}
