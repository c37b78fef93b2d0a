import { readFile } from 'node:fs/promises';
import type { Sources } from '../../src/content/data';
import { describeFault, type Fault } from '../../src/content/fault';
import { readContentFolder } from '../../src/render/content-folder';
import type { FileCache } from '../../src/render/file-cache';
import type { Job } from '../../src/render/job';
import { importMedia } from '../../src/render/media/import-media';
import { type Release, versionsWith } from '../../src/render/snapshot';
import { bundleBrowserFiles } from './browser-files';

export async function cacheBrowserFiles(
  cache: FileCache,
  compress = true,
): Promise<Pick<Release, 'assets' | 'assetFiles'>> {
  const { assets, files } = await bundleBrowserFiles();
  const cached = Object.entries(files).map(async ([address, bytes]) => [
    address,
    await cache.putAsset(bytes, compress && address.endsWith('.js')),
  ]);
  return { assets, assetFiles: Object.fromEntries(await Promise.all(cached)) };
}

/** Reads the documents in `content/`, and puts its media files in the cache. */
export const cacheShipped = (cache: FileCache) =>
  readContentFolder('content', async (file, path) => importMedia(cache, file, await readFile(path)));

export const describeShippedFault = (fault: Fault) => describeFault(fault, 'content/');

/** The renderer's job for documents whose media is in its cache already. */
export const jobWith = (sources: Sources): Job => ({
  versions: versionsWith(sources),
  now: Date.now(),
  readDocuments: async (files) => files.map((file) => JSON.stringify(sources[file])),
  fetchMedia: async () => {},
});
