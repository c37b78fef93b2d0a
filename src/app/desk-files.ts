import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ServedFile } from '../http/send-file';
import { loadFiles } from '../publishing/served';
import { buildFolder } from '../render/build-folder';

/** Finds one of the desk's built files by its address. Its one page is `/index.html`. */
export type DeskFiles = (address: string) => Promise<ServedFile | undefined>;

/** Maps each address to a file in the folder's cache. */
export const manifestIn = (folder: string) => join(folder, 'manifest.json');

/** With no build, the API still works, and the page says what is missing. */
export async function loadBuiltDesk(folder = join(buildFolder(), 'desk')): Promise<DeskFiles> {
  const manifest = manifestIn(folder);
  const files = await loadFiles(folder, existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')) : {});
  return async (address) => files.get(address);
}
