import type { Db, Tables } from './schema';

type Name = Tables['desk_state']['name'];

export async function readDeskState(db: Db, name: Name): Promise<string | undefined> {
  const row = await db.selectFrom('desk_state').select('value').where('name', '=', name).executeTakeFirst();
  return row?.value;
}

export async function writeDeskState(db: Db, name: Name, value: string): Promise<void> {
  await db
    .insertInto('desk_state')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

/** Stores `initial` unless a value exists, and returns the stored value, so that racing processes agree. */
export async function initDeskState(db: Db, name: Name, initial: string): Promise<string> {
  const { value } = await db
    .insertInto('desk_state')
    .values({ name, value: initial })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name }))
    .returning('value')
    .executeTakeFirstOrThrow();
  return value;
}
