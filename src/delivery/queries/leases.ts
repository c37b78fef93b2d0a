import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { DeliveryState } from '../../store/records';
import { type Db, timestamp } from '../../store/schema';

export interface OutboxRow {
  table: 'deliveries' | 'visitor_mail' | 'list_mail' | 'event_mail' | 'notices';
  key:
    | { lead_id: string; destination: string }
    | { email_key: string; list: string; article?: string }
    | { channel: string; recipient: string; kind: string };
}

/** An outbox row that only one worker may send, until its lease expires. */
export interface Claim extends OutboxRow {
  token: string;
  /** Includes this attempt. */
  attempts: number;
  cutOffs: number;
  queuedAt: string;
}

export interface Settlement {
  state: DeliveryState;
  error: string | null;
  cutOffs: number;
  retryInMs?: number;
  carriedFile?: boolean;
  /** Set for a failed mail to a visitor that needs nobody's attention. */
  dismissed?: boolean;
}

/** The update that claims a row. An expired lease on the row counts as a send that was cut off. */
export const newLease = (leaseMs: number) => ({
  claim: randomUUID(),
  due_at: timestamp(leaseMs),
  updated_at: timestamp(),
  attempts: sql<number>`attempts + 1`,
  cut_offs: sql<number>`cut_offs + case when claim is null then 0 else 1 end`,
});
export const claimColumns = ['attempts', 'cut_offs as cutOffs', 'queued_at as queuedAt'] as const;

const updateRow = (db: Db, { table, key }: OutboxRow) =>
  db
    .updateTable(table)
    .where((row) => row.and(Object.entries(key).map(([name, value]) => row(sql.ref(name), '=', value))));

/** Matches nothing once the row has been erased, queued again or claimed by another worker. */
export const updateClaimed = (db: Db, claim: Claim) => updateRow(db, claim).where('claim', '=', claim.token);

export const renewLease = (db: Db, claim: Claim, leaseMs: number) =>
  updateClaimed(db, claim)
    .set({ due_at: timestamp(leaseMs), updated_at: timestamp() })
    .execute();

/** Records the result of an attempt and releases the lease. */
export async function settle(db: Db, claim: Claim, settlement: Settlement): Promise<void> {
  const { state, error, cutOffs, retryInMs, carriedFile, dismissed } = settlement;
  await updateClaimed(db, claim)
    .set({
      // A retry leaves the state alone, so that a row which was cancelled during the send stays cancelled.
      ...(state !== 'pending' && { state }),
      last_error: error,
      cut_offs: cutOffs,
      claim: null,
      due_at: timestamp(retryInMs),
      updated_at: timestamp(),
      ...(carriedFile !== undefined && { carried_file: carriedFile ? 1 : 0 }),
      ...(dismissed && { dismissed: 1 }),
    })
    .execute();
}

/** Makes a failed row pending again, for when the cause turns out to be our account and not the message. */
export const reopen = (db: Db, row: OutboxRow) =>
  updateRow(db, row).where('state', '=', 'failed').set({ state: 'pending', updated_at: timestamp() }).execute();
