import { readFile } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { textIn } from '../content/data';
import { kinds } from '../content/kinds';
import { extensionOf, isPicture } from '../content/media';
import { readLibrary, rowsFor } from '../publishing/media-files';
import { type Published, parseData } from '../publishing/published';
import { libraryRow, putInLibrary, readSize, revisionsOfFile } from '../publishing/queries/media';
import { storeUpload, uploadNamer } from '../publishing/uploads';
import { cachedFile } from '../render/file-cache';
import { pictureId, sizeName } from '../render/media/sizes';
import { mediaIn } from '../render/references';
import { documentsIn, isMedia, mediaHash, siteFolder } from '../render/snapshot';
import { sizedPath } from '../site/ui/picture-sizes';
import type { LibraryRow } from '../store/content-schema';
import { authorNames, type Editor, EditorConflict, type Person, publishedNow } from './editor';
import { listDrafts } from './queries/drafts';
import { earlierVersions } from './queries/earlier-versions';
import { listSchedules } from './queries/schedules';
import { type Stamp, summarise } from './summary';
import { reservedNames } from './writers';

export interface MediaUse {
  /** The document's path below `content/`. */
  file: string;
  title: string;
  state: 'published' | 'scheduled' | 'draft';
}

export interface LibraryItem {
  /** The path by which documents refer to the file, such as `/media/team.jpg`. */
  address: string;
  /** Identifies the file's content. */
  hash: string;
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
  deleted?: Stamp;
}

/** The documents that use each file. A document that is both published and being edited counts once, as published. */
async function usesByFile({ store, site }: Editor, { sources }: Published): Promise<Map<string, MediaUse[]>> {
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

/** The desk's URL for one version of a file. With `width`, it gives a copy that wide if there is one. */
export const versionUrl = (file: string, hash: string, width?: number) =>
  `/${encodeURI(file)}?version=${hash}${width ? `&width=${width}` : ''}`;

function copyOf({ file, hash, width }: LibraryRow, widest: number): string | undefined {
  if (!isPicture(file) || !width) return;
  return extensionOf(file) === 'svg' ? versionUrl(file, hash) : sizedPath(pictureId(hash), Math.min(widest, width));
}

/** What a file holds now. A deleted one holds nothing. */
export const presentHash = ({ sources, library }: Published, file: string) =>
  mediaHash(sources, file) ?? mediaHash(library, file);

export async function openLibrary(editor: Editor) {
  const { store, site, installation } = editor;
  const published = await publishedNow(editor);
  const rows = await readLibrary(store, installation.build, published);
  const uses = await usesByFile(editor, published);

  function itemOf(row: LibraryRow): LibraryItem {
    const { file, added_at, ...facts } = row;
    const address = `/${file}`;
    const isPublic = site.served().snapshot.files.has(address);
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
    if (!row) throw noLongerThere();
    return row;
  }
  return { published, rows, itemOf, rowAt };
}

export const noLongerThere = () => new EditorConflict('That file is no longer in the library.');

export async function listItems(editor: Editor): Promise<LibraryItem[]> {
  const { rows, itemOf } = await openLibrary(editor);
  return rows.map(itemOf);
}

/** The deleted files as they last were. The one deleted last comes first. */
export async function listDeleted(editor: Editor): Promise<LibraryItem[]> {
  const { store, installation } = editor;
  const [{ published, itemOf }, name] = [await openLibrary(editor), await authorNames(editor)];
  const last = {
    ...installation.release.shipped,
    ...Object.fromEntries(await earlierVersions(store, 'media/%')),
  };
  const deleted = Object.fromEntries(Object.entries(last).filter(([file]) => !published.sources[file]));
  return (await rowsFor(store, installation.build, deleted, published))
    .map((row) => {
      const { author = '', at = '' } = published.stamps[row.file] ?? {};
      return { ...itemOf(row), deleted: { by: name(author), at } };
    })
    .sort((a, b) => b.deleted.at.localeCompare(a.deleted.at));
}

export async function addFile(editor: Editor, person: Person, name: string, body: Readable): Promise<LibraryItem> {
  const { store, installation } = editor;
  const upload = await storeUpload(installation, store, { name }, body);
  const nameUpload = await uploadNamer(installation, store, await reservedNames(editor, person));
  const row = await nameUpload(name, upload);
  return (await openLibrary(editor)).itemOf(row);
}

export async function describeFile(editor: Editor, address: string, alt: string): Promise<void> {
  const row = (await openLibrary(editor)).rowAt(address);
  await putInLibrary(editor.store.content, { ...row, alt }, { alt });
}

/** The hash of what the editor should show at an address, published or not. */
export async function hashAt({ store, site }: Editor, address: string): Promise<string | undefined> {
  const file = address.slice(1);
  const served = isMedia(file) && site.served().snapshot.versions.get(file);
  if (served) return served;
  const last = (await revisionsOfFile(store.content, file)).at(-1);
  return last ? textIn(parseData(last.data), 'hash') : (await libraryRow(store.content, file))?.hash;
}

export async function sizedBytes({ store, installation: { build, dataDir } }: Editor, id: string, width: number) {
  const fromCache = (parent: string) =>
    readFile(cachedFile(siteFolder(parent), sizeName(id, width))).catch(() => undefined);
  return (await fromCache(dataDir)) ?? (await readSize(store.content, id, width)) ?? fromCache(build);
}
