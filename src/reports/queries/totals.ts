import { sql } from 'kysely';
import { campaignKey, originOf } from '../../leads/campaign-keys';
import { filterLeads } from '../../leads/queries/filter';
import { readRepeatGroups } from '../../leads/queries/repeats';
import { inPages } from '../../store/in-pages';
import type { LeadKind, Outcome } from '../../store/records';
import type { Origin } from '../../store/report-schema';
import type { Db, LeadRow, Tables } from '../../store/schema';

/** Applications and sign-ups are left out of reports, since they are never qualified or won. */
export const reportedKinds = ['lead', 'registration'] as const satisfies LeadKind[];

/** Gives the date on which a moment falls. */
type DayOf = (time: string) => string;

export interface Count extends Origin {
  day: string;
  views?: number;
  leads?: number;
  kind?: LeadKind;
  outcome?: Outcome;
}

/** Days from `from` to `to`, and the moments at which they begin and end. */
interface Period {
  from: string;
  to: string;
  since: string;
  before: string;
}

export const countedColumns = ['id', 'received_at', 'kind', 'held', 'source', 'outcome', 'in_totals'] as const;
type CountedRow = Pick<LeadRow, (typeof countedColumns)[number]>;

/** All that a report knows of a lead, stored or purged. */
type Trace = Tables['purged_leads'];

const tracesOf = (rows: CountedRow[]): Trace[] =>
  rows
    .filter(({ kind, held, in_totals }) => !held && !in_totals && reportedKinds.some((each) => each === kind))
    .map(({ id, received_at, source, kind, outcome }) => ({
      id,
      received_at,
      ...originOf(JSON.parse(source)),
      kind,
      outcome: outcome ?? 'open',
    }));

/** Call it in the transaction that deletes these leads, so that each stays in the report. */
export async function recordPurgedLeads(trx: Db, removed: CountedRow[]): Promise<void> {
  const traces = tracesOf(removed);
  if (traces.length === 0) return;
  await trx
    .insertInto('purged_leads')
    .values(traces)
    .onConflict((conflict) => conflict.column('id').doUpdateSet((row) => ({ outcome: row.ref('excluded.outcome') })))
    .execute();
}

/** Keeps the report as it is when these leads come back from a backup, although retention may have purged them since. */
export async function asLastCounted(trx: Db, leads: LeadRow[]): Promise<LeadRow[]> {
  const ids = leads.map(({ id }) => id);
  const purged = await trx.selectFrom('purged_leads').select(['id', 'outcome']).where('id', 'in', ids).execute();
  const outcomes = new Map(purged.map(({ id, outcome }) => [id, outcome]));
  // `lead_totals` has no ids, so a missing lead of a day that it covers is taken to be in it.
  const { day } = await trx.selectFrom('lead_totals').select(trx.fn.max('day').as('day')).executeTakeFirstOrThrow();
  return leads.map((lead) => {
    const outcome = outcomes.get(lead.id);
    if (outcome) return { ...lead, outcome };
    return day && lead.received_at.slice(0, 10) <= day ? { ...lead, in_totals: 1 } : lead;
  });
}

/** Without those that a restore has brought back, and that count as stored leads. */
const purgedLeads = (db: Db) =>
  db
    .selectFrom('purged_leads')
    .selectAll()
    .where(sql<boolean>`coalesce((select held + coalesce(in_totals, 0) from leads where id = purged_leads.id), 1) > 0`);

async function* eachTrace(db: Db, { since, before }: Period): AsyncGenerator<Trace[]> {
  const byTime = { key: ['received_at', 'id'], from: since } as const;
  for await (const rows of inPages(filterLeads(db, { before }).select(countedColumns), byTime)) yield tracesOf(rows);
  yield* inPages(purgedLeads(db).where('received_at', '<', before), byTime);
}

const idsPerQuery = 500;

async function tracesWithIds(db: Db, ids: string[]): Promise<Map<string, Trace>> {
  const traces = new Map<string, Trace>();
  for (let start = 0; start < ids.length; start += idsPerQuery) {
    const some = ids.slice(start, start + idsPerQuery);
    const stored = await db.selectFrom('leads').select(countedColumns).where('id', 'in', some).execute();
    const purged = await purgedLeads(db).where('id', 'in', some).execute();
    for (const trace of [...tracesOf(stored), ...purged]) traces.set(trace.id, trace);
  }
  return traces;
}

const bestFirst: Outcome[] = ['won', 'qualified', 'lost', 'open'];

/** The first of a lead and its repeats, with their best outcome. Calling one of them spam leaves the others counted. */
function asOne(traces: Trace[]): Trace[] {
  const oldestFirst = traces.toSorted((one, other) =>
    one.received_at + one.id < other.received_at + other.id ? -1 : 1,
  );
  const first = oldestFirst.find(({ outcome }) => outcome !== 'spam') ?? oldestFirst[0];
  const outcome = bestFirst.find((best) => traces.some((trace) => trace.outcome === best)) ?? 'spam';
  return first ? [{ ...first, outcome }] : [];
}

/** The leads that came in a period, each once however often it was repeated, in or out of that period. */
async function* eachLeadOnce(db: Db, period: Period): AsyncGenerator<Trace[]> {
  const groups = await readRepeatGroups(db);
  const met = new Set<string[]>();
  for await (const traces of eachTrace(db, period)) {
    for (const group of traces.map(({ id }) => groups.get(id))) if (group) met.add(group);
    yield traces.filter(({ id }) => !groups.has(id));
  }
  const members = await tracesWithIds(db, [...met].flat());
  yield [...met]
    .flatMap((group) => asOne(group.flatMap((id) => members.get(id) ?? [])))
    .filter(({ received_at }) => received_at >= period.since && received_at < period.before);
}

const viewKey = ['day', 'path', 'campaign', 'source'] as const;

/** Everything that a report adds up: page views, stored leads, and what is left of those that retention removed. */
export async function* eachCount(db: Db, period: Period, dayOf: DayOf): AsyncGenerator<Count[]> {
  const { from, to } = period;
  const views = db.selectFrom('page_views').selectAll().where('day', '<=', to);
  for await (const page of inPages(views, { key: viewKey, from })) {
    // Views that were counted before names were folded are stored as they were spelt.
    yield page.map((total) => ({ ...total, campaign: campaignKey(total.campaign) }));
  }
  for await (const traces of eachLeadOnce(db, period)) {
    yield traces.map((trace) => ({ ...trace, day: dayOf(trace.received_at), leads: 1 }));
  }
  const totals = db.selectFrom('lead_totals').selectAll().where('day', '<=', to);
  yield* inPages(totals, { key: [...viewKey, 'kind', 'outcome'], from });
}
