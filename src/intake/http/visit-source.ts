import type { FastifyRequest } from 'fastify';
import { campaignIn, readSource, type Source, sourceInQuery } from '../../forms/source';
import { ownUrl } from '../../http/same-site';

/** The source that was sent, with its gaps filled from the address of the request and of the page that it came from. */
export function visitSource(sent: Record<string, unknown>, request: FastifyRequest, siteUrl: string): Source {
  const from = ownUrl(request.headers.referer, request, siteUrl);
  const referred = from && !from.pathname.startsWith('/api/') ? sourceInAddress(from.pathname + from.search) : {};
  const carried = campaignIn({ pathname: '', search: request.url.replace(/^[^?]*/, '') });
  if (carried?.landingPage?.startsWith('?')) carried.landingPage = referred.landingPage;
  const { page, ...given } = readSource(sent);
  return readSource({ ...referred, ...carried, ...(page && sourceInAddress(page)), ...given });
}

function sourceInAddress(address: string): Source {
  const [, pathname, search = '', hash = ''] = /^(?:https?:\/\/[^/?#]*)?(\/[^?#]*)(\?[^#]*)?(#.*)?/.exec(address) ?? [];
  if (!pathname) return { page: address };
  return { page: pathname, ...sourceInQuery(search), ...campaignIn({ pathname, search, hash }) };
}
