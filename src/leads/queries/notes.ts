import { randomUUID } from 'node:crypto';
import { type Db, timestamp } from '../../store/schema';
import { foldLoosely } from './search';

export async function addNote(db: Db, leadId: string, authorId: string | undefined, text: string): Promise<void> {
  const note = { lead_id: leadId, author_id: authorId, text, search_text: foldLoosely(text) };
  await db
    .insertInto('notes')
    .values({ id: randomUUID(), written_at: timestamp(), ...note })
    .execute();
}

/** Oldest first. */
export const notesOn = (db: Db, leadId: string) =>
  db
    .selectFrom('notes')
    .leftJoin('users', 'users.id', 'notes.author_id')
    .select(['notes.id', 'users.name as author', 'written_at as writtenAt', 'text'])
    .where('lead_id', '=', leadId)
    .orderBy('written_at')
    .execute();
