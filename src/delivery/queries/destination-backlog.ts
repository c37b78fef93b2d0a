import type { Db } from '../../store/schema';
import { outboxOf } from './outbox';

export interface Backlog {
  pending: number;
  /** How many of the pending ones failed their last attempt. */
  retrying: number;
  failed: number;
  unconfirmed: number;
  oldestPendingAt: string | null;
  lastDeliveredAt: string | null;
  /** The latest error among undelivered leads. It may name the person: show it, never log it. */
  lastError: { leadId: string; text: string; at: string } | null;
}

const undelivered = ['pending', 'failed', 'unconfirmed'] as const;

/** Reads only the undelivered rows and the latest delivered one, so the cost does not grow with the database. */
export async function backlogOf(db: Db, destination: string): Promise<Backlog> {
  const outbox = outboxOf(destination);
  const all = db.selectFrom(outbox).where('destination', '=', destination);
  const open = all
    .where('state', 'in', undelivered)
    .$if(outbox === 'visitor_mail', (query) => query.where('dismissed', '=', 0));

  const groups = await open
    .select(({ fn }) => [
      'state',
      fn.countAll().as('count'),
      fn.count('last_error').as('errors'),
      fn.min('queued_at').as('oldest'),
    ])
    .groupBy('state')
    .execute();
  const [pending, failed, unconfirmed] = undelivered.map((state) => groups.find((group) => group.state === state));
  const lastError = await open
    .select(['lead_id as leadId', 'last_error as text', 'updated_at as at'])
    .where('last_error', 'is not', null)
    .$narrowType<{ text: string }>()
    .orderBy('updated_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  const lastDelivered = await all
    .select('updated_at')
    .where('state', '=', 'delivered')
    .orderBy('due_at', 'desc')
    .limit(1)
    .executeTakeFirst();

  return {
    pending: Number(pending?.count ?? 0),
    retrying: Number(pending?.errors ?? 0),
    failed: Number(failed?.count ?? 0),
    unconfirmed: Number(unconfirmed?.count ?? 0),
    oldestPendingAt: pending?.oldest ?? null,
    lastDeliveredAt: lastDelivered?.updated_at ?? null,
    lastError: lastError ?? null,
  };
}
