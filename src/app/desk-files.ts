import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type BuiltFile, readBuiltFiles } from '../http/built-files';
import { buildFolder } from '../render/build-folder';

/** The app's files by address. Its one page is at `/`. */
export type DeskFiles = (path: string) => Promise<BuiltFile | undefined>;

/** With no build, the API works and the page says what is missing. */
export async function loadBuiltDesk(folder = join(buildFolder(), 'desk')): Promise<DeskFiles> {
  const files = existsSync(folder) ? await readBuiltFiles(folder) : undefined;
  return async (path) => files?.get(path);
}
