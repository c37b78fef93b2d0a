import type { ContentDb, ContentTables } from '../../store/content-schema';

export const sharedNames = async (db: ContentDb) =>
  (await db.selectFrom('shared_cache').select('name').execute()).map(({ name }) => name);

export const readShared = (db: ContentDb, names: string[]) =>
  db.selectFrom('shared_cache').selectAll().where('name', 'in', names).execute();

export async function addShared(db: ContentDb, rows: ContentTables['shared_cache'][]): Promise<void> {
  await db
    .insertInto('shared_cache')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function removeShared(db: ContentDb, names: string[]): Promise<void> {
  await db.deleteFrom('shared_cache').where('name', 'in', names).execute();
}
