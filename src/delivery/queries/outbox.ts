import { sql } from 'kysely';
import type { RemoteRecord, Route } from '../../store/records';
import { clockSlackMs, type Db, dueNow, timestamp } from '../../store/schema';
import type { Store } from '../../store/store';
import { type Claim, claimColumns, newLease, updateClaimed } from './leases';
import { isVisitorMail } from './visitor-mail';

export type DeliveryClaim = Claim & Route;

/** Mail to visitors is claimed and settled like any delivery, but has its own table. */
export const outboxOf = (destination: string) => (isVisitorMail(destination) ? 'visitor_mail' : 'deliveries');

/**
 * Makes each delivery pending and due now. A finished delivery is reset; a pending one keeps its age and last error.
 */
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

/** Reads these leads' deliveries, and locks them so that no worker can claim one until the transaction ends. */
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
  /** Claims that the caller is still sending. Their leases may have expired during a database outage. */
  underWay?: Item[];
  /** A probe takes the least-tried delivery, because the others may keep failing for reasons of their own. */
  isProbe?: boolean;
}

/** Claims the deliveries that have been due longest. */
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

  // The CTE is materialised because PostgreSQL may run a plain subquery more than once, and so exceed the limit.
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

/** Reads the progress that a sender saved on earlier attempts. A resend does not clear it. */
export async function readProgress(db: Db, { leadId, destination, queuedAt }: DeliveryClaim) {
  const row = await db
    .selectFrom('deliveries')
    .select('progress')
    .where('lead_id', '=', leadId)
    .where('destination', '=', destination)
    .executeTakeFirst();
  if (!row?.progress) return undefined;
  const { queuedAt: savedForQueuedAt, ...progress } = JSON.parse(row.progress);
  return { progress, isResend: savedForQueuedAt !== queuedAt };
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

/** Counts the sends in the last `ms` that arrived or may have arrived. The destinations must share an outbox table. */
export async function countSentWithin(
  db: Db,
  destinations: readonly [string, ...string[]],
  ms: number,
): Promise<number> {
  // A finished delivery's `due_at` is the time it finished, and unlike `updated_at` that column has an index.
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

/** Makes every waiting retry due now, for when a destination has been fixed. */
export async function hastenDeliveries(db: Db, destination: string): Promise<void> {
  await updateWaiting(db, destination).set({ due_at: timestamp() }).where('claim', 'is', null).execute();
}

/** After the system clock is set back, moves timestamps that lie in the future to now. Leases restart in full. */
export async function undoClockJump(db: Db, destination: string, leaseMs: number): Promise<void> {
  const [now, ahead] = [timestamp(), timestamp(clockSlackMs)];
  await updateWaiting(db, destination)
    .set({
      due_at: sql`case when claim is null then ${now} else ${timestamp(leaseMs)} end`,
      queued_at: sql`case when queued_at > ${now} then ${now} else queued_at end`,
      updated_at: now,
    })
    .where('updated_at', '>', ahead)
    .execute();
}

const updateWaiting = (db: Db, destination: string) =>
  db
    .updateTable(outboxOf(destination))
    .where('state', '=', 'pending')
    .where('destination', '=', destination)
    .where('due_at', '>', timestamp());
