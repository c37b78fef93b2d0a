import { revisionAndPrevious, revisionsOf } from '../publishing/queries/revisions';
import { withRenames } from './catch-up';
import { dropDraft } from './drafts';
import { authorNames, type Editor, EditorConflict, publishedNow } from './editor';
import { beginning, currentPathOf, namePeriodsOf } from './lineage';
import type { Plan } from './plan';
import { findSetAside, listSetAside } from './queries/drafts';
import type { Stamp } from './summary';

export interface HistoryEntry extends Partial<Stamp> {
  id: string;
  event: 'published' | 'renamed' | 'removed' | 'set-aside' | 'shipped';
  /** Whether this is the version that visitors see now. */
  live: boolean;
}

export const shippedId = 'shipped';

const maxEntries = 200;

/** Finds a document's current path, its earlier names, and the path under which the release ships it. */
async function trace(editor: Editor, requestedFile: string) {
  const { store, installation } = editor;
  const published = await publishedNow(editor);
  const file = await currentPathOf(store.content, published, requestedFile);
  const namePeriods = namePeriodsOf(published.renames, file);
  const shippedAs = namePeriods.find(
    ({ path, after }) => after === beginning && path in installation.release.shipped,
  )?.path;
  return { published, file, namePeriods, shippedAs };
}

/** A document's versions under all its names, newest first. The last is the release's own, if it ships one. */
export async function historyOf(editor: Editor, requestedFile: string): Promise<HistoryEntry[]> {
  const { store } = editor;
  const name = await authorNames(editor);
  const { published, file, namePeriods, shippedAs } = await trace(editor, requestedFile);
  const isAsShipped = shippedAs === file && !(file in published.changes);
  const revisions = (await revisionsOf(store.content, namePeriods, maxEntries)).map(
    ({ id, author, created_at, removed, renamed }, index): HistoryEntry & Stamp => ({
      id,
      event: removed ? 'removed' : renamed ? 'renamed' : 'published',
      by: name(author),
      at: created_at,
      live: index === 0 && !removed,
    }),
  );
  const setAside = (await listSetAside(store.content, namePeriods, maxEntries)).map(({ id, author, saved_at }) => ({
    id,
    event: 'set-aside' as const,
    by: name(author),
    at: saved_at,
    live: false,
  }));
  return [
    ...[...revisions, ...setAside].sort((a, b) => b.at.localeCompare(a.at)),
    ...(shippedAs ? [{ id: shippedId, event: 'shipped' as const, live: isAsShipped }] : []),
  ];
}

/** One version's text, and the text to compare it with: the previous version, or else the live one. */
export async function versionIn(editor: Editor, requestedFile: string, id: string) {
  const { store, installation } = editor;
  const { published, file, namePeriods, shippedAs } = await trace(editor, requestedFile);
  const shipped = installation.release.shipped[shippedAs ?? file] ?? null;
  const live = published.sources[file] ?? null;
  if (id === shippedId) return { file, text: shipped, before: live };
  const [revision, previous] = await revisionAndPrevious(store.content, namePeriods, id);
  if (revision) return { file, text: revision.body, before: previous ? previous.body : shippedAs ? shipped : null };
  const draft = await findSetAside(store.content, namePeriods, id);
  if (!draft) throw new EditorConflict('There is no such version.');
  return { file, text: draft.body, before: live };
}

/**
 * Plans to publish an earlier version under the current name. Any draft is set aside, as it would hide that version.
 */
export async function restoring(editor: Editor, requestedFile: string, id: string): Promise<Plan> {
  const { file, text } = await versionIn(editor, requestedFile, id);
  return {
    action: 'restored',
    files: [file],
    // The shipped text is restored unchanged, because later releases update a document only if it matches exactly.
    edits: (published) => ({
      [file]:
        text === null || id === shippedId ? text : withRenames(published, { path: file, body: text }, { [file]: text }),
    }),
    settle: (trx) => dropDraft(trx, file),
  };
}

/** Plans to keep the team's edited version of a document that a release has also changed. */
export const keeping = (file: string): Plan => ({
  action: 'published',
  files: [file],
  edits: ({ sources }) => ({ [file]: sources[file] ?? null }),
});
