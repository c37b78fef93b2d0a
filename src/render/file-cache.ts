import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

export const hashOf = (bytes: string | Uint8Array) => createHash('sha256').update(bytes).digest('hex');

export const shelfFile = (folder: string, name: string) => join(folder, 'files', name);

/** A reader finds the whole file or none, even after a kill or a power cut. */
export function writeWhole(file: string, bytes: string | Uint8Array): void {
  const partial = `${file}.${randomUUID()}.partial`;
  writeFileSync(partial, bytes, { flush: true });
  renameSync(partial, file);
}

/** As `writeWhole`, without blocking, for a process that answers requests meanwhile. */
export async function writeWholeLater(file: string, bytes: Uint8Array): Promise<void> {
  const partial = `${file}.${randomUUID()}.partial`;
  await writeFile(partial, bytes, { flush: true });
  await rename(partial, file);
}

/** Brotli's best setting takes about two seconds for a megabyte, and the search index changes with every edit. */
const slowAboveBytes = 280_000;

const compressors = {
  br: (bytes: Buffer) =>
    promisify(brotliCompress)(bytes, {
      params: { [constants.BROTLI_PARAM_QUALITY]: bytes.length > slowAboveBytes ? 9 : 11 },
    }),
  gz: (bytes: Buffer) => promisify(gzip)(bytes),
};

/**
 * Files named by the hash of their bytes, or of what they were made from, so that a publish makes only what changed.
 * It writes in `folder`, and takes what it can from the shelves in `others`.
 */
export function openShelf(folder: string, others: string[], release: string) {
  mkdirSync(shelfFile(folder, ''), { recursive: true });
  const used = new Set<string>();
  const find = (name: string) => [folder, ...others].map((shelf) => shelfFile(shelf, name)).find(existsSync);

  /** Copies the file here if it is elsewhere, so that a snapshot outlives the build that it began from. */
  function adopt(name: string): boolean {
    used.add(name);
    const found = find(name);
    const file = shelfFile(folder, name);
    if (found && found !== file) writeWhole(file, readFileSync(found));
    return Boolean(found);
  }

  async function keepAs(name: string, make: () => Uint8Array | Promise<Uint8Array>): Promise<string> {
    if (!adopt(name)) writeWhole(shelfFile(folder, name), await make());
    return name;
  }
  const nameFor = (inputs: unknown[]) => hashOf(JSON.stringify([release, ...inputs]));

  return {
    used,
    adopt,
    find,
    keepAs,
    has: (name: string) => Boolean(find(name)),

    /** Keeps the bytes, and gives their name. `.br` and `.gz` beside it spare the server from compressing. */
    async keep(content: string | Uint8Array, compressed = false): Promise<string> {
      const bytes = Buffer.from(content);
      const name = await keepAs(hashOf(bytes), () => bytes);
      const variants = compressed ? Object.entries(compressors) : [];
      await Promise.all(variants.map(([ending, compress]) => keepAs(`${name}.${ending}`, () => compress(bytes))));
      return name;
    },

    /** Keeps a file that is slow to make, under a name from its inputs. */
    keepMade: (inputs: unknown[], make: () => Promise<Uint8Array>) => keepAs(nameFor(inputs), make),

    /** Memoises `make` by its inputs, as JSON on the shelf. */
    remember<Value>(inputs: unknown[], make: () => Value): Value {
      const name = `${nameFor(inputs)}.json`;
      used.add(name);
      const found = find(name);
      const json = found ? readFileSync(found, 'utf8') : JSON.stringify(make());
      if (!found) writeWhole(shelfFile(folder, name), json);
      return JSON.parse(json);
    },
  };
}

export type Shelf = ReturnType<typeof openShelf>;

/** A newer file may belong to a publish that another process has under way. */
const spareMs = 60 * 60_000;

/** Removes the files that are not in use. */
export async function tidyShelf(folder: string, used: Set<string>): Promise<void> {
  for (const name of await readdir(shelfFile(folder, ''))) {
    const file = shelfFile(folder, name);
    const unused = !used.has(name) && (await stat(file).catch(() => undefined));
    if (unused && Date.now() - unused.mtimeMs > spareMs) await rm(file, { force: true });
  }
}
