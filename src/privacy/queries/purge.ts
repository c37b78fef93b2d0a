import { type ExpressionBuilder, sql } from 'kysely';
import { retainedSignUps } from '../../audience/queries/subscribers';
import { answeringOutcomes } from '../../leads/waiting';
import { countedColumns, recordPurgedLeads } from '../../reports/queries/totals';
import { paced } from '../../store/pacing';
import type { Db, Tables } from '../../store/schema';

interface PurgeRule {
  /** A lead has expired if it arrived, and was last worked on, before this time. */
  before: string;
  /** Replaces `before` for a qualified lead. */
  qualifiedBefore: string;
  /** Destinations that only get a notice, and so keep no copy of the lead. */
  noticeOnly: string[];
  /** Events that have not ended. Their registrants are kept, because a reminder or a change must still reach them. */
  comingEvents: string[];
}

const leadsPerStep = 200;

/** Deletes expired leads that have been dealt with, in short transactions. Returns the number deleted. */
export async function purgeLeads(db: Db, rule: PurgeRule, signal?: AbortSignal): Promise<number> {
  let purged = 0;
  let after = { received_at: '', id: '' };
  while (!signal?.aborted) {
    const page = await db
      .selectFrom('leads')
      .select(['received_at', 'id'])
      .where('received_at', '<', rule.before)
      .where(sql`(received_at, id)`, '>', sql`(${after.received_at}, ${after.id})`)
      .orderBy('received_at')
      .orderBy('id')
      .limit(leadsPerStep)
      .execute();
    const last = page.at(-1);
    if (!last) break;
    after = last;

    // The conditions are checked in the delete itself, so that a lead resent or released a moment ago is kept.
    const ids = page.map(({ id }) => id);
    const purgeStep = async (trx: Db) => {
      const removed = await trx
        .deleteFrom('leads')
        .where('id', 'in', ids)
        .where('id', 'not in', retainedSignUps(trx).where('lead_id', 'in', ids))
        .where((lead) => hasExpired(lead, rule))
        .where((lead) => isDealtWith(lead, rule))
        .where((lead) => lead.not(awaitsEvent(lead, rule)))
        .returning(countedColumns)
        .execute();
      await recordPurgedLeads(trx, removed);
      return removed.length;
    };
    purged += await paced(() => db.transaction().execute(purgeStep));
  }
  return purged;
}

function hasExpired(lead: ExpressionBuilder<Tables, 'leads'>, { before, qualifiedBefore }: PurgeRule) {
  const limit = sql<string>`case when outcome = 'qualified' then ${qualifiedBefore} else ${before} end`;
  const times = ['received_at', 'answered_at', 'released_at', 'worked_at'] as const;
  const laterNotes = lead
    .selectFrom('notes')
    .select('lead_id')
    .whereRef('lead_id', '=', 'leads.id')
    .where('written_at', '>=', limit);
  return lead.and([
    ...times.map((time) => lead(time, 'is', null).or(time, '<', limit)),
    lead.not(lead.exists(laterNotes)),
  ]);
}

function awaitsEvent(lead: ExpressionBuilder<Tables, 'leads'>, { comingEvents }: PurgeRule) {
  const revision = lead.selectFrom('form_revisions').select('id').whereRef('id', '=', 'leads.form_revision');
  return comingEvents.length > 0 ? lead.exists(revision.where('event_id', 'in', comingEvents)) : lead.lit(false);
}

/** A lead is dealt with once someone has answered it, or a destination has a full copy, including any resume. */
function isDealtWith(lead: ExpressionBuilder<Tables, 'leads'>, { noticeOnly }: PurgeRule) {
  const { and, or, not, exists } = lead;
  const deliveries = lead.selectFrom('deliveries').select('lead_id').whereRef('lead_id', '=', 'leads.id');
  const hasCopyElsewhere = and([
    exists(deliveries.where('destination', 'not in', noticeOnly)),
    not(exists(deliveries.where('state', '!=', 'delivered'))),
    or([lead('resume_name', 'is', null), exists(deliveries.where('carried_file', '=', 1))]),
  ]);
  return or([lead('answered_at', 'is not', null), lead('outcome', 'in', answeringOutcomes), hasCopyElsewhere]);
}

export async function countLeadsBefore(db: Db, before: string): Promise<number> {
  const { count } = await db
    .selectFrom('leads')
    .select(({ fn }) => fn.countAll().as('count'))
    .where('received_at', '<', before)
    .executeTakeFirstOrThrow();
  return Number(count);
}
