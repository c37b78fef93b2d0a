import { readFile } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { kinds } from '../content/kinds';
import { extensionOf, isPicture } from '../content/media';
import { factsForRow, readLibrary } from '../publishing/media-files';
import { mediaBytes, type Published, readPublished } from '../publishing/published';
import { type Edits, publishEdits } from '../publishing/publishing';
import { deleteMedia, libraryRow, putInLibrary, readSize, removeFromLibrary } from '../publishing/queries/media';
import type { Alongside } from '../publishing/queries/revisions';
import { nameUpload, storeUpload } from '../publishing/uploads';
import { cachedFile } from '../render/file-cache';
import { pictureId, sizeName } from '../render/media/sizes';
import { mediaIn } from '../render/references';
import { documentsIn, mediaHash, siteFolder } from '../render/snapshot';
import { sizedPath } from '../site/ui/picture-sizes';
import type { LibraryRow } from '../store/content-schema';
import { type AuditActor, recordEdit } from '../team/queries/audit';
import { authorIdOf, type Editor } from './editor';
import { listDrafts } from './queries/drafts';
import { listSchedules } from './queries/schedules';
import { summarise } from './summary';

export interface MediaUse {
  /** The document's path below `content/`. */
  file: string;
  title: string;
  state: 'published' | 'scheduled' | 'draft';
}

export interface LibraryItem {
  /** The path by which documents refer to the file, such as `/media/team.jpg`. */
  address: string;
  bytes: number;
  width: number | null;
  height: number | null;
  alt: string;
  /** When the file was uploaded. It is empty for a file that came with the release. */
  addedAt: string;
  /** The URLs of a small and a larger copy. Only pictures have them. */
  thumbnail?: string;
  preview?: string;
  /** Whether visitors can open the file at its address. */
  isPublic: boolean;
  uses: MediaUse[];
}

type Library = Pick<Editor, 'store' | 'site' | 'installation'>;

/** Thrown when the library cannot carry out a request. The message is shown to the user. */
class LibraryConflict extends Error {
  readonly statusCode = 409;
}

/** The documents that use each file. A document that is both published and being edited counts once, as published. */
async function usesByFile({ store, site }: Library, { sources }: Published): Promise<Map<string, MediaUse[]>> {
  const placeholders = kinds.vendor.placeholders(site.shared().vendor);
  const versions = {
    published: Object.entries(documentsIn(sources)).map(([path, data]) => ({ path, data })),
    scheduled: await listSchedules(store.content),
    draft: await listDrafts(store.content),
  };
  const uses = new Map<string, MediaUse[]>();
  for (const state of ['published', 'scheduled', 'draft'] as const)
    for (const { path, data } of versions[state])
      for (const file of mediaIn(path, data)) {
        const known = uses.get(file) ?? [];
        if (known.some((use) => use.file === path)) continue;
        uses.set(file, [...known, { file: path, title: summarise(path, data, placeholders).title, state }]);
      }
  return uses;
}

function copyOf({ file, hash, width }: LibraryRow, widest: number): string | undefined {
  if (!isPicture(file) || !width) return;
  if (extensionOf(file) === 'svg') return `/${encodeURI(file)}?${pictureId(hash)}`;
  return sizedPath(pictureId(hash), Math.min(widest, width));
}

async function openLibrary(library: Library) {
  const { store, site, installation } = library;
  const published = await readPublished(store, installation.release);
  const rows = await readLibrary(store, installation.build, published);
  const uses = await usesByFile(library, published);

  function itemOf(row: LibraryRow): LibraryItem {
    const { file, hash, added_at, ...facts } = row;
    const address = `/${file}`;
    const isPublic = site.served().files.has(address);
    return {
      ...facts,
      address,
      addedAt: added_at,
      thumbnail: copyOf(row, 480),
      preview: copyOf(row, 1440),
      isPublic,
      uses: uses.get(file) ?? [],
    };
  }
  function rowAt(address: string): LibraryRow {
    const row = rows.find(({ file }) => `/${file}` === address);
    if (!row) throw new LibraryConflict('That file is no longer in the library.');
    return row;
  }
  return { published, rows, itemOf, rowAt };
}

export async function listItems(library: Library): Promise<LibraryItem[]> {
  const { rows, itemOf } = await openLibrary(library);
  return rows.map(itemOf);
}

export async function addFile(library: Library, name: string, body: Readable): Promise<LibraryItem> {
  const { store, installation } = library;
  const row = await nameUpload(installation, store, name, await storeUpload(installation, store, { name }, body));
  return (await openLibrary(library)).itemOf(row);
}

export async function describeFile(library: Library, address: string, alt: string): Promise<void> {
  const row = (await openLibrary(library)).rowAt(address);
  await putInLibrary(library.store.content, { ...row, alt }, { alt });
}

/** Deletes the stored bytes, unless another file in the library has the same content. */
async function deleteUnusedBytes(library: Library, hash: string): Promise<void> {
  const { rows } = await openLibrary(library);
  if (!rows.some((row) => row.hash === hash)) await deleteMedia(library.store.content, hash, pictureId(hash));
}

/** Runs a library change in the publish's transaction, or in its own transaction if there is nothing to publish. */
async function publishWith({ store, site, installation }: Library, by: AuditActor, edits: Edits, change: Alongside) {
  const changed = await publishEdits(installation, store, authorIdOf(by), edits, change);
  if (changed.length === 0) await store.content.transaction().execute(change);
  await site.refresh(store);
}

/** Replaces a file's content and keeps its address. Published pages show the new content at once. */
export async function replaceFile(library: Library, by: AuditActor, address: string, name: string, body: Readable) {
  const { store, installation } = library;
  const { hash, ...row } = (await openLibrary(library)).rowAt(address);
  const facts = factsForRow(await storeUpload(installation, store, { name, replaces: row.file }, body));
  const edits: Edits = ({ sources }) => (sources[row.file] ? { [row.file]: { hash: facts.hash } } : {});
  await publishWith(library, by, edits, async (trx) => {
    await putInLibrary(trx, { ...row, ...facts }, facts);
    await recordEdit(store, trx, by, 'media-replaced', address);
  });
  await deleteUnusedBytes(library, hash);
}

export async function deleteFile(library: Library, by: AuditActor, address: string): Promise<void> {
  const { rowAt, itemOf } = await openLibrary(library);
  const row = rowAt(address);
  const titles = itemOf(row).uses.map(({ title }) => title);
  if (titles.length)
    throw new LibraryConflict(`It is still used in: ${titles.join(', ')}. Take it out of those first.`);
  await publishWith(library, by, { [row.file]: null }, async (trx) => {
    await removeFromLibrary(trx, row.file);
    await recordEdit(library.store, trx, by, 'media-deleted', address);
  });
  await deleteUnusedBytes(library, row.hash);
}

/** The hash of what the editor should show at an address, published or not. */
export async function hashAt({ store, site, installation }: Library, address: string): Promise<string | undefined> {
  const file = address.slice(1);
  const { changes } = site.served().snapshot;
  const published = mediaHash(Object.hasOwn(changes, file) ? changes : installation.release.shipped, file);
  return published ?? (await libraryRow(store.content, file))?.hash;
}

export const bytesOf = ({ store, installation }: Library, hash: string) => mediaBytes(store, installation.build, hash);

export async function sizedBytes({ store, installation: { build, dataDir } }: Library, id: string, width: number) {
  const fromCache = (parent: string) =>
    readFile(cachedFile(siteFolder(parent), sizeName(id, width))).catch(() => undefined);
  return (await fromCache(dataDir)) ?? (await readSize(store.content, id, width)) ?? fromCache(build);
}
