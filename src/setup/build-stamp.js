import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// This file is plain JavaScript, because `npm start` imports it before any package is installed.

/** The project's root. `src/setup/` and the bundle in `build/cli/` are equally deep. */
const root = fileURLToPath(new URL('../..', import.meta.url));

const folders = ['content', 'src', 'tools'];

const stampFile = join(root, 'build/stamp');

/** A hash of everything that a build is made from. */
export function sourceStamp() {
  const inFolders = folders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file)),
  );
  const hash = createHash('sha256');
  for (const file of ['package-lock.json', ...inFolders.sort()]) {
    const path = join(root, file);
    if (!file.endsWith('.test.ts') && statSync(path).isFile()) hash.update(file).update(readFileSync(path));
  }
  return hash.digest('hex');
}

/** False in an installed package, which holds a build but no source. */
export const isCheckout = () => existsSync(join(root, 'src'));

export const isBuilt = () => existsSync(stampFile) && readFileSync(stampFile, 'utf8') === sourceStamp();
