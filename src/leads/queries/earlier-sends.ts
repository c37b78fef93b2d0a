import { sql } from 'kysely';
import type { DeliveryState, Route } from '../../store/records';
import type { Db } from '../../store/schema';

type Outbox = 'deliveries' | 'visitor_mail';

/**
 * Copies the outbox rows that are in one of `states` to `earlier_sends`. Call this before queueing the routes again,
 * because that resets their rows.
 */
export async function archiveEarlierSends(
  trx: Db,
  outbox: Outbox,
  routes: Route[],
  states: DeliveryState[],
): Promise<void> {
  if (routes.length === 0) return;
  const columns = ['lead_id', 'destination', 'updated_at', 'state', 'attempts', 'last_error'] as const;
  const keys = routes.map(({ leadId, destination }) => sql`(${leadId}, ${destination})`);
  const finished = trx
    .selectFrom(outbox)
    .select(columns)
    .where(sql<boolean>`(lead_id, destination) in (values ${sql.join(keys)})`)
    .where('state', 'in', states);
  await trx
    .insertInto('earlier_sends')
    .columns(columns)
    .expression(finished)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export type EarlierSend = Awaited<ReturnType<typeof earlierSendsOf>>[number];

/** The result of each of a lead's deliveries and mails before it was resent, oldest first. */
export const earlierSendsOf = (db: Db, leadId: string) =>
  db
    .selectFrom('earlier_sends')
    .select(['destination', 'state', 'attempts', 'last_error as lastError', 'updated_at as updatedAt'])
    .where('lead_id', '=', leadId)
    .orderBy('updated_at')
    .execute();

/** Selects an outbox row's `attempts`, including the attempts of its earlier sends. */
export const allAttempts = (outbox: Outbox) =>
  sql<number>`cast(attempts + coalesce((
    select sum(earlier.attempts) from earlier_sends as earlier
    where earlier.lead_id = ${sql.ref(`${outbox}.lead_id`)} and earlier.destination = ${sql.ref(`${outbox}.destination`)}
  ), 0) as integer)`.as('attempts');
