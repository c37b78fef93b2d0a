import { randomUUID } from 'node:crypto';
import { documentAt } from '../publishing/queries/names';
import { timestamp } from '../store/schema';
import { withLeadsTransaction } from '../store/store';
import { recordEdit, recordEvent } from '../team/queries/audit';
import { listUsers, type User } from '../team/queries/users';
import { changedMeanwhile } from './drafts';
import { authorIdOf, type Editor, exclusively, type Person } from './editor';
import { withNeeded } from './needed-drafts';
import { review } from './plan';
import { draftsAsSeen, publishing } from './publish-drafts';
import { answerRequest, findOpenRequest, writeRequest } from './queries/requests';
import { queueRequestMail } from './request-mail';
import { readWorkspace } from './workspace';
import { onlyMarketers } from './writers';

interface Ask {
  file: string;
  /** The version of the draft that the writer saw. */
  version: string;
  note: string;
}

/** The marketers or, in a team that has none, the admins. */
function whoToTell(team: User[]): User[] {
  const marketers = team.filter(({ roles }) => roles.includes('marketer'));
  return marketers.length ? marketers : team.filter(({ roles }) => roles.includes('admin'));
}

/** Checks a draft as Publish does, with the drafts that it needs. If it has no faults, tells those who can publish it. */
export async function askToPublish(editor: Editor, person: Person, { file, version, note }: Ask) {
  const { store } = editor;
  const workspace = await readWorkspace(editor);
  const draft = workspace.drafts.get(file);
  if (draft?.version !== version) throw changedMeanwhile();
  const drafts = withNeeded(workspace, file).flatMap((each) => workspace.drafts.get(each) ?? []);
  const { faults } = await review(editor, person, publishing(drafts, person));
  if (faults.length) return { faults };

  const recipients = whoToTell(await listUsers(store.db)).map(({ id }) => id);
  await exclusively(editor, async (trx) => {
    // The check takes a while, and a draft that was discarded or published meanwhile must not be asked for.
    await draftsAsSeen(trx, [{ file, version }]);
    const { document } = draft;
    const earlier = await findOpenRequest(trx, document);
    if (earlier?.version === version && earlier.note === note) return;
    const request = { document, id: randomUUID(), author: authorIdOf(person), note, version, asked_at: timestamp() };
    await writeRequest(trx, { ...request, state: 'waiting', answered_by: null, answered_at: null });
    await withLeadsTransaction(store, trx, async (db) => {
      await queueRequestMail(db, request.id, recipients);
      await recordEvent(db, person, 'publish-asked', { detail: file });
    });
  });
  return { faults };
}

/** Ends a request and keeps the draft: its writer withdraws it, or a marketer hands it back. */
export const closeRequest = (editor: Editor, person: Person, file: string) =>
  exclusively(editor, async (trx) => {
    const request = await findOpenRequest(trx, await documentAt(trx, file));
    if (!request) return;
    const isOwn = request.author === authorIdOf(person);
    if (!isOwn && !person.mayPublish) throw onlyMarketers('end a colleague’s request');
    await answerRequest(trx, request.document, isOwn ? 'withdrawn' : 'returned', authorIdOf(person));
    await recordEdit(editor.store, trx, person, 'request-closed', file);
  });
