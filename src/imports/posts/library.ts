import { createHash } from 'node:crypto';
import { basename } from 'node:path/posix';
import { Readable } from 'node:stream';
import { downloadExtensions, extensionOf, isPicture, maxBytesOf, tooLarge } from '../../content/media';
import { publishedNow } from '../../documents/editor';
import { slugOf } from '../../lib/slug';
import { storeUpload, uploadNamer } from '../../publishing/uploads';
import { InvalidMedia } from '../../render/media/invalid-media';
import type { ImportRun } from '../importer';
import type { OldFile } from './post';
import { findImportedFile, saveImportedFile } from './queries';

/** A file's address in the library, or else why it has none, in words that follow its name. */
export type Stored = { address: string; refusal?: undefined } | { address?: undefined; refusal: string };

/** Puts an old site's files in the media library, each once, however often it is used or the import is run. */
export async function openLibrary(run: ImportRun<unknown>) {
  const { store, installation } = run;
  const files = run.extra ?? run.source;
  const { sources, library } = await publishedNow(run);
  const nameUpload = await uploadNamer(installation, store);
  const byPath = new Map<string, Stored>();
  const added = new Map<string, string>();

  async function add(name: string, size: number, open: () => Promise<Readable>, alt?: string): Promise<Stored> {
    if (!isPicture(name) && !downloadExtensions.includes(extensionOf(name)))
      return { refusal: 'is not a kind of file that the library takes' };
    if (size > maxBytesOf(name)) return { refusal: tooLarge(name) };
    const digest = createHash('sha256');
    for await (const chunk of await open()) digest.update(chunk);
    const hash = digest.digest('hex');
    const earlier = await findImportedFile(store.content, hash);
    if (added.has(hash)) return { address: `/${added.get(hash)}` };
    if (earlier)
      return sources[earlier] || library[earlier] ? { address: `/${earlier}` } : { refusal: 'was deleted from Media' };

    let file = `media/${slugOf(name.replace(/\.\w+$/, '')) ?? 'file'}.${extensionOf(name)}`;
    if (!run.dryRun) {
      ({ file } = await nameUpload(name, await storeUpload(installation, store, { name }, await open()), alt));
      await saveImportedFile(store.content, hash, file);
    }
    added.set(hash, file);
    return { address: `/${file}` };
  }

  const orRefusal = (error: unknown) =>
    error instanceof InvalidMedia ? { refusal: error.message } : Promise.reject(error);

  return {
    async store({ path, alt }: OldFile): Promise<Stored> {
      const stored =
        byPath.get(path) ??
        (await add(basename(path), files.sizes.get(path) ?? 0, () => files.open(path), alt).catch(orRefusal));
      byPath.set(path, stored);
      return stored;
    },
    /** A picture that is written into the post, as a `data:` address. */
    storeInline(ending: string, bytes: Buffer): Promise<Stored> {
      return add(`picture.${ending}`, bytes.length, async () => Readable.from([bytes])).catch(orRefusal);
    },
    isUsed: ({ path }: OldFile) => byPath.has(path),
    countAdded: () => added.size,
  };
}

export type Library = Awaited<ReturnType<typeof openLibrary>>;
