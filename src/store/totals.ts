import { sql } from 'kysely';
import { campaignKey, originOf } from './campaign-keys';
import { inPages } from './in-pages';
import { filterLeads } from './lead-filter';
import type { LeadKind, Outcome } from './records';
import type { Origin } from './report-schema';
import type { Db, LeadRow, Tables } from './schema';

/** Applications and sign-ups are left out of reports, since they are never qualified or won. */
export const reportedKinds = ['lead', 'registration'] as const satisfies LeadKind[];

/** Gives the date on which a moment falls. */
export type DayOf = (time: string) => string;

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

export const countedColumns = ['received_at', 'kind', 'held', 'source', 'outcome', 'in_totals'] as const;
type CountedRow = Pick<LeadRow, (typeof countedColumns)[number]>;

const isCounted = ({ kind, held, in_totals }: CountedRow) =>
  !held && !in_totals && reportedKinds.some((each) => each === kind);

const countOf = ({ received_at, source, kind, outcome }: CountedRow, dayOf: DayOf): Tables['lead_totals'] => ({
  day: dayOf(received_at),
  ...originOf(JSON.parse(source)),
  kind,
  outcome: outcome ?? 'open',
  leads: 1,
});

const viewKey = ['day', 'path', 'campaign', 'source'] as const;
const leadKey = [...viewKey, 'kind', 'outcome'] as const;

/** Call it in the transaction that deletes these leads, so that each is counted once. */
export async function keepInTotals(trx: Db, removed: CountedRow[], dayOf: DayOf): Promise<void> {
  const totals = new Map<string, Tables['lead_totals']>();
  for (const count of removed.filter(isCounted).map((row) => countOf(row, dayOf))) {
    const key = JSON.stringify(count);
    totals.set(key, { ...count, leads: 1 + (totals.get(key)?.leads ?? 0) });
  }
  if (totals.size === 0) return;
  // In one order, or two instances could each wait for the other's row.
  const rows = [...totals].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, total]) => total);
  await trx
    .insertInto('lead_totals')
    .values(rows)
    .onConflict((conflict) => conflict.columns(leadKey).doUpdateSet({ leads: sql`lead_totals.leads + excluded.leads` }))
    .execute();
}

/** The last day of which retention has removed a lead, or an empty text. */
export async function lastTotalledDay(db: Db): Promise<string> {
  const { day } = await db.selectFrom('lead_totals').select(db.fn.max('day').as('day')).executeTakeFirstOrThrow();
  return day ?? '';
}

/** Everything that a report adds up: page views, stored leads, and the totals of those that retention removed. */
export async function* eachCount(db: Db, { from, to, since, before }: Period, dayOf: DayOf): AsyncGenerator<Count[]> {
  const views = db.selectFrom('page_views').selectAll().where('day', '>=', from).where('day', '<=', to);
  for await (const page of inPages(views, viewKey)) {
    // Views that were counted before names were folded are stored as they were spelt.
    yield page.map((total) => ({ ...total, campaign: campaignKey(total.campaign) }));
  }
  const stored = filterLeads(db, { since, before }).select([...countedColumns, 'id']);
  for await (const page of inPages(stored, ['received_at', 'id'])) {
    yield page.filter(isCounted).map((row) => countOf(row, dayOf));
  }
  yield* inPages(db.selectFrom('lead_totals').selectAll().where('day', '>=', from).where('day', '<=', to), leadKey);
}
