import { slicesOf } from '../lib/slices';
import { paced } from '../store/pacing';
import { timestamp } from '../store/schema';
import { type AnyDb, pagesOf, type Row } from './backup-file';

const restoredReason = 'Restored from a backup; it may have been sent since.';
const rowsPerInsert = 200;

export async function insertMissing(db: AnyDb, table: string, rows: Row[]): Promise<void> {
  for (const batch of slicesOf(rows, rowsPerInsert)) {
    await db
      .insertInto(table)
      .values(batch)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function addMissingRows(from: AnyDb, to: AnyDb, table: string): Promise<void> {
  for await (const rows of pagesOf(from, 'sqlite', table)) await paced(() => insertMissing(to, table, rows));
}

/** Returns the `ids` that exist in the table. */
export async function idsIn(db: AnyDb, table: string, ids: unknown[]): Promise<Set<unknown>> {
  if (ids.length === 0) return new Set();
  const rows = await db.selectFrom(table).select('id').where('id', 'in', ids).execute();
  return new Set(rows.map(({ id }) => id));
}

export async function absentFrom(db: AnyDb, table: string, rows: Row[]): Promise<Row[]> {
  const ids = rows.map(({ id }) => id);
  const present = await idsIn(db, table, ids);
  return rows.filter(({ id }) => !present.has(id));
}

export const erasureSubject = (time: string) => (row: Row) => ({
  email: String(row.email_key),
  at: String(row[time]),
  ids: [row.id, row.submission_id, row.unsubscribe_token],
});

export const markUnconfirmed = (row: Row) =>
  Object.assign(row, { state: 'unconfirmed', claim: null, last_error: restoredReason, updated_at: timestamp() });
