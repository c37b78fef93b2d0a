import { httpError } from '../desk/procedure';
import { documentAt, pathOf } from '../publishing/queries/names';
import { keepRendererWarm } from './check-early';
import { authorIdOf, type Editor, exclusively, type Person } from './editor';
import { historyOf } from './history';
import { updateLock, type Wish } from './locks';
import { openDocument, readWorkspace } from './workspace';
import { mayDiscard, mayRename } from './writers';

interface Report {
  /** The address that the tab opened, which may be from before a rename. */
  file: string;
  /** The document's id, once the tab knows it. */
  id?: string;
  tab: string;
  wish: Wish;
  /** The version that the tab has. */
  version?: string;
}

/** Takes an open tab's report. It replies with the document's state, who is editing, and the data if that has changed. */
export async function watchDocument(editor: Editor, person: Person, { file, tab, wish, version, ...report }: Report) {
  const { content } = editor.store;
  const [id, author] = [report.id ?? (await documentAt(content, file)), authorIdOf(person)];
  const lock = await exclusively(editor, (trx) => updateLock(trx, { document: id, tab, author }, wish));
  // Read after the lock, so that a new holder gets the last words of the one before.
  const workspace = await readWorkspace(editor);
  const { data, ...status } = openDocument(workspace, await pathOf(content, id));
  if (status.state === 'removed' && (await historyOf(editor, status.file)).length === 0)
    throw httpError(404, 'There is no such document.');

  const who = (other: string) => ({ name: workspace.nameOfAuthor(other), isYou: other === author });
  const isHolder = lock?.tab === tab;
  if (isHolder) keepRendererWarm(editor, workspace.published);
  return {
    ...status,
    data: status.version === version ? undefined : data,
    mayDiscard: mayDiscard(person, workspace.drafts.get(status.file), Boolean(status.schedule)),
    mayRename: mayRename(person, workspace.published, status.file, Boolean(status.schedule)),
    isHolder,
    isNext: lock?.next_tab === tab,
    /** Whoever is editing in another tab. */
    holder: lock && !isHolder ? who(lock.author) : undefined,
    /** Whoever has asked this tab to hand over. */
    askedBy: isHolder && lock.next_author ? who(lock.next_author) : undefined,
  };
}
