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

/** Gives the stored value, which is `first` only for the first of any number of processes to offer one. */
export async function initDeskState(db: Db, name: Name, first: string): Promise<string> {
  const { value } = await db
    .insertInto('desk_state')
    .values({ name, value: first })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name }))
    .returning('value')
    .executeTakeFirstOrThrow();
  return value;
}
