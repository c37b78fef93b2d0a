import { readFile } from 'node:fs/promises';
import { site } from '../../site.config';
import type { Sources } from '../../src/content/content';
import { describeFault, type Fault } from '../../src/content/fault';
import { writeYaml } from '../../src/content/read-yaml';
import { readContentFolder } from '../../src/render/content-folder';
import type { FileCache } from '../../src/render/file-cache';
import { importMedia } from '../../src/render/media/import-media';
import type { Release } from '../../src/render/snapshot';
import { bundleBrowserFiles } from './browser-files';

const vendorFile = 'vendor.yaml';

export async function cacheBrowserFiles(
  cache: FileCache,
  compress = true,
): Promise<Pick<Release, 'assets' | 'assetFiles'>> {
  const { assets, files } = await bundleBrowserFiles();
  const kept = Object.entries(files).map(async ([address, bytes]) => [
    address,
    await cache.put(bytes, compress && address.endsWith('.js')),
  ]);
  return { assets, assetFiles: Object.fromEntries(await Promise.all(kept)) };
}

/** `content/`, and `site.config.ts` as the vendor's document unless an export has put one there. */
export async function cacheShipped(
  cache: FileCache,
): Promise<{ shipped: Sources; faults: Fault[]; describe(fault: Fault): string }> {
  const { sources, faults } = await readContentFolder('content', async (file, path) =>
    importMedia(cache, file, await readFile(path)),
  );
  const describe = (fault: Fault) =>
    fault.file === vendorFile && !sources[vendorFile]
      ? describeFault({ ...fault, file: 'site.config.ts', line: undefined })
      : describeFault(fault, 'content/');
  return { shipped: { [vendorFile]: writeYaml(site), ...sources }, faults, describe };
}
