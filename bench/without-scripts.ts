import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import Fastify from 'fastify';
import { loadBuiltSite } from '../src/publishing/built-site';
import { mountPages } from '../src/publishing/page-routes';
import { siteServing } from '../src/publishing/site';
import { measuredPages } from './measured-pages';

/** Serves the build with the site's own page routes, but with the scripts removed from the measured pages. */
export async function serveWithoutScripts() {
  const empty = await mkdtemp(join(tmpdir(), 'xdr-site-bench-'));
  const site = await loadBuiltSite(empty);
  for (const path of measuredPages) {
    const file = site.served().fileAt(path);
    if (!file) throw new Error(`${path} is not a page.`);
    const identity = Buffer.from(`${await file.read('identity')}`.replace(/<script[\s\S]*?<\/script>/g, ''));
    const bytes = { identity, br: brotliCompressSync(identity), gzip: gzipSync(identity) };
    file.read = (encoding) => bytes[encoding];
  }
  await rm(empty, { recursive: true });
  const app = Fastify({ forceCloseConnections: true });
  mountPages(app, { site: siteServing(site.served), siteUrl: () => app.listeningOrigin, misses: { count() {} } });
  return { url: await app.listen({ host: '127.0.0.1', port: 0 }), close: () => app.close() };
}
