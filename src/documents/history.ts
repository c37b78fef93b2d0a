import type { Data } from '../content/data';
import { parseData } from '../publishing/published';
import { documentAt } from '../publishing/queries/names';
import { revisionAndPrevious, revisionsOf } from '../publishing/queries/revisions';
import { changesBetween } from './difference';
import { dropDraft } from './drafts';
import { authorNames, type Editor, EditorConflict, type Person, publishedNow } from './editor';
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

/** One version's data, and the data to compare it with: the previous version, or else the live one. */
async function versionIn(editor: Editor, file: string, id: string): Promise<Record<'data' | 'before', Data | null>> {
  const { store, installation } = editor;
  const document = await documentAt(store.content, file);
  const shipped = installation.release.shipped[document] ?? null;
  const live = (await publishedNow(editor)).sources[file] ?? null;
  if (id === shippedId) return { data: shipped, before: live };
  const [revision, previous] = await revisionAndPrevious(store.content, document, id);
  if (revision) return { data: parseData(revision.data), before: previous ? parseData(previous.data) : shipped };
  const draft = await findSetAside(store.content, document, id);
  if (!draft) throw new EditorConflict('There is no such version.');
  return { data: draft.data, before: live };
}

/** A version, what it changed, and the addresses that would move if it were restored. */
export async function describeVersion(editor: Editor, file: string, id: string) {
  const { data, before } = await versionIn(editor, file, id);
  const { moves } = withMoves((await publishedNow(editor)).sources, { [file]: data });
  return { data, changes: changesBetween(file, before, data), moves };
}

/** Plans to publish an earlier version at the current path. Any draft is set aside, as it would hide that version. */
export async function restoring(editor: Editor, person: Person, file: string, id: string): Promise<Plan> {
  const { data } = await versionIn(editor, file, id);
  return {
    action: 'restored',
    files: [file],
    edits: (published) => ({ [file]: data && withNewNames(published, file, data) }),
    settle: (trx) => dropDraft(trx, person, file),
  };
}

/** Plans to keep the team's edited version of a document that a release has also changed. */
export const keeping = (file: string): Plan => ({
  action: 'published',
  files: [file],
  edits: ({ sources }) => ({ [file]: sources[file] ?? null }),
});
