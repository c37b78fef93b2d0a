import { brotliCompressSync, gzipSync } from 'node:zlib';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { decodeAddress, splitAddress } from '../content/addresses';
import { campaignKeys } from '../forms/source';
import { encodingFor, type ServedFile, sendFile } from '../http/send-file';
import { brotliAt, quickQuality } from '../lib/brotli';
import { createTimeShare } from '../lib/time-share';
import type { Store } from '../store/store';
import { campaignToCarry, withCampaign } from './carry-campaign';
import { parametersFor, renderForQuery } from './query-pages';
import { sendBusy } from './replies';
import type { Served } from './served';
import type { Site } from './site';

const compressors = {
  br: (html: string) => brotliCompressSync(html, brotliAt(quickQuality, html)),
  gzip: (html: string) => gzipSync(html),
};

const isCampaignKey = ([name]: [string, string]) => campaignKeys.some((key) => key === name);

interface PageContext {
  site: Site;
  store: Store;
  siteUrl(): string;
}

/** Serves every page and file from one route, so that a publish replaces them all atomically. */
export function mountPages(app: FastifyInstance, { site, store, siteUrl }: PageContext): void {
  const inTurn = createTimeShare();

  /** Sends a page as it is for this request's query string and campaign. */
  async function sendPage(request: FastifyRequest, reply: FastifyReply, served: Served, file: ServedFile) {
    const { path, search } = splitAddress(request.url);
    const campaign = campaignToCarry(request, siteUrl());
    // A GET form drops the query string of its action, so the page must carry the campaign in hidden fields.
    const parameters = parametersFor(served, path, campaign ? `${search}&${campaign}` : search);
    if (!campaign && parameters.length === 0) return sendFile(request, reply, file);

    const plain = parameters.length === 0 && (await file.read('identity'));
    const encoding = encodingFor(request);
    // It is compressed on this thread too, so that all of its cost is counted.
    const drawn = inTurn(() => {
      if (request.socket.destroyed) return '';
      const page = plain ? `${plain}` : renderForQuery(served, path, parameters);
      const html = campaign ? withCampaign(page, campaign) : page;
      return encoding ? compressors[encoding](html) : html;
    });
    // A visitor who only brings a campaign is better served by the page without it than by none.
    if (!drawn) return parameters.every(isCampaignKey) ? sendFile(request, reply, file) : sendBusy(reply);
    const [body, { etag, ...headers }] = [await drawn, file.headers];
    reply.headers({ ...headers, ...(encoding && { 'content-encoding': encoding }) });
    if (campaign) reply.header('cache-control', 'private, no-cache');
    reply.send(body);
  }

  /** Returns false, and sends nothing, if the site has nothing at the request's address. */
  async function answer(request: FastifyRequest, reply: FastifyReply): Promise<boolean> {
    const served = site.served();
    const { path, search } = splitAddress(request.url);
    const address = decodeAddress(path);
    const file = served.fileAt(address);
    const redirectTo = served.redirect(file ? address + search : request.url);
    if (redirectTo) reply.header('cache-control', 'no-cache').redirect(redirectTo, 301);
    else if (file && served.pages.has(address)) await sendPage(request, reply, served, file);
    else if (file) sendFile(request, reply, file);
    return Boolean(redirectTo || file);
  }

  async function respond(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    if (request.method === 'GET' || request.method === 'HEAD') {
      if (site.mayShow() && (await answer(request, reply))) return;
      // The address may have been published through another instance a moment ago.
      if (!(await site.catchUp(store))) return void sendBusy(reply);
      if (await answer(request, reply)) return;
    }
    const { notFound } = site.served();
    if (notFound && site.mayShow() && !/^\/(assets|api)\//.test(request.url))
      sendFile(request, reply.code(404), notFound);
    else reply.code(404).header('cache-control', 'no-store').send('Not found');
  }

  const respondOrFail = (request: FastifyRequest, reply: FastifyReply) =>
    void respond(request, reply).catch((error) => reply.send(error));

  app.get('/*', (request, reply) => {
    const file = site.mayShow() && site.served().fileAt(request.url);
    if (file && !request.headers.referer?.includes('?')) sendFile(request, reply, file);
    else respondOrFail(request, reply);
  });
  app.setNotFoundHandler(respondOrFail);
}
