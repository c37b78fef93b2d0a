import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import type { Sources } from '../content/data';
import { isPicture } from '../content/media';
import { cachedFile } from '../render/file-cache';
import type { ImportedMedia } from '../render/media/import-media';
import { loadSharp } from '../render/media/sharp';
import { factsName, pictureId } from '../render/media/sizes';
import { isMedia, mediaHash, siteFolder } from '../render/snapshot';
import type { LibraryRow } from '../store/content-schema';
import { timestamp } from '../store/schema';
import type { Store } from '../store/store';
import type { Published } from './published';
import { hasMedia, listLibrary, putInLibrary, saveSize } from './queries/media';
import { readMedia, saveMedia } from './queries/revisions';

/** Copies a file and its resized versions from a cache to the store, so that no instance has to resize it again. */
export async function storeMedia(
  { content }: Pick<Store, 'content'>,
  folder: string,
  { hash, sizes }: ImportedMedia,
): Promise<void> {
  await saveMedia(content, hash, await readFile(cachedFile(folder, hash)));
  for (const [width, name] of sizes)
    await saveSize(content, pictureId(hash), width, await readFile(cachedFile(folder, name)));
}

export const factsForRow = ({ hash, bytes, width, height }: Omit<ImportedMedia, 'sizes'>) => ({
  hash,
  bytes,
  width: width ?? null,
  height: height ?? null,
});

export const newRow = (file: string, media: Omit<ImportedMedia, 'sizes'>): LibraryRow => ({
  file,
  ...factsForRow(media),
  alt: '',
  added_at: timestamp(),
});

const inBuild = (build: string, name: string) => cachedFile(siteFolder(build), name);

/** Earlier releases deleted the bytes of a file that was replaced or deleted, and a release may drop one that it shipped. */
export const isKept = async (store: Store, build: string, hash: string) =>
  existsSync(inBuild(build, hash)) || hasMedia(store.content, hash);

/** The facts of any version of a file. It has no bytes if it is no longer kept. */
export async function measure(store: Store, build: string, file: string, hash: string) {
  if (existsSync(inBuild(build, hash))) {
    const facts = isPicture(file) ? JSON.parse(await readFile(inBuild(build, factsName(hash)), 'utf8')) : {};
    return factsForRow({ ...facts, hash, bytes: (await stat(inBuild(build, hash))).size });
  }
  const bytes = await readMedia(store.content, hash);
  if (!bytes || !isPicture(file)) return factsForRow({ hash, bytes: bytes?.length ?? 0 });
  const { autoOrient } = await (await loadSharp())(bytes, { limitInputPixels: false }).metadata();
  return factsForRow({ ...autoOrient, hash, bytes: bytes.length });
}

/** Describes these files: uploaded and imported ones, newest first, and then shipped ones. */
export async function rowsFor(store: Store, build: string, files: Sources, { stamps }: Published) {
  const rows = new Map((await listLibrary(store.content)).flatMap((row) => (files[row.file] ? [[row.file, row]] : [])));
  for (const file of Object.keys(files).filter(isMedia)) {
    const [known, hash = ''] = [rows.get(file), mediaHash(files, file)];
    if (known?.hash === hash) continue;
    const facts = await measure(store, build, file, hash);
    const row = { file, alt: '', added_at: '', ...known, ...facts };
    rows.set(file, row);
    // Another version has been put back, by a person or from a backup. The row keeps its facts for the next time.
    if (file in stamps && facts.bytes) await putInLibrary(store.content, row, facts);
  }
  return [...rows.values()];
}

export const readLibrary = (store: Store, build: string, published: Published): Promise<LibraryRow[]> =>
  rowsFor(store, build, { ...published.library, ...published.sources }, published);
