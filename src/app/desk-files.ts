import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ServedFile } from '../http/send-file';
import { cachedFiles } from '../publishing/cached-files';
import { buildFolder } from '../render/build-folder';
import type { SnapshotFile } from '../render/snapshot';

/** Finds one of the desk's built files by its URL path. The only HTML page is `/index.html`. */
export type DeskFiles = (address: string) => Promise<ServedFile | undefined>;

/** The path of the manifest, which maps each URL path to a file in the folder's cache. */
export const manifestIn = (folder: string) => join(folder, 'manifest.json');

/** Loads the desk's built files. Without a build, the API still works and the screens show an error page. */
export async function loadBuiltDesk(folder = join(buildFolder(), 'desk')): Promise<DeskFiles> {
  const manifest = manifestIn(folder);
  const listed: Record<string, SnapshotFile> = existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')) : {};
  const cached = cachedFiles({ folders: [folder] });
  const files = new Map(Object.entries(listed).map(([address, file]) => [address, cached.at(address, file)]));
  return async (address) => files.get(address);
}
