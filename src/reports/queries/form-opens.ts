import { sql } from 'kysely';
import { inPages } from '../../store/in-pages';
import type { Db, Tables } from '../../store/schema';

export type OpenTotal = Tables['form_opens'];

/** No two of the totals may have the same day, form and kind. */
export async function addOpens(db: Db, totals: OpenTotal[]): Promise<void> {
  await db
    .insertInto('form_opens')
    // In one order, so that two instances cannot deadlock on each other's rows.
    .values(totals.toSorted((one, other) => (one.day + one.form < other.day + other.form ? -1 : 1)))
    .onConflict((conflict) =>
      conflict.columns(['day', 'form', 'kind']).doUpdateSet({ opens: sql`form_opens.opens + excluded.opens` }),
    )
    .execute();
}

export const eachOpenTotal = (db: Db, from: string, to: string) =>
  inPages(db.selectFrom('form_opens').selectAll().where('day', '<=', to), { key: ['day', 'form', 'kind'], from });

/** When visits and opens were first counted. A lead from before then has neither to be compared with. */
export async function countingStart(db: Db): Promise<string | null> {
  const first = await db.selectFrom('counting_starts').select('at').orderBy('at').limit(1).executeTakeFirst();
  return first?.at ?? null;
}

export async function recordCountingStart(db: Db, at: string): Promise<void> {
  const known = await countingStart(db);
  if (known && known <= at) return;
  await db
    .insertInto('counting_starts')
    .values({ at })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
