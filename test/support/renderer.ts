import { brotliDecompressSync } from 'node:zlib';
import { openFolderSite } from '../../src/publishing/folder-site';
import { createRenderer } from '../../src/render/renderer';
import { versionsWith } from '../../src/render/snapshot';
import { scratchFolder } from './stores';

const release = { id: 'test', assets: { css: '', script: '/main.js', font: '/font.woff2' }, assetFiles: {} };

/** The real renderer in this process, with no build. `rendered` lists the files that it has had to work on. */
export function openRenderer(folder = scratchFolder(), timeZone?: string) {
  const [renderer, site] = [createRenderer({ release, folder, timeZone }), openFolderSite(folder)];
  const rendered = new Set<string>();
  const jobFor = (sources, now = Date.now()) => ({
    versions: versionsWith(sources),
    now,
    readDocuments: async (files) => files.map((file) => JSON.stringify(sources[file])),
    fetchMedia: async () => {},
    limited: (file, work) => rendered.add(file) && work(),
  });
  return {
    rendered,
    check: (sources, now?) => renderer.check(jobFor(sources, now)),
    preview: (sources, address) => renderer.preview(jobFor(sources), address),
    async publish(sources, now?) {
      const faults = await renderer.commit(jobFor(sources, now), { head: null, base: site.load().sequence });
      const { served } = site.load();
      const htmlAt = (path) => `${brotliDecompressSync(served.database.get(served.snapshot.files.get(path).name))}`;
      return { ...served, faults, htmlAt };
    },
  };
}
