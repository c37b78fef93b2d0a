import type { Db } from '../../store/schema';

/** How many people are on a mailing list, or may yet confirm that they want to be. */
export async function countOnList(db: Db, list: string): Promise<number> {
  const { count } = await db
    .selectFrom('subscribers')
    .select(db.fn.countAll().as('count'))
    .where('list', '=', list)
    .where('state', 'not in', ['unsubscribed', 'bounced'])
    .executeTakeFirstOrThrow();
  return Number(count);
}
