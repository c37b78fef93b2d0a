import { brotliCompressSync, gzipSync } from 'node:zlib';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { decodeAddress, splitAddress } from '../content/addresses';
import { campaignKeys } from '../forms/source';
import { encodingFor, type ServedFile, sendFile } from '../http/send-file';
import { brotliAt, quickQuality } from '../lib/brotli';
import { perObject } from '../lib/memo';
import { createTimeShare } from '../lib/time-share';
import { askedAt, renderAsked } from '../render/query-pages';
import { searchIn } from '../render/search/search';
import type { Store } from '../store/store';
import { campaignToCarry, withCampaign } from './carry-campaign';
import { sendBusy } from './replies';
import type { Served } from './served';
import type { Site } from './site';

const compressors = {
  br: (html: string) => brotliCompressSync(html, brotliAt(quickQuality, html)),
  gzip: (html: string) => gzipSync(html),
};

interface PageContext {
  site: Site;
  store: Store;
  siteUrl(): string;
  misses: { count(url: string): void };
}

/** Serves every page and file from one route, so that a publish replaces them all atomically. */
export function mountPages(app: FastifyInstance, { site, store, siteUrl, misses }: PageContext): void {
  const countMiss = ({ method, url }: FastifyRequest) => method === 'GET' && misses.count(url);

  // Searches queue apart, so that a flood of them cannot take the blog's lists away.
  const [searches, others] = [createTimeShare(), createTimeShare()];

  /** The pages that were rendered for requests lately. A publish starts it afresh. */
  const recentFor = perObject(
    (_: Served) =>
      new LRUCache<string, string | Buffer>({ maxSize: 4_000_000, sizeCalculation: ({ length }) => length + 1 }),
  );

  /** Sends a page as it is for this request's query string and campaign. */
  async function sendPage(
    request: FastifyRequest,
    reply: FastifyReply,
    served: Served,
    address: string,
    search: string,
  ) {
    const campaign = campaignToCarry(request, siteUrl());
    // A GET form drops the query string of its action, so the page must carry the campaign in hidden fields.
    const asked = askedAt(served.snapshot, address, campaign ? `${search}&${campaign}` : search);
    const file = served.fileAt(asked?.path ?? address) as ServedFile;
    if (!campaign && !asked) return sendFile(request, reply, file);

    const [encoding, recent] = [encodingFor(request), recentFor(served)];
    const key = JSON.stringify([address, asked?.query, campaign, encoding]);
    const stored = !asked && !recent.has(key) && (await file.read('identity'));
    // It is compressed on this thread too, so that all of its cost is counted.
    function draw() {
      const page = asked ? renderAsked(served.snapshot, asked, searchIn(served.database)) : `${stored}`;
      const html = campaign ? withCampaign(page, campaign) : page;
      const body = encoding ? compressors[encoding](html) : html;
      recent.set(key, body);
      return body;
    }
    const inTurn = asked?.query.q ? searches : others;
    const body = recent.get(key) ?? (await inTurn(() => (request.socket.destroyed ? '' : (recent.get(key) ?? draw()))));
    if (body === undefined) {
      // A visitor who only brings a campaign is better served by the page without it than by none.
      const needsOwn = Object.keys(asked?.query ?? {}).some((name) => !campaignKeys.some((key) => key === name));
      return needsOwn ? void sendBusy(reply) : sendFile(request, reply, file);
    }
    const { etag, ...headers } = file.headers;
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
    const isPage = file ? served.pages.has(address) : served.snapshot.subpages.has(address);
    const moved = served.findRedirect(isPage || file ? address + search : request.url);
    // The home page answers for an old site's `/?p=12` too, though it is not what was asked for.
    if (!moved && address === '/' && search) countMiss(request);
    if (moved) reply.header('cache-control', 'no-cache').redirect(moved.to, moved.temporary ? 302 : 301);
    else if (isPage) await sendPage(request, reply, served, address, search);
    else if (file) sendFile(request, reply, file);
    return Boolean(moved || isPage || file);
  }

  async function respond(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    if (request.method === 'GET' || request.method === 'HEAD') {
      if (site.mayShow() && (await answer(request, reply))) return;
      // The address may have been published through another instance a moment ago.
      if (!(await site.catchUp(store))) return void sendBusy(reply);
      if (await answer(request, reply)) return;
      // Not a permanent redirect, because a translation may come.
      const english = site.served().inEnglish(request.url);
      if (english) return void reply.header('cache-control', 'no-cache').redirect(english, 302);
      countMiss(request);
    }
    const notFound = site.served().notFound(splitAddress(request.url).path);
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
