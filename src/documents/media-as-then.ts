import { posix } from 'node:path';
import type { Data } from '../content/data';
import { mapTexts } from '../content/map-texts';
import { extensionOf, isPicture } from '../content/media';
import { isKept, measure } from '../publishing/media-files';
import type { Published } from '../publishing/published';
import { libraryRow, putInLibrary } from '../publishing/queries/media';
import { uploadNamer } from '../publishing/uploads';
import { schemaOf } from '../render/document-schema';
import { mediaAt, mediaIn, valuesOf } from '../render/references';
import { type Changes, documentsIn } from '../render/snapshot';
import { changedMeanwhile } from './drafts';
import { type Editor, type Person, publishedNow } from './editor';
import { presentHash } from './media-library';
import { keepInStore, thumbnailOf, versionsOfFile } from './media-versions';
import { listDrafts } from './queries/drafts';
import { listSchedules } from './queries/schedules';
import { reservedNames } from './writers';

/** A version of a document. The release's own has an empty time, which is before every other. */
export interface Version {
  file: string;
  data: Data | null;
  at: string;
}

/** A file that a version uses, and that is no longer as it was then. */
export interface ChangedFile {
  file: string;
  /** The content to bring back, if there is any. */
  hash?: string;
  thumbnail?: string;
  present?: string;
  /** `shared` is a replaced picture that something else uses. The two that are `lost` are no longer kept. */
  state: 'deleted' | 'replaced' | 'shared' | 'replaced-download' | 'deleted-lost' | 'replaced-lost';
}

const usedByOthers = ({ sources }: Published, document: string) =>
  Object.entries(documentsIn(sources)).flatMap(([path, data]) => (path === document ? [] : mediaIn(path, data)));

export async function mediaChangedSince(editor: Editor, { file: document, data, at }: Version): Promise<ChangedFile[]> {
  if (!data) return [];
  const { store, installation } = editor;
  const published = await publishedNow(editor);
  const pictures = new Set(valuesOf(document, data, 'picture-file').map(mediaAt));
  // The document's own draft counts, because it goes into the history and must be found there with its picture.
  const unpublished = [...(await listDrafts(store.content)), ...(await listSchedules(store.content))];
  const shared = new Set([
    ...usedByOthers(published, document),
    ...unpublished.flatMap((draft) => mediaIn(draft.path, draft.data)),
  ]);

  const changed: ChangedFile[] = [];
  for (const file of mediaIn(document, data)) {
    const present = presentHash(published, file);
    const versions = (await versionsOfFile(editor, file)).filter(({ hash }) => hash);
    // Before its first revision, an upload held what that revision records.
    const then = (versions.findLast((version) => version.at <= at) ?? versions[0])?.hash ?? present;
    if (present && present === then) continue;
    const hash = pictures.has(file) ? then : versions.at(-1)?.hash;
    if (present && !pictures.has(file)) changed.push({ file, state: 'replaced-download' });
    else if (!hash || !(await isKept(store, installation.build, hash)))
      changed.push({ file, state: present ? 'replaced-lost' : 'deleted-lost' });
    else {
      const state = present ? (shared.has(file) ? 'shared' : 'replaced') : 'deleted';
      changed.push({ file, hash, present, state, thumbnail: thumbnailOf(file, hash) });
    }
  }
  return changed;
}

/** Adds a file's earlier content to the library under another name, unless it is there, and returns that address. */
async function addCopy(editor: Editor, person: Person, file: string, hash: string): Promise<string> {
  const { store, installation } = editor;
  const { bytes, width, height } = await measure(store, installation.build, file, hash);
  const upload = { hash, bytes, width: width ?? undefined, height: height ?? undefined, sizes: [] };
  const [name, reserved] = [posix.basename(file), await reservedNames(editor, person)];
  const nameUpload = await uploadNamer(installation, store, reserved);
  const row = await nameUpload(name, { ...upload, ending: extensionOf(file) });
  const alt = row.alt || ((await libraryRow(store.content, file))?.alt ?? '');
  await putInLibrary(store.content, { ...row, alt }, { alt });
  return `/${row.file}`;
}

/**
 * Prepares a version to come back with its pictures. A replaced picture is put back in place only if that changes
 * nothing else. Otherwise the returned data names a copy. `mediaEdits` gives the edits for the files put back.
 * Putting a file back is a publish, so a writer gets copies of pictures, and no deleted download.
 */
export async function withMediaAsThen(editor: Editor, person: Person, version: Version, purpose: 'publish' | 'draft') {
  const copies = new Map<string | undefined, string>();
  const inPlace: ChangedFile[] = [];
  for (const changed of await mediaChangedSince(editor, version)) {
    const { file, hash, state } = changed;
    if (!hash) continue;
    await keepInStore(editor, hash);
    const goesBack = state === 'deleted' || (state === 'replaced' && purpose === 'publish');
    if (goesBack && person.mayPublish) inPlace.push(changed);
    else if (isPicture(file)) copies.set(file, await addCopy(editor, person, file, hash));
  }

  function mediaEdits(published: Published): Changes {
    const others = new Set(usedByOthers(published, version.file));
    const needed = inPlace.filter(({ file, hash }) => presentHash(published, file) !== hash);
    if (needed.some(({ file, present }) => presentHash(published, file) !== present || others.has(file)))
      throw changedMeanwhile();
    return Object.fromEntries(needed.map(({ file, hash }) => [file, { hash }]));
  }
  const data = mapTexts(
    schemaOf(version.file),
    version.data,
    (text, { control }) => (control === 'picture-file' && copies.get(mediaAt(text.trim()))) || text,
  );
  return { data, files: inPlace.map(({ file }) => file), mediaEdits };
}
