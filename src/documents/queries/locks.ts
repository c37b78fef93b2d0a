import type { ContentDb, LockRow } from '../../store/content-schema';

export const listLocks = (db: ContentDb) => db.selectFrom('edit_locks').selectAll().execute();

export const findLock = (db: ContentDb, document: string) =>
  db.selectFrom('edit_locks').selectAll().where('document', '=', document).executeTakeFirst();

export async function writeLock(db: ContentDb, row: LockRow): Promise<void> {
  await db
    .insertInto('edit_locks')
    .values(row)
    .onConflict((conflict) => conflict.column('document').doUpdateSet(row))
    .execute();
}

export async function deleteLock(db: ContentDb, document: string): Promise<void> {
  await db.deleteFrom('edit_locks').where('document', '=', document).execute();
}
