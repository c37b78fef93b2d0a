import type { Data } from '../content/data';
import { ContentError } from '../content/fault';
import { parseData } from '../publishing/published';
import { documentAt } from '../publishing/queries/names';
import { revisionAndPrevious, revisionsOf } from '../publishing/queries/revisions';
import { changesBetween } from './difference';
import { dropDraft } from './drafts';
import { authorNames, type Editor, EditorConflict, type Person, publishedNow } from './editor';
import { mediaChangedSince, type Version, withMediaAsThen } from './media-as-then';
import { changeFiles } from './media-versions';
import { withMoves, withNewNames } from './moves';
import type { Plan } from './plan';
import { findSetAside, listSetAside } from './queries/drafts';
import type { Stamp } from './summary';

export interface HistoryEntry extends Partial<Stamp> {
  id: string;
  event: 'published' | 'renamed' | 'removed' | 'set-aside' | 'shipped';
  /** Whether this is the version that visitors see now. */
  live: boolean;
}

const shippedId = 'shipped';
const maxEntries = 200;

/** A document's versions, newest first. The last is the release's own, if it ships one. */
export async function historyOf(editor: Editor, file: string): Promise<HistoryEntry[]> {
  const { store, installation } = editor;
  const [document, name] = [await documentAt(store.content, file), await authorNames(editor)];
  const isShipped = document in installation.release.shipped;
  const isAsShipped = isShipped && document === file && !(file in (await publishedNow(editor)).changes);
  const revisions = (await revisionsOf(store.content, document, maxEntries)).map(
    ({ id, path, author, created_at, removed }, index, all): HistoryEntry & Stamp => {
      const pathBefore = all[index + 1]?.path ?? (isShipped ? document : path);
      return {
        id,
        event: removed ? 'removed' : path === pathBefore ? 'published' : 'renamed',
        by: name(author),
        at: created_at,
        live: index === 0 && !removed && !isAsShipped,
      };
    },
  );
  const setAside = (await listSetAside(store.content, document, maxEntries)).map(({ id, author, saved_at }) => ({
    id,
    event: 'set-aside' as const,
    by: name(author),
    at: saved_at,
    live: false,
  }));
  return [
    ...[...revisions, ...setAside].sort((a, b) => b.at.localeCompare(a.at)),
    ...(isShipped ? [{ id: shippedId, event: 'shipped' as const, live: isAsShipped }] : []),
  ];
}

/** One version's data and time, and the data to compare it with: the previous version, or else the live one. */
async function versionIn(editor: Editor, file: string, id: string): Promise<Version & { before: Data | null }> {
  const { store, installation } = editor;
  const document = await documentAt(store.content, file);
  const shipped = installation.release.shipped[document] ?? null;
  const live = (await publishedNow(editor)).sources[file] ?? null;
  if (id === shippedId) return { file, data: shipped, at: '', before: live };
  const [revision, previous] = await revisionAndPrevious(store.content, document, id);
  const before = previous ? parseData(previous.data) : shipped;
  if (revision) return { file, data: parseData(revision.data), at: revision.created_at, before };
  const draft = await findSetAside(store.content, document, id);
  if (!draft) throw new EditorConflict('There is no such version.');
  return { file, data: draft.data, at: draft.saved_at, before: live };
}

/** A version, what it changed, and what restoring it would do to addresses and to files of the library. */
export async function describeVersion(editor: Editor, file: string, id: string) {
  const version = await versionIn(editor, file, id);
  const { data, before } = version;
  const { moves } = withMoves((await publishedNow(editor)).sources, { [file]: data });
  const [changes, media] = [changesBetween(file, before, data), await mediaChangedSince(editor, version)];
  return { data, changes, moves, media };
}

/** Plans to publish an earlier version at the current path. Any draft is set aside, as it would hide that version. */
export async function restoring(editor: Editor, person: Person, file: string, id: string): Promise<Plan> {
  const { data, files, mediaEdits } = await withMediaAsThen(
    editor,
    person,
    await versionIn(editor, file, id),
    'publish',
  );
  return {
    action: 'restored',
    files: [file, ...files],
    edits: (published) => ({ ...mediaEdits(published), [file]: data && withNewNames(published, file, data) }),
    settle: (trx) => dropDraft(trx, person, file),
  };
}

/** Returns an earlier version to use as the draft, once its pictures are in the library again. No live page changes. */
export async function reopen(editor: Editor, person: Person, file: string, id: string): Promise<{ data: Data }> {
  const { data, mediaEdits } = await withMediaAsThen(editor, person, await versionIn(editor, file, id), 'draft');
  if (!data) throw new EditorConflict('There is no such version.');
  await changeFiles(editor, person, 'media-restored', mediaEdits).catch((error) => {
    throw error instanceof ContentError ? new EditorConflict(error.message) : error;
  });
  return { data: withNewNames(await publishedNow(editor), file, data) };
}

/** Plans to keep the team's edited version of a document that a release has also changed. */
export const keeping = (file: string): Plan => ({
  action: 'published',
  files: [file],
  edits: ({ sources }) => ({ [file]: sources[file] ?? null }),
});
