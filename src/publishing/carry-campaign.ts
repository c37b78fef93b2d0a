import type { FastifyRequest } from 'fastify';
import { campaignIn, readSource } from '../forms/source';
import { ownUrl } from '../http/same-site';

// A browser whose script has not stored the campaign still names it in the Referer, but only for one step.
// So the page that it asks for next hands the campaign on, in its links and forms.

const maxQueryLength = 1000;
const ownAddress = /(<a [^>]*?href="|<form [^>]*?action=")(\/(?!\/|media\/)[^"#]*)/g;

/** The campaign of the page that this request came from, as a query, unless the request names its own. */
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
