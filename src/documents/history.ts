import { revisionAndPrevious, revisionsOf } from '../publishing/queries/revisions';
import { withRenames } from './catch-up';
import { type HistoryEntry, type Stamp, shippedId } from './contract';
import { dropDraft } from './drafts';
import { authorNames, type Editor, EditorConflict, publishedNow } from './editor';
import { beginning, namePeriodsOf, presentFile } from './lineage';
import type { Plan } from './plan';
import { findSetAside, listSetAside } from './queries/drafts';

const shown = 200;

/** A document as it is called now, the names that it has had, and the one under which the release ships it. */
async function trace(editor: Editor, asked: string) {
  const { store, installation } = editor;
  const published = await publishedNow(editor);
  const file = await presentFile(store.content, published, asked);
  const tenures = namePeriodsOf(published.renames, file);
  const shippedAs = tenures.find(
    ({ path, after }) => after === beginning && path in installation.release.shipped,
  )?.path;
  return { published, file, tenures, shippedAs };
}

/** A document's versions under all its names, newest first. The last is the release's own, if it ships one. */
export async function historyOf(editor: Editor, asked: string): Promise<HistoryEntry[]> {
  const { store } = editor;
  const name = await authorNames(editor);
  const { published, file, tenures, shippedAs } = await trace(editor, asked);
  const isAsShipped = shippedAs === file && !(file in published.changes);
  const revisions = (await revisionsOf(store.content, tenures, shown)).map(
    ({ id, author, created_at, removed, renamed }, index): HistoryEntry & Stamp => ({
      id,
      event: removed ? 'removed' : renamed ? 'renamed' : 'published',
      by: name(author),
      at: created_at,
      live: index === 0 && !removed,
    }),
  );
  const setAside = (await listSetAside(store.content, tenures, shown)).map(({ id, author, saved_at }) => ({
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

/** One version's text, and what to show it against: the version before it, or else what is live. */
export async function versionIn(editor: Editor, asked: string, id: string) {
  const { store, installation } = editor;
  const { published, file, tenures, shippedAs } = await trace(editor, asked);
  const shipped = installation.release.shipped[shippedAs ?? file] ?? null;
  const live = published.sources[file] ?? null;
  if (id === shippedId) return { file, text: shipped, before: live };
  const [revision, previous] = await revisionAndPrevious(store.content, tenures, id);
  if (revision) return { file, text: revision.body, before: previous ? previous.body : shippedAs ? shipped : null };
  const draft = await findSetAside(store.content, tenures, id);
  if (!draft) throw new EditorConflict('There is no such version.');
  return { file, text: draft.body, before: live };
}

/** Puts an earlier text live under the present name. A draft would hide it in the editor, and so is set aside. */
export async function restoring(editor: Editor, asked: string, id: string): Promise<Plan> {
  const { file, text } = await versionIn(editor, asked, id);
  return {
    action: 'restored',
    files: [file],
    // Only the release's exact text hands a document back to later releases.
    edits: (published) => ({
      [file]:
        text === null || id === shippedId ? text : withRenames(published, { path: file, body: text }, { [file]: text }),
    }),
    settle: (trx) => dropDraft(trx, file),
  };
}

/** Keeps the edited version of a document that a release has changed. */
export const keeping = (file: string): Plan => ({
  action: 'published',
  files: [file],
  edits: ({ sources }) => ({ [file]: sources[file] ?? null }),
});
