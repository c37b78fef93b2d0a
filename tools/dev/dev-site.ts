import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ServedFile } from '../../src/http/send-file';
import { loadServed, type Served } from '../../src/publishing/served';
import { type Site, siteServing } from '../../src/publishing/site';
import { hashOf, openFileCache } from '../../src/render/file-cache';
import { makeSnapshot } from '../../src/render/make-snapshot';
import { cacheBrowserFiles, cacheShipped, describeShippedFault } from '../build/release';

const devFile = (type: string, text: string): ServedFile => ({
  name: '',
  path: '',
  headers: { 'content-type': type, 'cache-control': 'no-store', etag: `"${hashOf(text)}"` },
  bytes: { identity: Buffer.from(text) },
});

/** Serves the site directly from `content/`. A fault in a document removes only that document's page. */
export async function loadDevSite(): Promise<Site> {
  const folder = mkdtempSync(join(tmpdir(), 'xdr-site-dev-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  process.on('SIGTERM', () => process.exit()).on('SIGINT', () => process.exit());
  const cache = openFileCache(folder, [], 'dev');
  const { assets, assetFiles } = await cacheBrowserFiles(cache, false);
  const script = `import "${assets.script}";\n${readFileSync(new URL('reload.js', import.meta.url), 'utf8')}`;
  const release = {
    id: 'dev',
    shippedHashes: {},
    assets: { ...assets, script: '/dev.js' },
    assetFiles: { ...assetFiles, '/dev.js': await cache.put(script) },
  };

  let served: Served | undefined;
  let lastState = '';
  async function refresh(): Promise<void> {
    const { sources: shipped, faults, inFile } = await cacheShipped(cache);
    const state = hashOf(JSON.stringify([shipped, faults]));
    if (state === lastState) return;
    lastState = state;
    const job = { release: { ...release, shipped }, changes: {}, folder, otherFolders: [], now: Date.now() };
    const result = await makeSnapshot({ ...job, mode: 'draft' });
    const messages = [...faults, ...result.faults.map(inFile)].map(describeShippedFault);
    if (messages.length) console.error(messages.join('\n'));
    if (result.snapshot) served = await loadServed(folder, result.snapshot, served);
    const report = JSON.stringify({ version: randomUUID(), faults: messages });
    served?.files.set('/dev-state.json', devFile('application/json', report));
  }

  await refresh();
  if (!served) throw new Error('No page can be shown until the faults above are mended.');
  return { ...siteServing(() => served as Served), refresh };
}
