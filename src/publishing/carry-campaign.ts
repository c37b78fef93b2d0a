import type { FastifyRequest } from 'fastify';
import { campaignIn, readSource } from '../forms/source';
import { ownUrl } from '../http/same-site';

// Until a script stores it, a visitor's campaign is only in the Referer header, which lasts for one navigation. The
// next page therefore passes the campaign on, in the query strings of its links and forms.

const maxQueryLength = 1000;
const ownAddress = /(<a [^>]*?href="|<form [^>]*?action=")(\/(?!\/|media\/)[^"#]*)/g;

/** The referring page's campaign as a query string. Undefined if the request has a campaign of its own. */
export function campaignToCarry(request: FastifyRequest, siteUrl: string): string | undefined {
  const { referer } = request.headers;
  const from = referer?.includes('?') ? ownUrl(referer, request, siteUrl) : undefined;
  const campaign = from && campaignIn(from);
  if (!campaign) return;
  const { landingPage, ...parameters } = readSource(campaign);
  const query = [{ ...parameters, landingPage }, parameters]
    .map((source) => String(new URLSearchParams(source as Record<string, string>)))
    .find(({ length }) => length <= maxQueryLength);
  return campaignIn({ pathname: '', search: request.url.replace(/^[^?]*/, '') }) ? undefined : query;
}

export const withCampaign = (html: string, query: string) =>
  html.replace(
    ownAddress,
    (_, attribute: string, address: string) =>
      `${attribute}${address}${address.includes('?') ? '&amp;' : '?'}${query.replaceAll('&', '&amp;')}`,
  );
