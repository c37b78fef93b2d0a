import { sql } from 'kysely';
import { campaignKey, originOf } from '../../leads/campaign-keys';
import { filterLeads } from '../../leads/queries/filter';
import { readRepeatGroups } from '../../leads/queries/repeats';
import { slicesOf } from '../../lib/slices';
import { inPages } from '../../store/in-pages';
import type { LeadKind, Outcome } from '../../store/records';
import type { Origin } from '../../store/report-schema';
import type { Db, LeadRow, Tables } from '../../store/schema';

/** Applications and sign-ups are left out of reports, since they are never qualified or won. */
export const reportedKinds = ['lead', 'registration'] as const satisfies LeadKind[];

/** Returns the date on which a timestamp falls. */
type DayOf = (time: string) => string;

export interface Count extends Origin {
  day: string;
  views?: number;
  leads?: number;
  kind?: LeadKind;
  outcome?: Outcome;
}

/** The dates `from` to `to`, inclusive, and the same period as the timestamps `since` and `before`. */
interface Period {
  from: string;
  to: string;
  since: string;
  before: string;
}

export const countedColumns = ['id', 'received_at', 'kind', 'held', 'source', 'outcome', 'in_totals'] as const;
type CountedRow = Pick<LeadRow, (typeof countedColumns)[number]>;

/** The parts of a lead that reports use. They are kept after the lead is purged. */
type LeadFacts = Tables['purged_leads'];

const factsOf = (rows: CountedRow[]): LeadFacts[] =>
  rows
    .filter(({ kind, held, in_totals }) => !held && !in_totals && reportedKinds.some((each) => each === kind))
    .map(({ id, received_at, source, kind, outcome }) => ({
      id,
      received_at,
      ...originOf(JSON.parse(source)),
      kind,
      outcome: outcome ?? 'open',
    }));

/** Keeps purged leads in the report. Call this in the transaction that deletes them. */
export async function recordPurgedLeads(trx: Db, removed: CountedRow[]): Promise<void> {
  const facts = factsOf(removed);
  if (facts.length === 0) return;
  await trx
    .insertInto('purged_leads')
    .values(facts)
    .onConflict((conflict) => conflict.column('id').doUpdateSet((row) => ({ outcome: row.ref('excluded.outcome') })))
    .execute();
}

/**
 * Adjusts leads restored from a backup so that the report does not change, even if they were purged in the meantime.
 */
export async function preserveReportCounts(trx: Db, leads: LeadRow[]): Promise<LeadRow[]> {
  const ids = leads.map(({ id }) => id);
  const purged = await trx.selectFrom('purged_leads').select(['id', 'outcome']).where('id', 'in', ids).execute();
  const outcomes = new Map(purged.map(({ id, outcome }) => [id, outcome]));
  // `lead_totals` has no ids, so a restored lead from a day that it covers is assumed to be counted there already.
  const { day } = await trx.selectFrom('lead_totals').select(trx.fn.max('day').as('day')).executeTakeFirstOrThrow();
  return leads.map((lead) => {
    const outcome = outcomes.get(lead.id);
    if (outcome) return { ...lead, outcome };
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

const bestFirst: Outcome[] = ['won', 'qualified', 'lost', 'open'];

/**
 * Merges a lead and its repeats into the first of them, with their best outcome. It is spam only if all of them are.
 */
function mergeRepeats(facts: LeadFacts[]): LeadFacts[] {
  const oldestFirst = facts.toSorted((one, other) =>
    one.received_at + one.id < other.received_at + other.id ? -1 : 1,
  );
  const first = oldestFirst.find(({ outcome }) => outcome !== 'spam') ?? oldestFirst[0];
  const outcome = bestFirst.find((best) => facts.some((fact) => fact.outcome === best)) ?? 'spam';
  return first ? [{ ...first, outcome }] : [];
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

const viewKey = ['day', 'path', 'campaign', 'source'] as const;

/** Yields everything that a report adds up: page views, stored leads, and the records of purged leads. */
export async function* eachCount(db: Db, period: Period, dayOf: DayOf): AsyncGenerator<Count[]> {
  const { from, to } = period;
  const views = db.selectFrom('page_views').selectAll().where('day', '<=', to);
  for await (const page of inPages(views, { key: viewKey, from })) {
    // Older rows hold campaign names that were not normalised, so normalise them on reading.
    yield page.map((total) => ({ ...total, campaign: campaignKey(total.campaign) }));
  }
  for await (const facts of eachLeadOnce(db, period)) {
    yield facts.map((fact) => ({ ...fact, day: dayOf(fact.received_at), leads: 1 }));
  }
  const totals = db.selectFrom('lead_totals').selectAll().where('day', '<=', to);
  yield* inPages(totals, { key: [...viewKey, 'kind', 'outcome'], from });
}
