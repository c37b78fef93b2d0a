import { sql } from 'kysely';
import { campaignKey } from '../../leads/campaign-keys';
import { filterLeads } from '../../leads/queries/filter';
import { readRepeatGroups } from '../../leads/queries/repeats';
import { slicesOf } from '../../lib/slices';
import { addDays, daysIn, startOfDay } from '../../lib/time-zones';
import { inPages } from '../../store/in-pages';
import type { LeadKind, Outcome } from '../../store/records';
import type { Origin } from '../../store/report-schema';
import type { Db, LeadRow } from '../../store/schema';
import { type CountedRow, countedColumns, factsOf, type LeadFacts, mergeRepeats } from './lead-facts';

export { countedColumns };

export interface Count extends Origin {
  day: string;
  views?: number;
  visits?: number;
  leads?: number;
  kind?: LeadKind;
  outcome?: Outcome;
  /** The lead itself, unless this is a total. */
  lead?: LeadFacts;
}

/** The dates `from` to `to` in `zone`, inclusive, and the same period as the timestamps `since` and `before`. */
interface Period {
  from: string;
  to: string;
  zone: string;
  since: string;
  before: string;
}

/** A restored lead may be purged a second time, with more known of it than at the first. */
const renewed = ['outcome', 'landing_page', 'form', 'owner_id', 'answered_at', 'waiting'] as const;

/** Keeps purged leads in the report. Call this in the transaction that deletes them. */
export async function recordPurgedLeads(trx: Db, removed: CountedRow[]): Promise<void> {
  const facts = factsOf(removed);
  if (facts.length === 0) return;
  await trx
    .insertInto('purged_leads')
    .values(facts)
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet((row) => Object.fromEntries(renewed.map((name) => [name, row.ref(`excluded.${name}`)]))),
    )
    .execute();
}

/**
 * Adjusts leads restored from a backup so that the report does not change, even if they were purged in the meantime.
 */
export async function preserveReportCounts(trx: Db, leads: LeadRow[]): Promise<LeadRow[]> {
  const ids = leads.map(({ id }) => id);
  const purged = await trx.selectFrom('purged_leads').selectAll().where('id', 'in', ids).execute();
  const purgedById = new Map(purged.map((facts) => [facts.id, facts]));
  // `lead_totals` has no ids, so a restored lead from a day that it covers is assumed to be counted there already.
  const { day } = await trx.selectFrom('lead_totals').select(trx.fn.max('day').as('day')).executeTakeFirstOrThrow();
  return leads.map((lead) => {
    const facts = purgedById.get(lead.id);
    if (facts) {
      const { form, outcome, owner_id, answered_at } = facts;
      // An earlier release kept no form, and no owner or answer either.
      return { ...lead, outcome, ...(form && { owner_id, answered_at }) };
    }
    return day && lead.received_at.slice(0, 10) <= day ? { ...lead, in_totals: 1 } : lead;
  });
}

/** Purged leads, except those that were restored from a backup and are now counted as stored leads. */
const purgedLeads = (db: Db) =>
  db
    .selectFrom('purged_leads')
    .selectAll()
    .where(sql<boolean>`coalesce((select held + coalesce(in_totals, 0) from leads where id = purged_leads.id), 1) > 0`);

async function* eachFactsPage(db: Db, { since, before }: Period): AsyncGenerator<LeadFacts[]> {
  const byTime = { key: ['received_at', 'id'], from: since } as const;
  for await (const rows of inPages(filterLeads(db, { before }).select(countedColumns), byTime)) yield factsOf(rows);
  yield* inPages(purgedLeads(db).where('received_at', '<', before), byTime);
}

const idsPerQuery = 500;

async function factsById(db: Db, ids: string[]): Promise<Map<string, LeadFacts>> {
  const facts = new Map<string, LeadFacts>();
  for (const batch of slicesOf(ids, idsPerQuery)) {
    const stored = await db.selectFrom('leads').select(countedColumns).where('id', 'in', batch).execute();
    const purged = await purgedLeads(db).where('id', 'in', batch).execute();
    for (const fact of [...factsOf(stored), ...purged]) facts.set(fact.id, fact);
  }
  return facts;
}

/** Yields the leads that arrived in a period. A group of repeats counts once, in the period of its first lead. */
async function* eachLeadOnce(db: Db, period: Period): AsyncGenerator<LeadFacts[]> {
  const groups = await readRepeatGroups(db);
  const groupsInPeriod = new Set<string[]>();
  for await (const facts of eachFactsPage(db, period)) {
    for (const group of facts.map(({ id }) => groups.get(id))) if (group) groupsInPeriod.add(group);
    yield facts.filter(({ id }) => !groups.has(id));
  }
  const members = await factsById(db, [...groupsInPeriod].flat());
  yield [...groupsInPeriod]
    .flatMap((group) => mergeRepeats(group.flatMap((id) => members.get(id) ?? [])))
    .filter(({ received_at }) => received_at >= period.since && received_at < period.before);
}

/** Gives the date of a timestamp. A look-up in the zone is slow, and leads come in order, so the last day is kept. */
function orderedDaysIn(zone: string): (time: string) => string {
  const dayOf = daysIn(zone);
  let last = { day: '', from: '', before: '' };
  return (time) => {
    if (time < last.from || time >= last.before) {
      const day = dayOf(time);
      last = { day, from: time, before: startOfDay(addDays(day, 1), zone) };
    }
    return last.day;
  };
}

const viewKey = ['day', 'path', 'campaign', 'source'] as const;

/** Yields everything that a report adds up: page views, stored leads, and the records of purged leads. */
export async function* eachCount(db: Db, period: Period): AsyncGenerator<Count[]> {
  const { from, to, zone } = period;
  const dayOf = orderedDaysIn(zone);
  const views = db.selectFrom('page_views').selectAll().where('day', '<=', to);
  for await (const page of inPages(views, { key: viewKey, from })) {
    // Older rows hold campaign names that were not normalised, so normalise them on reading.
    yield page.map((total) => ({ ...total, campaign: campaignKey(total.campaign) }));
  }
  for await (const facts of eachLeadOnce(db, period)) {
    yield facts.map((lead) => {
      const { path, campaign, source, kind, outcome } = lead;
      return { day: dayOf(lead.received_at), path, campaign, source, kind, outcome, leads: 1, lead };
    });
  }
  const totals = db.selectFrom('lead_totals').selectAll().where('day', '<=', to);
  yield* inPages(totals, { key: [...viewKey, 'kind', 'outcome'], from });
}
