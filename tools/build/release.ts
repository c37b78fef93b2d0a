import { readFile } from 'node:fs/promises';
import { site } from '../../site.config';
import type { Sources } from '../../src/content/content';
import { describeFault, type Fault } from '../../src/content/fault';
import { writeYaml } from '../../src/content/read-yaml';
import { readContentFolder } from '../../src/render/content-folder';
import type { Shelf } from '../../src/render/file-cache';
import { takeIn } from '../../src/render/media/take-in';
import type { Release } from '../../src/render/snapshot';
import { bundleBrowserFiles } from './browser-files';

const vendorFile = 'vendor.yaml';

export async function shelveBrowserFiles(
  shelf: Shelf,
  compress = true,
): Promise<Pick<Release, 'assets' | 'assetFiles'>> {
  const { assets, files } = await bundleBrowserFiles();
  const kept = Object.entries(files).map(async ([address, bytes]) => [
    address,
    await shelf.keep(bytes, compress && address.endsWith('.js')),
  ]);
  return { assets, assetFiles: Object.fromEntries(await Promise.all(kept)) };
}

/** `content/`, and `site.config.ts` as the vendor's document unless an export has put one there. */
export async function shelveShipped(
  shelf: Shelf,
): Promise<{ shipped: Sources; faults: Fault[]; describe(fault: Fault): string }> {
  const { sources, faults } = await readContentFolder('content', async (file, path) =>
    takeIn(shelf, file, await readFile(path)),
  );
  const describe = (fault: Fault) =>
    fault.file === vendorFile && !sources[vendorFile]
      ? describeFault({ ...fault, file: 'site.config.ts', line: undefined })
      : describeFault(fault, 'content/');
  return { shipped: { [vendorFile]: writeYaml(site), ...sources }, faults, describe };
}
