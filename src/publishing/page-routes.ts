import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { decodeAddress, splitAddress } from '../content/addresses';
import type { ServedFile } from '../http/send-file';
import { compress, sendFile } from '../http/send-file';
import { createSiteView, renderBlocks } from '../site/render';
import { campaignToCarry, withCampaign } from './carry-campaign';
import type { Served } from './served';
import type { Site } from './site';

const maxParameterLength = 200;

/** Renders a page for this request's query string. Returns undefined if the page uses none of the parameters. */
function renderForQuery({ snapshot }: Served, path: string, search: string): string | undefined {
  const { shared, assets, articles, queryPages } = snapshot;
  const queryPage = queryPages[path];
  const parameters = [...new URLSearchParams(search)].filter(
    ([name, value]) => queryPage?.parameters.includes(name) && value.length <= maxParameterLength,
  );
  if (!queryPage || parameters.length === 0) return;
  const { page, meta } = queryPage;
  const view = createSiteView(shared, assets, {
    path,
    lang: page.lang,
    articles,
    query: Object.fromEntries(parameters),
  });
  return renderBlocks(view, meta, page.blocks);
}

async function sendRendered(request: FastifyRequest, reply: FastifyReply, html: string, file: ServedFile) {
  const { etag, ...headers } = file.headers;
  return reply.headers(headers).send(await compress(request, reply, html));
}

function sendWithCampaign(request: FastifyRequest, reply: FastifyReply, html: string, file: ServedFile, query: string) {
  const headers = { ...file.headers, 'cache-control': 'private, no-cache' };
  sendRendered(request, reply, withCampaign(html, query), { ...file, headers }).catch((error) => reply.send(error));
}

/** Serves every page and file from one route, so that a publish replaces them all atomically. */
export function mountPages(app: FastifyInstance, site: Site, siteUrl: () => string): void {
  function respond(request: FastifyRequest, reply: FastifyReply): void {
    const served = site.served();
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    const { path, search } = splitAddress(request.url);
    const file = isRead && served.files.get(decodeAddress(path));
    const redirectTo = isRead && served.redirect(file ? decodeAddress(path) + search : request.url);
    const campaign = file && served.pages.has(decodeAddress(path)) && campaignToCarry(request, siteUrl());
    // A GET form drops the query string of its action, so the page must carry the campaign in hidden fields.
    const html = file && !redirectTo && renderForQuery(served, path, campaign ? `${search}&${campaign}` : search);
    if (redirectTo) reply.header('cache-control', 'no-cache').redirect(redirectTo, 301);
    else if (campaign) sendWithCampaign(request, reply, html || String(file.bytes?.identity), file, campaign);
    else if (file && html) sendRendered(request, reply, html, file).catch((error) => reply.send(error));
    else if (file) sendFile(request, reply, file);
    else if (served.notFound && !/^\/(assets|api)\//.test(path)) sendFile(request, reply.code(404), served.notFound);
    else reply.code(404).header('cache-control', 'no-store').send('Not found');
  }

  app.get('/*', (request, reply) => {
    const file = site.served().files.get(request.url);
    if (file && !request.headers.referer?.includes('?')) sendFile(request, reply, file);
    else respond(request, reply);
  });
  app.setNotFoundHandler(respond);
}
