import { randomUUID } from 'node:crypto';
import type { AssignReason, LeadAction, LeadActor, Route } from '../../store/records';
import { type Db, timestamp } from '../../store/schema';

export interface NewLeadEvent {
  leadId: string;
  action: LeadAction;
  /** The colleague who got the lead, or a mail about it. */
  userId?: string | null;
  /** One of our own words, never personal data. `LeadAction` says which. */
  detail?: string;
}

export const resentEvent = ({ leadId, destination }: Route): NewLeadEvent => ({
  leadId,
  action: 'resent',
  detail: destination,
});

let sequence = 0;

/** The id sorts one process's events of the same millisecond in the order in which they happened. */
const newId = () => `${String(++sequence).padStart(12, '0')}-${randomUUID().slice(0, 8)}`;

/** Adds to the timelines of these leads. Call this in the transaction that changes them. */
export async function recordLeadEvents(trx: Db, by: LeadActor, events: NewLeadEvent[], at = timestamp()) {
  if (events.length === 0) return;
  const rows = events.map(({ leadId, action, userId = null, detail = '' }) => ({
    lead_id: leadId,
    id: newId(),
    at,
    via: by.via,
    actor_id: by.id ?? null,
    action,
    user_id: userId,
    detail,
  }));
  await trx.insertInto('lead_events').values(rows).execute();
}

/** A lead's timeline, oldest first, with the names of who acted and whom it concerned. */
export async function eventsOf(db: Db, leadId: string) {
  const routed = await db
    .selectFrom('leads')
    .innerJoin('users', 'users.id', 'routed_to')
    .select(['received_at as at', 'routed_by as detail', 'name as person'])
    .$narrowType<{ detail: AssignReason }>()
    .where('leads.id', '=', leadId)
    .execute();
  const later = await db
    .selectFrom('lead_events as event')
    .leftJoin('users as actor', 'actor.id', 'event.actor_id')
    .leftJoin('users as person', 'person.id', 'event.user_id')
    .select(['event.id', 'at', 'via', 'action', 'detail', 'actor.name as actor', 'person.name as person'])
    .where('lead_id', '=', leadId)
    .orderBy('at')
    .orderBy('event.id')
    .execute();
  const onArrival = { id: 'routed', via: 'site', action: 'assigned', actor: null } as const;
  return [...routed.map((event) => ({ ...onArrival, ...event })), ...later];
}
