import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Data } from '../../content/data';
import { slicesOf } from '../../lib/slices';
import { parseCompactly } from '../../publishing/published';
import { currentNames } from '../../publishing/queries/names';
import { hashOf } from '../../render/file-cache';
import { idleMs } from '../../render/renderer-process';
import { versionOf } from '../../render/version';
import type { ContentDb, DraftRow } from '../../store/content-schema';
import { timestamp } from '../../store/schema';

/**
 * Open editors list every draft every few seconds, and an import may have made thousands. So each version is read and
 * parsed once, and is then the same object.
 */
const parsed = new LRUCache<string, Data>({
  maxSize: 60_000_000,
  ttl: idleMs,
  ttlAutopurge: true,
  updateAgeOnGet: true,
});

/** A row with its data parsed. `version` is the same for the same data. */
export function decoded<Row extends { data: string }>({ data: json, ...row }: Row) {
  const version = hashOf(json);
  const data = parsed.get(version) ?? (parseCompactly(json) as Data);
  parsed.set(version, data, { size: json.length });
  return { ...row, data, version };
}

const drafts = (db: ContentDb) =>
  db
    .selectFrom('drafts')
    .innerJoin(currentNames(db).as('names'), 'names.document', 'drafts.document')
    .select(['drafts.document', 'path', 'base', 'tab', 'author', 'saved_at', 'version']);

export type Draft = Omit<DraftRow, 'data'> & { path: string; data: Data };

export async function listDrafts(db: ContentDb): Promise<Draft[]> {
  const rows = await drafts(db).orderBy('path').execute();
  const known = new Map(rows.map((row) => [row.document, { ...row, data: parsed.get(row.version) }]));
  const unread = [...known.values()].flatMap(({ document, data }) => (data ? [] : document));
  for (const slice of slicesOf(unread, 50))
    for (const row of await drafts(db).select('data').where('drafts.document', 'in', slice).execute())
      known.set(row.document, decoded(row));
  return [...known.values()].filter((row): row is Draft => row.data !== undefined);
}

export const findDraft = async (db: ContentDb, path: string): Promise<Draft | undefined> =>
  (await drafts(db).select('data').where('path', '=', path).execute()).map(decoded)[0];

export async function writeDraft(db: ContentDb, draft: Pick<Draft, 'document' | 'data' | 'base' | 'tab' | 'author'>) {
  const row = { ...draft, data: JSON.stringify(draft.data), version: versionOf(draft.data), saved_at: timestamp() };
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
    .set({ base, data: data && JSON.stringify(data), ...(data && table === 'drafts' && { version: versionOf(data) }) })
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
