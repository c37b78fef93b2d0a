import type { Data } from '../content/data';
import { nameOf } from '../content/document-name';
import { namingFault } from '../content/read-content';
import type { Published } from '../publishing/published';
import { claimName, pathOf } from '../publishing/queries/names';
import { hashOf } from '../render/file-cache';
import { versionOf } from '../render/version';
import type { ContentDb } from '../store/content-schema';
import { recordEdit } from '../team/queries/audit';
import { checkEarly } from './check-early';
import { authorIdOf, type Editor, EditorConflict, exclusively, type Person } from './editor';
import { holderOf, requireNoOtherEditor } from './locks';
import { amend, type Draft, deleteDraft, findDraft, setAside, writeDraft } from './queries/drafts';
import { deletePreviews } from './queries/previews';
import { answerRequest } from './queries/requests';
import { listSchedules, unschedule } from './queries/schedules';
import { catchUp } from './replace/catch-up';
import { storable } from './storable';
import { mayDiscard, onlyMarketers } from './writers';

export const changedMeanwhile = () =>
  new EditorConflict('Someone has just changed this, so nothing was done. Look at it again first.');

/** Whether publishing this would replace something that was published after it began, by an import or a release. */
export const isOutdated = ({ sources }: Published, draft?: Pick<Draft, 'path' | 'base' | 'version'>) =>
  draft !== undefined && draft.path in sources && ![draft.base, draft.version].includes(versionOf(sources[draft.path]));

export async function requireFreeName(trx: ContentDb, { sources }: Published, file: string): Promise<void> {
  if (file in sources || (await findDraft(trx, file)))
    throw new EditorConflict(`The name "${nameOf(file)}" is taken. Choose another.`);
}

export const createDraft = (editor: Editor, person: Person, file: string, data: Data) =>
  exclusively(editor, async (trx, published) => {
    await requireFreeName(trx, published, file);
    const draft = { data: storable(file, data), base: versionOf(), tab: '', author: authorIdOf(person) };
    await writeDraft(trx, { ...draft, document: await claimName(trx, file) });
  });

interface Save {
  id: string;
  data: Data;
  /** The version that this edit was based on. */
  version: string;
  tab: string;
  /** The closed tab in which this was typed, if the browser has kept it since. */
  typedIn?: string;
  /** The data was not derived from that version but overwrites it, so that version is kept in the history. */
  replace?: boolean;
}

/**
 * Saves a draft, and returns its version. If someone else is editing or has saved since, there is no version: the data
 * is set aside in the history instead, so that nobody's work is lost.
 */
export const saveDraft = (editor: Editor, person: Person, { id, tab, typedIn, replace, ...save }: Save) =>
  exclusively(editor, async (trx, published): Promise<{ version?: string }> => {
    const { sources } = published;
    const path = await pathOf(trx, id);
    if (namingFault(path)) throw new EditorConflict('There is no such document.');
    const [author, draft, live] = [authorIdOf(person), await findDraft(trx, path), versionOf(sources[path])];
    const sent = { data: storable(path, save.data), version: save.version };
    const isCurrent = replace || [live, draft?.version].includes(sent.version);
    const { data, version } = isCurrent ? sent : await catchUp(trx, id, path, sent);
    const saved = versionOf(data);
    // A tab that has missed a replacement keeps its old version, so that it loads the new words at its next pause.
    const reply = { version: data === sent.data ? saved : sent.version };
    if (saved === (draft?.version ?? live)) return reply;

    const document = await claimName(trx, path);
    const holder = await holderOf(trx, document);
    // An old version from the tab that saved last is in order: that tab only missed the reply.
    const isBehind = draft && draft.version !== version && ![tab, typedIn].includes(draft.tab);
    if (isBehind || (holder && holder.tab !== tab)) {
      await setAside(trx, { document, data, author }, hashOf(`${tab} ${document} ${version}`));
      return {};
    }
    // A writer may not discard a colleague's draft, so typing over it must not lose it either.
    if (draft && (replace || (!person.mayPublish && draft.author !== author))) await setAside(trx, draft);
    if (saved === live) {
      await deleteDraft(trx, document);
      await answerRequest(trx, document, 'discarded', author);
    } else await writeDraft(trx, { document, data, base: draft?.base ?? version, tab, author });
    checkEarly(editor, published, path, data);
    return reply;
  });

/** Deletes a draft with its schedule and preview links. Its data stays in the history. */
export async function dropDraft(trx: ContentDb, person: Person, file: string): Promise<void> {
  const [document, draft] = [await claimName(trx, file), await findDraft(trx, file)];
  await requireNoOtherEditor(trx, document, person);
  if (draft) await setAside(trx, draft);
  await deleteDraft(trx, document);
  await answerRequest(trx, document, 'discarded', authorIdOf(person));
  await unschedule(trx, document);
  await deletePreviews(trx, document);
}

export const discardDraft = (editor: Editor, person: Person, file: string, version: string) =>
  exclusively(editor, async (trx) => {
    const draft = await findDraft(trx, file);
    if (draft?.version !== version) throw changedMeanwhile();
    const isScheduled = (await listSchedules(trx)).some(({ path }) => path === file);
    if (!mayDiscard(person, draft, isScheduled)) throw onlyMarketers('discard a colleague’s draft or a scheduled one');
    await dropDraft(trx, person, file);
    await recordEdit(editor.store, trx, person, 'draft-discarded', file);
  });

/**
 * Lets an outdated draft replace what was published since. A scheduled copy has to be scheduled again, so that it goes
 * live with the rights of the person who made this choice.
 */
export const preferDraft = (editor: Editor, file: string) =>
  exclusively(editor, async (trx, { sources }) => {
    const draft = await findDraft(trx, file);
    if (draft) await amend(trx, 'drafts', draft.document, { base: versionOf(sources[file]) });
  });
