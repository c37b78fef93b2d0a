import { readFile, stat } from 'node:fs/promises';
import { isPicture } from '../content/media';
import { cachedFile } from '../render/file-cache';
import type { ImportedMedia } from '../render/media/import-media';
import { factsName, pictureId } from '../render/media/sizes';
import { isMedia, mediaHash, siteFolder } from '../render/snapshot';
import type { LibraryRow } from '../store/content-schema';
import { timestamp } from '../store/schema';
import type { Store } from '../store/store';
import type { Published } from './published';
import { listLibrary, saveSize } from './queries/media';
import { saveMedia } from './queries/revisions';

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

async function shippedFacts(build: string, file: string, hash: string) {
  const inCache = (name: string) => cachedFile(siteFolder(build), name);
  const bytes = (await stat(inCache(hash)).catch(() => undefined))?.size ?? 0;
  const facts = bytes && isPicture(file) ? JSON.parse(await readFile(inCache(factsName(hash)), 'utf8')) : {};
  return factsForRow({ ...facts, hash, bytes });
}

/** Lists uploaded and imported files, newest first, then shipped files. If names collide, the published file wins. */
export async function readLibrary(store: Store, build: string, { sources }: Published): Promise<LibraryRow[]> {
  const rows = new Map((await listLibrary(store.content)).map((row) => [row.file, row]));
  for (const file of Object.keys(sources).filter(isMedia)) {
    const [row, hash = ''] = [rows.get(file), mediaHash(sources, file)];
    if (row?.hash !== hash)
      rows.set(file, { file, alt: '', added_at: '', ...row, ...(await shippedFacts(build, file, hash)) });
  }
  return [...rows.values()];
}
