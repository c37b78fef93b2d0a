import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { isPicture } from '../content/media';
import { withScratchFolder } from '../lib/scratch-folders';
import type { MediaImporter } from '../render/content-folder';
import { openFileCache } from '../render/file-cache';
import { type ImportedMedia, importMedia } from '../render/media/import-media';
import { InvalidMedia } from '../render/media/invalid-media';
import type { UploadJob, UploadResult } from '../render/media/upload-worker';
import { fileLimitMs } from '../render/renderer-process';
import { taskRunner } from '../render/run-program';
import type { LibraryRow } from '../store/content-schema';
import type { Store } from '../store/store';
import { newRow, readLibrary, storeMedia } from './media-files';
import { readPublished } from './published';
import type { Installation } from './publishing';
import { addToLibrary } from './queries/media';

const runners = new Map<string, ReturnType<typeof taskRunner<UploadJob, UploadResult>>>();

/** A large photo takes long to resize. An SVG is only drawn once, so it gets the renderer's limit. */
const workerTimeoutMs = 90_000;

const tooHeavy = 'takes too much time or memory to prepare. Save a smaller copy, or export it as PNG';

/** Files are prepared one at a time, so that a folder of photos needs no more memory than a single photo. */
async function runWorker(build: string, job: UploadJob) {
  const run = runners.get(build) ?? taskRunner(build, 'upload-worker');
  runners.set(build, run);
  const running = run(job, /\.svg$/i.test(job.name) ? fileLimitMs : workerTimeoutMs);
  const result = await running.catch((cause) => {
    throw cause.killed ? new InvalidMedia(tooHeavy, { cause }) : cause;
  });
  if ('refusal' in result) throw new InvalidMedia(result.refusal);
  return result;
}

export const importingTo =
  (build: string, folder: string): MediaImporter =>
  async (name, path) => {
    // Only pictures need enough memory to justify a separate process.
    if (!isPicture(name)) return importMedia(openFileCache(folder, [], ''), name, await readFile(path));
    return runWorker(build, { name, path, folder, imported: true });
  };

/** Sanitises an upload and stores it under its hash, with no name yet. Rejects with `InvalidMedia`. */
export async function storeUpload(
  { build }: Installation,
  store: Store,
  upload: Pick<UploadJob, 'name' | 'replaces'>,
  body: Readable,
) {
  return withScratchFolder('upload', async (folder) => {
    const path = join(folder, 'upload');
    // A request that is destroyed by a failed write would stall the browser's next request on that connection.
    await writeFile(path, body.iterator({ destroyOnReturn: false }));
    const result = await runWorker(build, { ...upload, path, folder });
    await store.content.transaction().execute((content) => storeMedia({ content }, folder, result));
    return result;
  });
}

/** A name that needs no escaping in an address, YAML or Markdown. */
const stemOf = (name: string) =>
  name
    .replace(/\.\w+$/, '')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join('-')
    .slice(0, 80) ?? 'file';

/**
 * Creates the function that gives a stored upload a unique name that is not `reserved`. If the library already has the
 * same content, that function returns that file instead. The library is read once, however many files are named.
 */
export async function uploadNamer(site: Installation, store: Store, reserved: string[] = []) {
  const byHash = new Map<string, LibraryRow>();
  const used = new Set<string>();
  async function look() {
    const published = await readPublished(store, site.release);
    const library = await readLibrary(store, site.build, published);
    for (const row of library.toReversed()) byHash.set(row.hash, row);
    // A deleted file's name is never reused, or old download links would open the new file.
    for (const file of [...library.map(({ file }) => file), ...Object.keys(published.stamps), ...reserved])
      used.add(file.toLowerCase());
  }
  await look();

  return async (name: string, upload: ImportedMedia & { ending: string }, alt = ''): Promise<LibraryRow> => {
    for (; ; await look()) {
      const same = byHash.get(upload.hash);
      if (same) return same;
      const numbered = (count: number) => `media/${stemOf(name)}${count > 1 ? `-${count}` : ''}.${upload.ending}`;
      let count = 1;
      while (used.has(numbered(count))) count++;
      const row = { ...newRow(numbered(count), upload), alt };
      used.add(row.file);
      if (!(await addToLibrary(store.content, row))) continue;
      byHash.set(row.hash, row);
      return row;
    }
  };
}
