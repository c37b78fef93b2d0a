import { type SelectQueryBuilder, sql } from 'kysely';
import { emailKey } from '../../store/keys';
import type { DeliveryState, HoldReason, LeadKind, Outcome } from '../../store/records';
import { type Db, type Tables, timestamp } from '../../store/schema';
import { selectForLeads } from '../../store/select-for-leads';
import { answeringOutcomes, escalateAfterMs } from '../waiting';
import { deliveriesNeedingAttention } from './needs-attention';
import { type Search, searchConditions } from './search';

/** Every condition that is given must hold. */
export interface LeadFilter {
  id?: string;
  /** Restricts the query to these ids (a few hundred at most), so that the other conditions scan only those rows. */
  among?: string[];
  form?: string;
  /** The id of the event that the lead registered for. */
  event?: string;
  kind?: LeadKind;
  /** The lead is of one of these kinds. An empty list matches nothing. */
  kinds?: readonly LeadKind[];
  /** A held lead matches only if it is of one of these kinds. Other leads are unaffected. */
  heldKinds?: readonly LeadKind[];
  held?: boolean;
  heldReason?: HoldReason;
  /** The lead was marked as answered, or has an outcome other than spam. */
  answered?: boolean;
  /** Someone is waiting for our reply; see `isWaiting`. */
  waiting?: boolean;
  outcome?: Outcome;
  exceptOutcome?: Outcome;
  /** The owner's user id, or null for leads with no owner. */
  owner?: string | null;
  /** The lead has a delivery in one of these states. */
  states?: readonly DeliveryState[];
  /**
   * The lead has waited 20 hours for an answer. Or it has a delivery, or mail to its visitor, that failed, is
   * unconfirmed, or has been pending for an hour. Spam needs nobody's attention.
   */
  needsAttention?: boolean;
  /** ISO times in UTC. `since` is inclusive and `before` is not. */
  since?: string;
  before?: string;
  /** The sender's address, compared after normalising with `emailKey`. */
  email?: string;
  /** The domain of the sender's address, from `mailDomainOf`. */
  domain?: string;
  /** Built by `searchFor`. */
  search?: Search;
}

/** A literal because, with a bound parameter, the database would not use the partial index. */
export const registration = sql.lit('registration' as const);

const outcome = sql<Outcome>`coalesce(outcome, 'open')`;
const isOfKind = (kinds: readonly LeadKind[]) => sql<boolean>`kind in (${sql.join(['', ...kinds])})`;
const hasAnswer = sql<boolean>`(answered_at is not null or ${outcome} in (${sql.join(answeringOutcomes)}))`;
const hasNoAnswer = sql<boolean>`answered_at is null and ${outcome} not in (${sql.join(answeringOutcomes)})`;
const isWaiting = sql<boolean>`held = 0 and answered_at is null and ${outcome} = 'open' and kind != 'subscription'`;

/** The sales leads that have waited 20 hours for an answer. */
export const overdueLeads = (): LeadFilter => ({ kind: 'lead', waiting: true, before: timestamp(-escalateAfterMs) });

export function filterLeads(db: Db, filter: LeadFilter): SelectQueryBuilder<Tables, 'leads', object> {
  const { among } = filter;
  let query = selectForLeads(db, 'leads', 'id', among);
  if (filter.id !== undefined) query = query.where('id', '=', filter.id);
  if (filter.form) query = query.where('form', '=', filter.form);
  if (filter.event) {
    const revisions = db.selectFrom('form_revisions').select('id').where('event_id', '=', filter.event);
    query = query.where('kind', '=', registration).where('form_revision', 'in', revisions);
  }
  if (filter.kind) query = query.where('kind', '=', filter.kind);
  if (filter.kinds) query = query.where(isOfKind(filter.kinds));
  if (filter.heldKinds) query = query.where(sql<boolean>`(held = 0 or ${isOfKind(filter.heldKinds)})`);
  if (filter.held !== undefined) query = query.where('held', '=', filter.held ? 1 : 0);
  if (filter.heldReason)
    query = query.where('held', '=', 1).where(sql`coalesce(held_reason, 'trap')`, '=', filter.heldReason);
  if (filter.answered !== undefined) query = query.where(filter.answered ? hasAnswer : hasNoAnswer);
  if (filter.waiting) query = query.where(isWaiting);
  if (filter.outcome) query = query.where(outcome, '=', filter.outcome);
  if (filter.exceptOutcome) query = query.where(outcome, '!=', filter.exceptOutcome);
  // SQLite would walk every lead that the owner ever had. An expression leaves it the far smaller index of unanswered ones.
  const owner = filter.waiting ? sql`(owner_id || '')` : sql`owner_id`;
  if (filter.owner !== undefined) query = query.where(owner, filter.owner === null ? 'is' : '=', filter.owner);
  if (filter.since) query = query.where('received_at', '>=', filter.since);
  if (filter.before) query = query.where('received_at', '<', filter.before);
  if (filter.email !== undefined) query = query.where('email_key', '=', emailKey(filter.email));
  if (filter.domain !== undefined) query = query.where('mail_domain', '=', filter.domain);
  if (filter.states) {
    const inStates = selectForLeads(db, 'deliveries', 'lead_id', among).where('state', 'in', filter.states);
    query = query.where('id', 'in', inStates.select('lead_id'));
  }
  if (filter.needsAttention) {
    const overdue = filterLeads(db, { among, kinds: filter.kinds, ...overdueLeads() }).select('id as lead_id');
    query = query
      .where('id', 'in', deliveriesNeedingAttention(db, among).select('lead_id').unionAll(overdue))
      .where(outcome, '!=', 'spam');
  }
  const notes = selectForLeads(db, 'notes', 'lead_id', among);
  for (const condition of filter.search ? searchConditions(filter.search, notes) : []) query = query.where(condition);
  return query;
}
