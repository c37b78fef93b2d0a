import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Data } from '../../content/data';
import { currentNames } from '../../publishing/queries/names';
import { hashOf } from '../../render/file-cache';
import type { ContentDb, DraftRow } from '../../store/content-schema';
import { timestamp } from '../../store/schema';

/** Open editors list every draft every few seconds, so each version is parsed once, and is then the same object. */
const parsed = new LRUCache<string, { data: Data; version: string }>({
  maxSize: 8_000_000,
  sizeCalculation: (_, json) => json.length,
  memoMethod: (json) => ({ data: JSON.parse(json), version: hashOf(json) }),
});

/** A row with its data parsed. `version` is the same for the same data. */
export const decoded = <Row extends { data: string }>({ data, ...row }: Row) => ({
  ...row,
  ...parsed.memo(data),
});

const drafts = (db: ContentDb) =>
  db
    .selectFrom('drafts')
    .innerJoin(currentNames(db).as('names'), 'names.document', 'drafts.document')
    .selectAll('drafts')
    .select('path');

export const listDrafts = async (db: ContentDb) => (await drafts(db).orderBy('path').execute()).map(decoded);

export type Draft = Awaited<ReturnType<typeof listDrafts>>[number];

export const findDraft = async (db: ContentDb, path: string): Promise<Draft | undefined> =>
  (await drafts(db).where('path', '=', path).execute()).map(decoded)[0];

export async function writeDraft(db: ContentDb, draft: Omit<DraftRow, 'saved_at' | 'data'> & { data: Data }) {
  const row = { ...draft, data: JSON.stringify(draft.data), saved_at: timestamp() };
  await db
    .insertInto('drafts')
    .values(row)
    .onConflict((conflict) => conflict.column('document').doUpdateSet(row))
    .execute();
}

/** Changes a draft or its scheduled copy, without making anyone its author. */
export async function amend(
  db: ContentDb,
  table: 'drafts' | 'schedules',
  document: string,
  { base, data }: { base: string; data?: Data },
): Promise<void> {
  await db
    .updateTable(table)
    .set({ base, data: data && JSON.stringify(data) })
    .where('document', '=', document)
    .execute();
}

export async function deleteDraft(db: ContentDb, document: string): Promise<void> {
  await db.deleteFrom('drafts').where('document', '=', document).execute();
}

/** Saves a version in its document's history. Saving again with the same `id` replaces it. */
export async function setAside(
  db: ContentDb,
  { document, data, author }: Pick<Draft, 'document' | 'data' | 'author'>,
  id: string = randomUUID(),
): Promise<void> {
  const row = { id, document, data: JSON.stringify(data), author, saved_at: timestamp() };
  await db
    .insertInto('set_aside')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
}

const setAsideOf = (db: ContentDb, document: string) =>
  db.selectFrom('set_aside').where('document', '=', document).orderBy('saved_at', 'desc');

export const listSetAside = (db: ContentDb, document: string, limit: number) =>
  setAsideOf(db, document).select(['id', 'author', 'saved_at']).limit(limit).execute();

export const findSetAside = async (db: ContentDb, document: string, id?: string) =>
  (
    await setAsideOf(db, document)
      .selectAll()
      .$if(id !== undefined, (query) => query.where('id', '=', `${id}`))
      .limit(1)
      .execute()
  ).map(decoded)[0];
