import { markAnswered, setOutcome } from '../../leads/queries/update';
import { answeringOutcomes } from '../../leads/waiting';
import type { CrmRecordRow } from '../../store/crm-schema';
import type { Outcome } from '../../store/records';
import { type Db, timestamp } from '../../store/schema';
import type { CrmState } from './reading';

export interface Change extends CrmState {
  /** The earliest time that the CRM gives for work on the lead. */
  answeredAt?: string;
}

const crm = { via: 'crm' } as const;
const hourMs = 60 * 60_000;
/** The CRM's times are cut to whole seconds. */
const precisionMs = 1000;

const storedLead = (db: Db, id: string) =>
  db.selectFrom('leads').select(['outcome', 'answered_at', 'worked_at']).where('id', '=', id).executeTakeFirst();

const purgedLead = (db: Db, id: string) =>
  db.selectFrom('purged_leads').select('outcome').where('id', '=', id).executeTakeFirst();

/** What decides how often the lead is read. Undefined if neither the desk nor the report has it any more. */
export async function standingOf(db: Db, { lead_id, received_at }: CrmRecordRow) {
  const lead = await storedLead(db, lead_id);
  if (!lead && !(await purgedLead(db, lead_id))) return undefined;
  const isWaiting = lead?.answered_at === null && (lead.outcome ?? 'open') === 'open';
  return { receivedAt: received_at, isWaiting, isPurged: !lead };
}

/** Passes a change in the CRM on to the lead or, once that is purged, to what the report keeps of it. */
export async function applyChange(trx: Db, record: CrmRecordRow, change: Change): Promise<void> {
  const id = record.lead_id;
  const lead = await storedLead(trx, id);
  const current = (lead ?? (await purgedLead(trx, id)))?.outcome ?? 'open';
  const isLatest = await isLatestWord(trx, record, change, current);
  const outcome = outcomeAfter(current, record.outcome, change.outcome, isLatest);
  if (!lead) return void (await trx.updateTable('purged_leads').set({ outcome }).where('id', '=', id).execute());

  const isAnsweredByOutcome = answeringOutcomes.includes(outcome);
  const isAnswer = change.isAnswer && isLatest && !(isAnsweredByOutcome && answeringOutcomes.includes(current));
  const answeredAt = withinLifeOf(record, change.answeredAt ?? timestamp());
  const answer = async () => isAnswer && markAnswered(trx, crm, id, answeredAt);
  // The answer goes first, or an outcome would date it now. Taking an outcome away can take its answer away too.
  const isMarked = await answer();
  if (outcome === current && !isMarked) return;
  if (outcome !== current && (await setOutcome(trx, crm, id, current, outcome))) await answer();

  // Both updates count retention from now, but it runs from when the person acted in the CRM.
  const changedAt = withinLifeOf(record, change.at ?? record.read_at ?? record.received_at);
  const worked_at = lead.worked_at && lead.worked_at > changedAt ? lead.worked_at : changedAt;
  // An outcome shows that the lead was answered without saying when, so a doubtful time is kept out of the report.
  const isTimeUnknown = isMarked && isAnsweredByOutcome && !isCloseEnough(record, answeredAt);
  await trx
    .updateTable('leads')
    .set({ worked_at, ...(isTimeUnknown && { answered_at: null }) })
    .where('id', '=', id)
    .execute();
}

/** False if someone chose an outcome in the desk, or marked the lead as new, after the change in the CRM. */
async function isLatestWord(trx: Db, record: CrmRecordRow, { at }: Change, current: Outcome): Promise<boolean> {
  const { chosenAt } = await trx
    .selectFrom('lead_events')
    .select(trx.fn.max<string | null>('at').as('chosenAt'))
    .where('lead_id', '=', record.lead_id)
    .where('action', 'in', ['outcome', 'reopened'])
    .where('via', '!=', 'crm')
    .executeTakeFirstOrThrow();
  if (chosenAt && at) return Date.parse(at) + precisionMs > Date.parse(chosenAt);
  // With no times to compare, only a change that we saw happen overrules the team.
  return record.read_at !== null || (!chosenAt && current === 'open');
}

/** The CRM went from `before` to `after`, while the lead had `current`. */
function outcomeAfter(current: Outcome, before: Outcome, after: Outcome, isLatest: boolean): Outcome {
  if (current === 'qualified' && (after === 'won' || after === 'lost')) return after;
  // A record that merely lags behind the desk takes nothing away from it.
  const lags = current !== before && (after === 'open' || (after === 'qualified' && current === 'won'));
  return isLatest && !lags ? after : current;
}

/** Corrects for a difference between the CRM's clock and ours. */
function withinLifeOf({ received_at }: CrmRecordRow, time: string): string {
  const now = timestamp();
  return time < received_at ? received_at : time > now ? now : time;
}

/**
 * The real answer came between the last read and `answeredAt`. That span must be within an hour, or no longer than the
 * lead was known to have waited.
 */
function isCloseEnough({ received_at, read_at }: CrmRecordRow, answeredAt: string): boolean {
  const lastRead = Date.parse(read_at ?? received_at);
  return Date.parse(answeredAt) - lastRead <= Math.max(hourMs, lastRead - Date.parse(received_at));
}
