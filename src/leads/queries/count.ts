import { sql } from 'kysely';
import type { LeadKind } from '../../store/records';
import type { Db } from '../../store/schema';
import { filterLeads, type LeadFilter } from './filter';
import { readRepeatGroups } from './repeats';

/** With `atMost`, counting stops at that number, so the cost does not grow with the store. */
export async function countLeads(db: Db, filter: LeadFilter, atMost?: number): Promise<number> {
  const matching = filterLeads(db, filter).select(sql`1`.as('one'));
  const { count } = await db
    .selectFrom((atMost ? matching.limit(atMost) : matching).as('matching'))
    .select(db.fn.countAll().as('count'))
    .executeTakeFirstOrThrow();
  return Number(count);
}

/** Like `countLeads`, but counts a lead and its repeats as one. */
export async function countWithoutRepeats(db: Db, filter: LeadFilter, atMost: number): Promise<number> {
  const matching = filterLeads(db, filter).select('id');
  const isRepeat = sql<boolean>`exists (select 1 from repeats where lead_id = leads.id)`;
  const firsts = await matching.where(sql<boolean>`not ${isRepeat}`).limit(atMost).execute();
  const repeats = firsts.length < atMost ? await matching.where(isRepeat).execute() : [];
  if (repeats.length === 0) return firsts.length;
  const groups = await readRepeatGroups(db);
  return Math.min(atMost, new Set([...firsts, ...repeats].map(({ id }) => groups.get(id) ?? id)).size);
}

/** Counts, per destination, pending deliveries that have failed before or whose destination is paused. */
export async function countRetrying(db: Db, kinds: LeadKind[]) {
  if (kinds.length === 0) return [];
  const rows = await db
    .selectFrom('deliveries')
    .select((row) => ['destination', row.fn.countAll().as('count'), row.fn.min('queued_at').as('since')])
    .where('state', '=', 'pending')
    .where((row) =>
      row('last_error', 'is not', null).or('destination', 'in', row.selectFrom('pauses').select('pauses.destination')),
    )
    .where((row) => row(row.selectFrom('leads').select('kind').whereRef('id', '=', 'lead_id'), 'in', kinds))
    .groupBy('destination')
    .orderBy('destination')
    .execute();
  return rows.map((row) => ({ ...row, count: Number(row.count) }));
}
