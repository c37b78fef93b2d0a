import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { SpoolStorage } from './spool';

const whole = '.lead';
const unfinished = '.part';
const abandonedMs = 60_000;

const unless = (code: string) => (error: NodeJS.ErrnoException) => {
  if (error.code !== code) throw error;
  return undefined;
};

export async function syncFolder(folder: string): Promise<void> {
  // Windows cannot open a folder.
  if (process.platform === 'win32') return;
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}

/** One file for each lead. It takes its name only once it is whole and on the disk. */
export function spoolFolder(folder: string): SpoolStorage {
  async function withUnfinished(bytes: Buffer, finish?: (path: string) => Promise<void>) {
    // Never its parents: if they have gone, so has the disk that was meant to last.
    await mkdir(folder, { mode: 0o700 }).then(() => syncFolder(dirname(folder)), unless('EEXIST'));
    const path = join(folder, randomUUID() + unfinished);
    try {
      await writeFile(path, bytes, { mode: 0o600, flush: true });
      await finish?.(path);
    } finally {
      await rm(path, { force: true });
    }
  }

  /** A kill in the middle of a write leaves part of a lead that was never acknowledged. */
  async function removeIfAbandoned(file: string) {
    const found = await stat(join(folder, file)).catch(unless('ENOENT'));
    if (found && Date.now() - found.mtimeMs > abandonedMs) await rm(join(folder, file), { force: true });
  }

  return {
    async names() {
      const files = (await readdir(folder).catch(unless('ENOENT'))) ?? [];
      for (const file of files) if (file.endsWith(unfinished)) await removeIfAbandoned(file);
      return files.filter((file) => file.endsWith(whole)).map((file) => file.slice(0, -whole.length));
    },
    async put(name, bytes) {
      await withUnfinished(bytes, (path) => rename(path, join(folder, name + whole)));
      await syncFolder(folder);
    },
    read: (name) => readFile(join(folder, name + whole)).catch(unless('ENOENT')),
    async remove(name) {
      await rm(join(folder, name + whole), { force: true });
      await syncFolder(folder).catch(unless('ENOENT'));
    },
    check: () => withUnfinished(Buffer.alloc(4096)),
  };
}
