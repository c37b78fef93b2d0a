import { originOf, pageKey } from '../../leads/campaign-keys';
import type { LeadKind, Outcome } from '../../store/records';
import type { LeadRow, Tables } from '../../store/schema';

/** Applications and sign-ups are left out of reports, since they are never qualified or won. */
export const reportedKinds = ['lead', 'registration'] as const satisfies LeadKind[];
export const isReported = (kind: LeadKind) => reportedKinds.some((each) => each === kind);

export const countedColumns = [
  'id',
  'received_at',
  'kind',
  'form',
  'held',
  'source',
  'outcome',
  'owner_id',
  'answered_at',
  'in_totals',
] as const;
export type CountedRow = Pick<LeadRow, (typeof countedColumns)[number]>;

/** The parts of a lead that reports use. They are kept after the lead is purged. */
export type LeadFacts = Tables['purged_leads'];

export const factsOf = (rows: CountedRow[]): LeadFacts[] =>
  rows
    .filter(({ kind, held, in_totals }) => !held && !in_totals && isReported(kind))
    .flatMap((row): LeadFacts | [] => {
      const visit = JSON.parse(row.source);
      if (visit.test) return [];
      const { path, campaign, source } = originOf(visit);
      const outcome = row.outcome ?? 'open';
      return {
        id: row.id,
        received_at: row.received_at,
        path,
        campaign,
        source,
        landing_page: pageKey(visit.landingPage),
        form: row.form,
        kind: row.kind,
        outcome,
        owner_id: row.owner_id ?? null,
        answered_at: row.answered_at,
        waiting: !row.answered_at && outcome === 'open' ? 1 : 0,
      };
    });

const bestFirst: Outcome[] = ['won', 'qualified', 'lost', 'open'];

/**
 * Merges a lead and its repeats into the first of them, with their best outcome and their earliest answer. It is spam
 * only if all of them are.
 */
export function mergeRepeats(facts: LeadFacts[]): LeadFacts[] {
  const oldestFirst = facts.toSorted((one, other) =>
    one.received_at + one.id < other.received_at + other.id ? -1 : 1,
  );
  const genuine = oldestFirst.filter(({ outcome }) => outcome !== 'spam');
  const [first] = genuine;
  if (!first) return oldestFirst.slice(0, 1);
  const [answered_at = null] = genuine.flatMap((fact) => fact.answered_at ?? []).sort();
  const owned = genuine.filter(({ owner_id }) => owner_id);
  return [
    {
      ...first,
      outcome: bestFirst.find((best) => genuine.some(({ outcome }) => outcome === best)) ?? first.outcome,
      owner_id: (owned.find((fact) => fact.answered_at === answered_at) ?? owned[0] ?? first).owner_id,
      answered_at,
      waiting: genuine.every(({ waiting }) => waiting) ? 1 : 0,
    },
  ];
}
