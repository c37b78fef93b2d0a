import { randomUUID } from 'node:crypto';
import { during } from '../../publishing/queries/renames';
import type { ContentDb, DraftRow, NamePeriod } from '../../store/content-schema';
import { timestamp } from '../../store/schema';

export const listDrafts = (db: ContentDb) => db.selectFrom('drafts').selectAll().orderBy('path').execute();

export const findDraft = (db: ContentDb, path: string) =>
  db.selectFrom('drafts').selectAll().where('path', '=', path).executeTakeFirst();

export async function writeDraft(db: ContentDb, draft: Omit<DraftRow, 'saved_at'>): Promise<void> {
  const row = { ...draft, saved_at: timestamp() };
  await db
    .insertInto('drafts')
    .values(row)
    .onConflict((conflict) => conflict.column('path').doUpdateSet(row))
    .execute();
}

export async function setDraftBase(db: ContentDb, path: string, base: string | null): Promise<void> {
  await db.updateTable('drafts').set({ base }).where('path', '=', path).execute();
}

export async function deleteDraft(db: ContentDb, path: string): Promise<void> {
  await db.deleteFrom('drafts').where('path', '=', path).execute();
}

type Text = Pick<DraftRow, 'path' | 'body' | 'author'>;

/** Saves a text in its document's history. Saving again with the same `id` replaces it. */
export async function setAside(db: ContentDb, { path, body, author }: Text, id: string = randomUUID()): Promise<void> {
  const row = { id, path, body, author, saved_at: timestamp() };
  await db
    .insertInto('set_aside')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
}

export const listSetAside = (db: ContentDb, namePeriods: NamePeriod[], limit: number) =>
  db
    .selectFrom('set_aside')
    .select(['id', 'author', 'saved_at'])
    .where(during(namePeriods, 'saved_at'))
    .orderBy('saved_at', 'desc')
    .limit(limit)
    .execute();

export const findSetAside = (db: ContentDb, namePeriods: NamePeriod[], id: string) =>
  db.selectFrom('set_aside').selectAll().where(during(namePeriods, 'saved_at')).where('id', '=', id).executeTakeFirst();

/** The latest set-aside text of every document whose path is not in `except`. */
export const lastSetAside = (db: ContentDb, except: string[]) =>
  db
    .selectFrom('set_aside as kept')
    .selectAll()
    .where('path', 'not in', except)
    .where('saved_at', '=', (query) =>
      query
        .selectFrom('set_aside')
        .select(({ fn }) => fn.max('saved_at').as('last'))
        .whereRef('set_aside.path', '=', 'kept.path'),
    )
    .execute();

/** Records that a tab has a document open, and returns the authors in other tabs that had it open within `withinMs`. */
export async function othersEditing(
  db: ContentDb,
  open: { tab: string; path: string; author: string },
  withinMs: number,
) {
  const row = { ...open, seen_at: timestamp() };
  await db.deleteFrom('open_tabs').where('seen_at', '<', timestamp(-withinMs)).execute();
  await db
    .insertInto('open_tabs')
    .values(row)
    .onConflict((conflict) => conflict.column('tab').doUpdateSet(row))
    .execute();
  const others = db.selectFrom('open_tabs').select('author').distinct().where('path', '=', open.path);
  return (await others.where('tab', '!=', open.tab).execute()).map(({ author }) => author);
}

export async function closeTab(db: ContentDb, tab: string): Promise<void> {
  await db.deleteFrom('open_tabs').where('tab', '=', tab).execute();
}
