import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { bestBrotli } from '../lib/brotli';

export const hashOf = (bytes: string | Uint8Array) => createHash('sha256').update(bytes).digest('hex');

export const cachedFile = (folder: string, name: string) => join(folder, 'files', name);

/** Writes a file so that a reader sees all of it or none, even after a crash or a power cut. */
export function writeAtomicSync(file: string, bytes: string | Uint8Array): void {
  const partial = `${file}.${randomUUID()}.partial`;
  writeFileSync(partial, bytes, { flush: true });
  renameSync(partial, file);
}

/** Like `writeAtomicSync`, but without blocking, for a process that also handles requests. */
export async function writeAtomic(file: string, bytes: Uint8Array): Promise<void> {
  const partial = `${file}.${randomUUID()}.partial`;
  await writeFile(partial, bytes, { flush: true });
  await rename(partial, file);
}

export const findCached = (folders: string[], name: string) =>
  folders.map((folder) => cachedFile(folder, name)).find(existsSync);

/** The name under which a text's smallest form is kept. */
export const brotliName = (name: string) => `${name}.br`;

/**
 * A cache of files named by the hash of their bytes or of their inputs, so that a publish generates only what changed.
 * It writes to `folder`, and also reads from the caches in `others`.
 */
export function openFileCache(folder: string, others: string[], release: string) {
  mkdirSync(cachedFile(folder, ''), { recursive: true });
  const find = (name: string) => findCached([folder, ...others], name);

  /**
   * Returns whether a file exists. A file in another cache is copied here, so that a snapshot still works after that
   * build is deleted.
   */
  function adopt(name: string): boolean {
    const found = find(name);
    const file = cachedFile(folder, name);
    if (found && found !== file) writeAtomicSync(file, readFileSync(found));
    return Boolean(found);
  }

  async function putAs(name: string, make: () => Uint8Array | Promise<Uint8Array>): Promise<string> {
    if (!adopt(name)) writeAtomicSync(cachedFile(folder, name), await make());
    return name;
  }

  return {
    adopt,
    find,
    putAs,

    /** Stores the bytes, and returns their name. */
    put: (bytes: Uint8Array) => putAs(hashOf(bytes), () => bytes),

    /** Stores a file that a build ships to browsers. */
    async putAsset(content: string | Uint8Array, compressed: boolean) {
      const [bytes, name] = [Buffer.from(content), hashOf(content)];
      await (compressed ? putAs(brotliName(name), () => bestBrotli(bytes)) : putAs(name, () => bytes));
      return { name, compressed };
    },

    /** Caches a file that is slow to generate, under a hash of its inputs. */
    putDerived: (inputs: unknown[], make: () => Promise<Uint8Array>) =>
      putAs(hashOf(JSON.stringify([release, ...inputs])), make),
  };
}

export type FileCache = ReturnType<typeof openFileCache>;
