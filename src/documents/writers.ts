import { httpError } from '../desk/procedure';
import type { Published } from '../publishing/published';
import { mediaIn } from '../render/references';
import { documentsIn } from '../render/snapshot';
import { authorIdOf, type Editor, type Person, publishedNow } from './editor';
import { listDrafts } from './queries/drafts';
import { listSchedules } from './queries/schedules';

// A route's access rule keeps a writer from publishing. These are the limits within the routes that a writer may use.

export const onlyMarketers = (what: string) => httpError(403, `Only a marketer or an admin can ${what}.`);

/** Discarding ends a schedule, and takes the draft from whoever saved it last. */
export const mayDiscard = (person: Person, draft: { author: string } | undefined, isScheduled: boolean) =>
  person.mayPublish || (draft?.author === authorIdOf(person) && !isScheduled);

/** A document that was ever on the site has redirects and mailings that would follow it to a new name. */
export const mayRename = (person: Person, { sources, stamps }: Published, file: string, isScheduled = false) =>
  person.mayPublish || !(file in sources || file in stamps || isScheduled);

/**
 * The names that this person's new file may not take. A document can name a file that is missing, and the file would
 * then go live unseen with that document's next publish.
 */
export async function reservedNames(editor: Editor, person: Person): Promise<string[]> {
  if (person.mayPublish) return [];
  const { content } = editor.store;
  const live = Object.entries(documentsIn((await publishedNow(editor)).sources)).map(([path, data]) => ({
    path,
    data,
  }));
  const colleagues = (await listDrafts(content)).filter(({ author }) => author !== authorIdOf(person));
  return [...live, ...(await listSchedules(content)), ...colleagues].flatMap(({ path, data }) => mediaIn(path, data));
}
