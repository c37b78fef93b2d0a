import { sql } from 'kysely';
import type { RemoteRecord, Route } from '../../store/records';
import { clockSlackMs, type Db, dueNow, timestamp } from '../../store/schema';
import type { Store } from '../../store/store';
import { type Claim, claimColumns, newLease, updateClaimed } from './leases';
import { isVisitorMail } from './visitor-mail';

export type DeliveryClaim = Claim & Route;

/** Mail to visitors is claimed and settled like any delivery, from a table of its own. */
export const outboxOf = (destination: string) => (isVisitorMail(destination) ? 'visitor_mail' : 'deliveries');

/** Makes each delivery pending and due now. One that has ended starts afresh; a pending one keeps its age and error. */
export async function queueDeliveries(db: Db, routes: Route[]): Promise<void> {
  if (routes.length === 0) return;
  const fresh = dueNow();
  const unlessPending = <T>(column: string, value: T) =>
    sql<T>`case when deliveries.state = 'pending' then ${sql.ref(`deliveries.${column}`)} else ${value} end`;
  await db
    .insertInto('deliveries')
    .values(routes.map(({ leadId, destination }) => ({ lead_id: leadId, destination, ...fresh })))
    .onConflict((conflict) =>
      conflict.columns(['lead_id', 'destination']).doUpdateSet({
        ...fresh,
        claim: null,
        queued_at: unlessPending('queued_at', fresh.queued_at),
        attempts: unlessPending('attempts', 0),
        cut_offs: unlessPending('cut_offs', 0),
        last_error: unlessPending('last_error', null),
      }),
    )
    .execute();
}

/** The deliveries of these leads as they stand, kept from every worker until the transaction ends. */
export const lockDeliveries = ({ engine }: Store, trx: Db, leadIds: string[]) =>
  trx
    .selectFrom('deliveries')
    .select(['lead_id as leadId', 'destination', 'state', 'claim', 'updated_at as updatedAt'])
    .where('lead_id', 'in', leadIds)
    .$if(engine === 'postgres', (query) => query.forUpdate())
    .execute();

export interface ClaimRequest<Item = DeliveryClaim> {
  limit: number;
  leaseMs: number;
  /** Leads that the caller is still sending, and whose leases it could not renew while the store was down. */
  underWay?: Item[];
  /** During a pause the least tried goes first, because the others may be refused for faults of their own. */
  isProbe?: boolean;
}

/** Takes the deliveries that have been due longest. A lease that ran out counts as a send that was cut off. */
export async function claimDue(
  store: Store,
  destination: string,
  { limit, leaseMs, underWay = [], isProbe = false }: ClaimRequest,
): Promise<DeliveryClaim[]> {
  const table = outboxOf(destination);
  const lease = newLease(leaseMs);
  const stillSending = underWay.map(({ leadId }) => leadId);
  const due = store.db
    .selectFrom(table)
    .select('lead_id')
    .where('state', '=', 'pending')
    .where('destination', '=', destination)
    .where('due_at', '<=', timestamp())
    .$if(underWay.length > 0, (query) => query.where('lead_id', 'not in', stillSending))
    .$if(isProbe, (query) => query.orderBy('attempts'))
    .orderBy('due_at')
    .limit(limit)
    .$if(store.engine === 'postgres', (query) => query.forUpdate().skipLocked());

  // Materialised, because PostgreSQL may run a plain subquery more than once and so pass the limit.
  const rows = await store.db
    .with(
      (cte) => cte('due').materialized(),
      () => due,
    )
    .updateTable(table)
    .set(lease)
    .where('destination', '=', destination)
    .where('lead_id', 'in', (query) => query.selectFrom('due').select('due.lead_id'))
    .returning(['lead_id as leadId', ...claimColumns])
    .execute();
  return rows.map((row) => ({
    ...row,
    destination,
    table,
    key: { lead_id: row.leadId, destination },
    token: lease.claim,
  }));
}

/** What a sender noted on earlier attempts. It outlives a resend. */
export async function readProgress(db: Db, { leadId, destination, queuedAt }: DeliveryClaim) {
  const row = await db
    .selectFrom('deliveries')
    .select('progress')
    .where('lead_id', '=', leadId)
    .where('destination', '=', destination)
    .executeTakeFirst();
  if (!row?.progress) return undefined;
  const { queuedAt: notedFor, ...progress } = JSON.parse(row.progress);
  return { progress, isResend: notedFor !== queuedAt };
}

export async function saveProgress(
  db: Db,
  claim: DeliveryClaim,
  progress: object,
  record?: RemoteRecord,
): Promise<void> {
  await updateClaimed(db, claim)
    .set({
      progress: JSON.stringify({ ...progress, queuedAt: claim.queuedAt }),
      record_id: record?.id,
      record_url: record?.url,
    })
    .execute();
}

/** How many sends have lately arrived, or may have. The destinations must share an outbox. */
export async function countSentWithin(
  db: Db,
  destinations: readonly [string, ...string[]],
  ms: number,
): Promise<number> {
  // An ended delivery's `due_at` is when it ended, and unlike `updated_at` it has an index.
  const { count } = await db
    .selectFrom(outboxOf(destinations[0]))
    .select(db.fn.countAll().as('count'))
    .where('state', 'in', ['delivered', 'unconfirmed'])
    .where('destination', 'in', destinations)
    .where('due_at', '>', timestamp(-ms))
    .where('due_at', '<', timestamp(clockSlackMs))
    .executeTakeFirstOrThrow();
  return Number(count);
}

/** Ends the wait of every delivery to a destination that has been mended. */
export async function hastenDeliveries(db: Db, destination: string): Promise<void> {
  await waiting(db, destination).set({ due_at: timestamp() }).where('claim', 'is', null).execute();
}

/** After the clock was set back, brings what it dated ahead to the present. A lease gets its full time again. */
export async function undoClockJump(db: Db, destination: string, leaseMs: number): Promise<void> {
  const [now, ahead] = [timestamp(), timestamp(clockSlackMs)];
  await waiting(db, destination)
    .set({
      due_at: sql`case when claim is null then ${now} else ${timestamp(leaseMs)} end`,
      queued_at: sql`case when queued_at > ${now} then ${now} else queued_at end`,
      updated_at: now,
    })
    .where('updated_at', '>', ahead)
    .execute();
}

const waiting = (db: Db, destination: string) =>
  db
    .updateTable(outboxOf(destination))
    .where('state', '=', 'pending')
    .where('destination', '=', destination)
    .where('due_at', '>', timestamp());
