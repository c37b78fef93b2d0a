import { nameOf } from '../content/document-name';
import type { ContentDb } from '../store/content-schema';
import { recordEdit } from '../team/queries/audit';
import { clashes } from './catch-up';
import { authorIdOf, authorNames, type Editor, EditorConflict, exclusively, type Person, versionOf } from './editor';
import { currentPathOf } from './lineage';
import { deleteDraft, findDraft, listDrafts, setAside, setDraftBase, writeDraft } from './queries/drafts';
import { deletePreviews } from './queries/previews';
import { findSchedule, setScheduleBase, unschedule } from './queries/schedules';
import type { Versioned } from './workspace';

/**
 * The result of a save. `theirs` is set on a conflict: someone else saved first, so this text went only to the history.
 */
export type Saved = { version: string; theirs?: undefined } | { theirs: Versioned & { by?: string } };

export const changedMeanwhile = () =>
  new EditorConflict('Someone has just changed this, so nothing was done. Look at it again first.');

/** Refuses a name that another document of the same kind has, whatever its file extension. */
export async function requireFreeName(trx: ContentDb, published: string[], file: string): Promise<void> {
  const stem = (path: string) => path.replace(/\.\w+$/, '');
  const files = [...published, ...(await listDrafts(trx)).map(({ path }) => path)];
  if (files.some((other) => stem(other) === stem(file)))
    throw new EditorConflict(`The name "${nameOf(file)}" is taken. Choose another.`);
}

export const createDraft = (editor: Editor, person: Person, file: string, body: string) =>
  exclusively(editor, async (trx, { sources }) => {
    await requireFreeName(trx, Object.keys(sources), file);
    await writeDraft(trx, { path: file, body, base: null, tab: '', author: authorIdOf(person) });
  });

interface Save {
  file: string;
  text: string;
  /** The version that this edit was based on. */
  version: string;
  tab: string;
  /** The text was not derived from that version but overwrites it, so that version is kept in the history. */
  replace?: boolean;
}

/**
 * Saves a draft. If someone else saved first, this text is set aside in the history instead, so that no work is lost.
 */
export async function saveDraft(editor: Editor, person: Person, save: Save): Promise<Saved> {
  const { file, text: body, version, tab, replace } = save;
  const author = authorIdOf(person);
  const theirs = await exclusively(editor, async (trx, published) => {
    const { sources, stamps } = published;
    const path = await currentPathOf(trx, published, file);
    const draft = await findDraft(trx, path);
    const current = draft?.body ?? sources[path];
    if (current === body) return;
    // A stale version from the tab that saved last is not a conflict: the tab only missed the reply to that save.
    if (versionOf(current) !== version && draft?.tab !== tab) {
      await setAside(trx, { path, body, author }, versionOf(`${tab} ${path} ${version}`));
      return { text: current ?? '', author: draft?.author ?? stamps?.[path]?.author };
    }
    if (draft && replace) await setAside(trx, draft);
    if (body === sources[path]) await deleteDraft(trx, path);
    else await writeDraft(trx, { path, body, base: draft ? draft.base : (current ?? null), tab, author });
  });
  if (!theirs) return { version: versionOf(body) };
  const by = theirs.author && (await authorNames(editor))(theirs.author);
  return { theirs: { text: theirs.text, version: versionOf(theirs.text), by } };
}

/** Deletes a draft with its schedule and preview links. Its text stays in the history. */
export async function dropDraft(trx: ContentDb, file: string): Promise<void> {
  const draft = await findDraft(trx, file);
  if (draft) await setAside(trx, draft);
  await deleteDraft(trx, file);
  await unschedule(trx, file);
  await deletePreviews(trx, file);
}

export async function discardDraft(editor: Editor, person: Person, file: string, version: string): Promise<void> {
  await exclusively(editor, async (trx) => {
    if (versionOf((await findDraft(trx, file))?.body) !== version) throw changedMeanwhile();
    await dropDraft(trx, file);
    await recordEdit(editor.store, trx, person, 'draft-discarded', file);
  });
}

/**
 * Resolves conflicts with the published text in favour of the draft and its scheduled copy. If there is no conflict,
 * both sets of changes are still merged.
 */
export const preferDraft = (editor: Editor, file: string) =>
  exclusively(editor, async (trx, published) => {
    const live = published.sources[file] ?? null;
    if (clashes(published, await findDraft(trx, file))) await setDraftBase(trx, file, live);
    if (clashes(published, await findSchedule(trx, file))) await setScheduleBase(trx, file, live);
  });
