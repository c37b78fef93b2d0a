import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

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

/** Brotli's best setting takes about two seconds for a megabyte, and the search index changes with every edit. */
const publishBrotliLimit = 280_000;

const compressors = {
  br: (bytes: Buffer, bestUpTo: number) =>
    promisify(brotliCompress)(bytes, {
      params: { [constants.BROTLI_PARAM_QUALITY]: bytes.length > bestUpTo ? 9 : 11 },
    }),
  gz: (bytes: Buffer) => promisify(gzip)(bytes),
};

/**
 * A cache of files named by the hash of their bytes or of their inputs, so that a publish generates only what changed.
 * It writes to `folder`, and also reads from the caches in `others`. A file over `bestBrotliUpTo` bytes gets a quicker setting.
 */
export function openFileCache(folder: string, others: string[], release: string, bestBrotliUpTo = publishBrotliLimit) {
  mkdirSync(cachedFile(folder, ''), { recursive: true });
  const used = new Set<string>();
  const find = (name: string) => [folder, ...others].map((cache) => cachedFile(cache, name)).find(existsSync);

  /**
   * Marks a file as used, and returns whether it exists. A file in another cache is copied here, so that a snapshot
   * still works after that build is deleted.
   */
  function adopt(name: string): boolean {
    used.add(name);
    const found = find(name);
    const file = cachedFile(folder, name);
    if (found && found !== file) writeAtomicSync(file, readFileSync(found));
    return Boolean(found);
  }

  async function putAs(name: string, make: () => Uint8Array | Promise<Uint8Array>): Promise<string> {
    if (!adopt(name)) writeAtomicSync(cachedFile(folder, name), await make());
    return name;
  }
  const nameFor = (inputs: unknown[]) => hashOf(JSON.stringify([release, ...inputs]));

  return {
    used,
    adopt,
    find,
    putAs,
    has: (name: string) => Boolean(find(name)),

    /**
     * Stores the bytes, and returns their name. `compressed` also stores `.br` and `.gz` copies for the server to send.
     */
    async put(content: string | Uint8Array, compressed = false): Promise<string> {
      const bytes = Buffer.from(content);
      const name = await putAs(hashOf(bytes), () => bytes);
      const variants = compressed ? Object.entries(compressors) : [];
      await Promise.all(
        variants.map(([extension, compress]) => putAs(`${name}.${extension}`, () => compress(bytes, bestBrotliUpTo))),
      );
      return name;
    },

    /** Caches a file that is slow to generate, under a hash of its inputs. */
    putDerived: (inputs: unknown[], make: () => Promise<Uint8Array>) => putAs(nameFor(inputs), make),

    /** Memoises `make` by its inputs, as JSON in the cache. */
    memoize<Value>(inputs: unknown[], make: () => Value): Value {
      const name = `${nameFor(inputs)}.json`;
      used.add(name);
      const found = find(name);
      const json = found ? readFileSync(found, 'utf8') : JSON.stringify(make());
      if (!found) writeAtomicSync(cachedFile(folder, name), json);
      return JSON.parse(json);
    },
  };
}

export type FileCache = ReturnType<typeof openFileCache>;

/** Files newer than this are not pruned, because they may belong to a publish that another process is running. */
const pruneAfterMs = 60 * 60_000;

/** Removes the files that are not in use. */
export async function pruneFileCache(folder: string, used: Set<string>): Promise<void> {
  for (const name of await readdir(cachedFile(folder, ''))) {
    const file = cachedFile(folder, name);
    const unused = !used.has(name) && (await stat(file).catch(() => undefined));
    if (unused && Date.now() - unused.mtimeMs > pruneAfterMs) await rm(file, { force: true });
  }
}
