import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ServedFile } from '../../src/http/send-file';
import { openFolderSite } from '../../src/publishing/folder-site';
import type { Served } from '../../src/publishing/served';
import { type Site, siteServing } from '../../src/publishing/site';
import { hashOf, openFileCache } from '../../src/render/file-cache';
import { createRenderer } from '../../src/render/renderer';
import { cacheBrowserFiles, cacheShipped, describeShippedFault, jobWith } from '../build/release';

const jsonFile = (text: string): ServedFile => ({
  headers: { 'content-type': 'application/json', 'cache-control': 'no-store' },
  read: () => Buffer.from(text),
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
    assets: { ...assets, script: '/dev.js' },
    assetFiles: { ...assetFiles, '/dev.js': await cache.putAsset(script, false) },
  };
  const renderer = createRenderer({ release, folder });
  const pages = openFolderSite(folder, { draw: renderer.draw });

  let served: Served | undefined;
  let lastState = '';
  async function refresh(): Promise<void> {
    const { sources: shipped, faults, inFile } = await cacheShipped(cache);
    const state = hashOf(JSON.stringify([shipped, faults]));
    if (state === lastState) return;
    lastState = state;
    const commit = { head: null, base: pages.load().sequence, despiteFaults: true };
    const found = await renderer.commit(jobWith(shipped), commit);
    const messages = [...faults, ...found.map(inFile)].map(describeShippedFault);
    if (messages.length) console.error(messages.join('\n'));
    const report = jsonFile(JSON.stringify({ version: randomUUID(), faults: messages }));
    const latest = pages.load().served;
    served = latest && {
      ...latest,
      fileAt: (address) => (address === '/dev-state.json' ? report : latest.fileAt(address)),
    };
  }

  await refresh();
  if (!served) throw new Error('No page can be shown until the faults above are mended.');
  return { ...siteServing(() => served as Served), refresh };
}
