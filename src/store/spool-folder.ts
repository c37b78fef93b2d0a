import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { SpoolStorage } from './spool';

const leadExtension = '.lead';
const partialExtension = '.part';
const abandonedAfterMs = 60_000;

const ignoreCode = (code: string) => (error: NodeJS.ErrnoException) => {
  if (error.code !== code) throw error;
  return undefined;
};

export async function syncFolder(folder: string): Promise<void> {
  // Windows cannot open a folder.
  if (process.platform === 'win32') return;
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}

/** Stores each lead as a file, which gets its final name only after it has been fully written and synced. */
export function spoolFolder(folder: string): SpoolStorage {
  async function withPartialFile(bytes: Buffer, finish?: (path: string) => Promise<void>) {
    // Not recursive: a missing parent folder means that the persistent disk is gone, so the write must fail.
    await mkdir(folder, { mode: 0o700 }).then(() => syncFolder(dirname(folder)), ignoreCode('EEXIST'));
    const path = join(folder, randomUUID() + partialExtension);
    try {
      await writeFile(path, bytes, { mode: 0o600, flush: true });
      await finish?.(path);
    } finally {
      await rm(path, { force: true });
    }
  }

  /** A crash during a write leaves a partial file. It is safe to delete, because that lead was never acknowledged. */
  async function removeIfAbandoned(file: string) {
    const found = await stat(join(folder, file)).catch(ignoreCode('ENOENT'));
    if (found && Date.now() - found.mtimeMs > abandonedAfterMs) await rm(join(folder, file), { force: true });
  }

  return {
    async names() {
      const files = (await readdir(folder).catch(ignoreCode('ENOENT'))) ?? [];
      for (const file of files) if (file.endsWith(partialExtension)) await removeIfAbandoned(file);
      return files.filter((file) => file.endsWith(leadExtension)).map((file) => file.slice(0, -leadExtension.length));
    },
    async put(name, bytes) {
      await withPartialFile(bytes, (path) => rename(path, join(folder, name + leadExtension)));
      await syncFolder(folder);
    },
    read: (name) => readFile(join(folder, name + leadExtension)).catch(ignoreCode('ENOENT')),
    async remove(name) {
      await rm(join(folder, name + leadExtension), { force: true });
      await syncFolder(folder).catch(ignoreCode('ENOENT'));
    },
    check: () => withPartialFile(Buffer.alloc(4096)),
  };
}
