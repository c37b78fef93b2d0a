import { randomUUID } from 'node:crypto';
import type { Db } from './schema';
import type { SpoolStorage } from './spool';

/**
 * The spool for PostgreSQL with no SPOOL_DIR. It takes leads while other tables are locked, as during an erasure, but
 * not while the database is down.
 */
export function spoolTable(store: Db): SpoolStorage {
  const db = store.withTables<{ spool: { name: string; content: Buffer } }>();
  const put = (to: typeof db, name: string, content: Buffer) =>
    to
      .insertInto('spool')
      .values({ name, content })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  const remove = (from: typeof db, name: string) => from.deleteFrom('spool').where('name', '=', name).execute();

  return {
    names: async () => (await db.selectFrom('spool').select('name').execute()).map(({ name }) => name),
    put: async (name, bytes) => void (await put(db, name, bytes)),
    read: async (name) =>
      (await db.selectFrom('spool').select('content').where('name', '=', name).executeTakeFirst())?.content,
    remove: async (name) => void (await remove(db, name)),
    check: () =>
      db.transaction().execute(async (trx) => {
        const name = randomUUID();
        await put(trx, name, Buffer.alloc(0));
        await remove(trx, name);
      }),
  };
}
