import type { Readable } from 'node:stream';
import { textIn } from '../content/data';
import { isPicture } from '../content/media';
import { factsForRow, isKept } from '../publishing/media-files';
import { mediaBytes, parseData } from '../publishing/published';
import { type Edits, publishEdits } from '../publishing/publishing';
import { hasMedia, putInLibrary, revisionsOfFile } from '../publishing/queries/media';
import { saveMedia } from '../publishing/queries/revisions';
import { storeUpload } from '../publishing/uploads';
import { mediaHash } from '../render/snapshot';
import type { AuditAction } from '../team/audit-actions';
import { type AuditActor, recordEdit } from '../team/queries/audit';
import { authorIdOf, authorNames, type Editor, EditorConflict, publishedNow } from './editor';
import { noLongerThere, openLibrary, presentHash, versionUrl } from './media-library';

/** What a file has held, oldest first, beginning with the release's own. A deletion has no hash. */
export async function versionsOfFile({ store, installation }: Editor, file: string) {
  const shipped = mediaHash(installation.release.shipped, file);
  const revisions = (await revisionsOfFile(store.content, file)).map(({ data, author, created_at }) => ({
    hash: textIn(parseData(data), 'hash'),
    author,
    at: created_at,
  }));
  return shipped ? [{ hash: shipped, author: '', at: '' }, ...revisions] : revisions;
}

export const thumbnailOf = (file: string, hash: string) => (isPicture(file) ? versionUrl(file, hash, 480) : undefined);

/** Each content that a file no longer has, newest first, with who last replaced or deleted it. */
export async function earlierContents(editor: Editor, file: string) {
  const [versions, name] = [await versionsOfFile(editor, file), await authorNames(editor)];
  const listed = new Set([presentHash(await publishedNow(editor), file)]);
  const contents = [];
  for (let index = versions.length - 1; index > 0; index--) {
    const [hash, next] = [versions[index - 1]?.hash, versions[index]];
    if (!hash || !next || listed.has(hash)) continue;
    listed.add(hash);
    const kept = await isKept(editor.store, editor.installation.build, hash);
    contents.push({
      hash,
      ended: { event: next.hash ? 'Replaced' : 'Deleted', by: name(next.author), at: next.at },
      copy: kept ? { url: versionUrl(file, hash), thumbnail: thumbnailOf(file, hash) } : undefined,
    });
  }
  return contents;
}

/** Publishes and audits edits of files. An edit that has been made already does nothing, so it can be sent twice. */
export async function changeFiles(editor: Editor, by: AuditActor, action: AuditAction, edits: Edits): Promise<void> {
  const { store, site, installation } = editor;
  await publishEdits(installation, store, authorIdOf(by), edits, (trx, files) =>
    recordEdit(store, trx, by, action, files.map((file) => `/${file}`).join(', ')),
  );
  await site.refresh(store);
}

/** Replaces a file's content and keeps its address. Published pages show the new content at once. */
export async function replaceFile(editor: Editor, by: AuditActor, address: string, name: string, body: Readable) {
  const { store, installation } = editor;
  const row = (await openLibrary(editor)).rowAt(address);
  const facts = factsForRow(await storeUpload(installation, store, { name, replaces: row.file }, body));
  await changeFiles(editor, by, 'media-replaced', (published) => {
    const present = presentHash(published, row.file);
    if (!present) throw noLongerThere();
    return present === facts.hash ? {} : { [row.file]: { hash: facts.hash } };
  });
  await putInLibrary(store.content, { ...row, ...facts }, facts);
}

export async function deleteFile(editor: Editor, by: AuditActor, address: string): Promise<void> {
  const { rows, itemOf } = await openLibrary(editor);
  const row = rows.find(({ file }) => `/${file}` === address);
  if (!row) return;
  const titles = itemOf(row).uses.map(({ title }) => title);
  if (titles.length) throw new EditorConflict(`It is still used in: ${titles.join(', ')}. Take it out of those first.`);
  await changeFiles(editor, by, 'media-deleted', { [row.file]: null });
}

/** Copies shipped content to the store, so that whatever comes to depend on it outlives this release. */
export async function keepInStore({ store, installation }: Editor, hash: string): Promise<void> {
  if (!(await hasMedia(store.content, hash)))
    await saveMedia(store.content, hash, await mediaBytes(store, installation.build, hash));
}

/** Puts back the content `wanted`, or else the one before `seen`, unless the file has changed since the person saw it. */
export async function restoreFile(editor: Editor, by: AuditActor, file: string, seen?: string, wanted?: string) {
  const [hashes, name] = [(await versionsOfFile(editor, file)).map(({ hash }) => hash), await authorNames(editor)];
  const hash =
    wanted ?? hashes.findLast((each, index) => each !== seen && hashes[index + 1] === seen && index + 1 in hashes);
  if (!hash || !hashes.includes(hash)) throw new EditorConflict('There is no such version.');
  if (!(await isKept(editor.store, editor.installation.build, hash)))
    throw new EditorConflict('That version is no longer kept. Upload it again, if you have a copy.');
  await keepInStore(editor, hash);
  await changeFiles(editor, by, 'media-restored', (published) => {
    const present = presentHash(published, file);
    if (present === hash) return {};
    if (present === seen) return { [file]: { hash } };
    const who = name(published.stamps[file]?.author ?? 'Someone');
    throw new EditorConflict(
      `${who} has ${present ? 'changed' : 'deleted'} this file since, so nothing was done. Open it, and choose from its earlier versions.`,
    );
  });
}
