import { sql } from 'kysely';
import { emailKey } from '../../store/keys';
import type { DeliveryState, HoldReason, LeadKind, Outcome } from '../../store/records';
import type { Db } from '../../store/schema';
import { selectForLeads } from '../../store/select-for-leads';
import { deliveriesNeedingAttention } from './needs-attention';
import { type Search, searchConditions } from './search';

/** Every condition that is given must hold. */
export interface LeadFilter {
  id?: string;
  /** Restricts the query to these ids (a few hundred at most), so that the other conditions scan only those rows. */
  among?: string[];
  form?: string;
  kind?: LeadKind;
  /** The lead is of one of these kinds. An empty list matches nothing. */
  kinds?: readonly LeadKind[];
  /** A held lead matches only if it is of one of these kinds. Other leads are unaffected. */
  heldKinds?: readonly LeadKind[];
  held?: boolean;
  heldReason?: HoldReason;
  answered?: boolean;
  /** The lead is neither answered nor marked as spam. */
  awaited?: boolean;
  outcome?: Outcome;
  /** The owner's user id, or null for leads with no owner. */
  owner?: string | null;
  /** The lead has a delivery in one of these states. */
  states?: readonly DeliveryState[];
  /** The lead has a delivery, or mail to its visitor, that failed, is unconfirmed, or has been pending for an hour. */
  needsAttention?: boolean;
  /** ISO times in UTC. `since` is inclusive and `before` is not. */
  since?: string;
  before?: string;
  /** The sender's address, compared after normalising with `emailKey`. */
  email?: string;
  /** Built by `searchFor`. */
  search?: Search;
}

const outcome = sql<Outcome>`coalesce(outcome, 'open')`;
const isOfKind = (kinds: readonly LeadKind[]) => sql<boolean>`kind in (${sql.join(['', ...kinds])})`;

export function filterLeads(db: Db, filter: LeadFilter) {
  const { among } = filter;
  let query = selectForLeads(db, 'leads', 'id', among);
  if (filter.id !== undefined) query = query.where('id', '=', filter.id);
  if (filter.form) query = query.where('form', '=', filter.form);
  if (filter.kind) query = query.where('kind', '=', filter.kind);
  if (filter.kinds) query = query.where(isOfKind(filter.kinds));
  if (filter.heldKinds) query = query.where(sql<boolean>`(held = 0 or ${isOfKind(filter.heldKinds)})`);
  if (filter.held !== undefined) query = query.where('held', '=', filter.held ? 1 : 0);
  if (filter.heldReason)
    query = query.where('held', '=', 1).where(sql`coalesce(held_reason, 'trap')`, '=', filter.heldReason);
  if (filter.answered !== undefined) query = query.where('answered_at', filter.answered ? 'is not' : 'is', null);
  if (filter.awaited) query = query.where('answered_at', 'is', null).where(outcome, '!=', 'spam');
  if (filter.outcome) query = query.where(outcome, '=', filter.outcome);
  if (filter.owner !== undefined) query = query.where('owner_id', filter.owner === null ? 'is' : '=', filter.owner);
  if (filter.since) query = query.where('received_at', '>=', filter.since);
  if (filter.before) query = query.where('received_at', '<', filter.before);
  if (filter.email !== undefined) query = query.where('email_key', '=', emailKey(filter.email));
  if (filter.states) {
    const inStates = selectForLeads(db, 'deliveries', 'lead_id', among).where('state', 'in', filter.states);
    query = query.where('id', 'in', inStates.select('lead_id'));
  }
  if (filter.needsAttention) query = query.where('id', 'in', deliveriesNeedingAttention(db, among).select('lead_id'));
  const notes = selectForLeads(db, 'notes', 'lead_id', among);
  for (const condition of filter.search ? searchConditions(filter.search, notes) : []) query = query.where(condition);
  return query;
}
