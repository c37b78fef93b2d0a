import { sql } from 'kysely';
import { type Db, dayMs, timestamp } from '../../store/schema';
import type { Store } from '../../store/store';

/** `hits` is all that this process has counted, of which `saved` have been added to the store. */
export interface Miss {
  address: string;
  hits: number;
  saved: number;
}

export const maxStoredMisses = 1000;
const keptDays = 30;

const listed = (db: Db) =>
  db
    .selectFrom('not_found')
    .where('dismissed', '=', 0)
    .orderBy('hits', 'desc')
    .orderBy('last_at', 'desc')
    .orderBy('address')
    .limit(maxStoredMisses);

/** Adds the counts, and keeps only the addresses that were asked for most. */
export async function addMisses(store: Store, misses: Miss[]): Promise<void> {
  await store.db.transaction().execute(async (trx) => {
    await store.lock(trx, ['not_found']);
    const addresses = misses.map(({ address }) => address);
    const stored = await trx.selectFrom('not_found').select('address').where('address', 'in', addresses).execute();
    const isStored = new Set(stored.map(({ address }) => address));
    const rows = misses.map(({ address, hits, saved }) => ({
      address,
      hits: isStored.has(address) ? hits - saved : hits,
      last_at: timestamp(),
      dismissed: 0 as const,
    }));
    await trx
      .insertInto('not_found')
      .values(rows)
      .onConflict((conflict) =>
        conflict.column('address').doUpdateSet({ hits: sql`not_found.hits + excluded.hits`, last_at: timestamp() }),
      )
      .execute();
    await trx
      .deleteFrom('not_found')
      .where('dismissed', '=', 0)
      .where('address', 'not in', listed(trx).select('address'))
      .execute();
  });
}

export const listMisses = (db: Db) => listed(db).select(['address', 'hits', 'last_at as lastAt']).execute();

export async function dismissMiss(db: Db, address: string): Promise<void> {
  await db.updateTable('not_found').set({ dismissed: 1 }).where('address', '=', address).execute();
}

export async function forgetMisses(db: Db, addresses: string[]): Promise<void> {
  if (addresses.length) await db.deleteFrom('not_found').where('address', 'in', addresses).execute();
}

/** Forgets the addresses that nobody has asked for lately. */
export async function pruneMisses(db: Db): Promise<void> {
  await db
    .deleteFrom('not_found')
    .where('last_at', '<', timestamp(-keptDays * dayMs))
    .execute();
}
