import type { FastifyRequest } from 'fastify';
import type { Context } from '../app/context';
import type { Form } from '../forms/form';
import { readSource, reportablePath, reportableUrl, type Source } from '../forms/source';
import { ownUrl } from '../http/same-site';

/** Browsers say this of a page that they are about to show. Link previews, crawlers and prefetches do not. */
const isShownInBrowser = ({ method, headers }: FastifyRequest) =>
  method === 'GET' && headers['sec-fetch-dest'] === 'document' && !headers['sec-purpose'];

/**
 * A form's own page runs no script, so the server does the script's work there: it counts the form as opened, and
 * completes `source` if the visit begins on that page.
 */
export function visitFormPage(
  { views, siteUrl }: Context,
  request: FastifyRequest,
  form: Form,
  source: Source,
): Source {
  if (isShownInBrowser(request)) views.countOpen(form);
  const { referer = '' } = request.headers;
  if (source.page || source.landingPage || ownUrl(referer, request, siteUrl())) return source;
  const referrer = URL.parse(referer);
  const landingPage = reportablePath({ pathname: `/forms/${form.id}`, search: request.url.replace(/^[^?]*/, '') });
  return { ...readSource({ landingPage, referrer: referrer && reportableUrl(referrer) }), ...source };
}
