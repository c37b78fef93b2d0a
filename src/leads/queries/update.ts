import { sql, type UpdateQueryBuilder, type UpdateResult } from 'kysely';
import type { Outcome, Route } from '../../store/records';
import { type Db, type Tables, timestamp } from '../../store/schema';

/**
 * The updates in this file use optimistic concurrency: each has the expected state in its `where` clause, and returns
 * false if the row is no longer in that state.
 */
const changed = async <Table extends keyof Tables>(update: UpdateQueryBuilder<Tables, Table, Table, UpdateResult>) =>
  (await update.executeTakeFirstOrThrow()).numUpdatedRows > 0;

const touchLeads = (db: Db) => db.updateTable('leads').set({ worked_at: timestamp() });
const touchLead = (db: Db, id: string) => touchLeads(db).where('id', '=', id);

/** Restarts the retention period of these leads. */
export async function markWorkedOn(db: Db, ids: string[]): Promise<void> {
  if (ids.length) await touchLeads(db).where('id', 'in', ids).execute();
}

export const markReleased = (db: Db, id: string) =>
  changed(touchLead(db, id).set({ held: 0, released_at: timestamp() }).where('held', '=', 1));

/** Marking an answered lead again keeps the original time. */
export const markAnswered = (db: Db, id: string, answered: boolean, by?: string) =>
  changed(
    touchLead(db, id)
      .set({ answered_at: answered ? timestamp() : null, answered_by: (answered && by) || null })
      .where('answered_at', answered ? 'is' : 'is not', null),
  );

export const setOwner = (db: Db, id: string, expected: string | null, owner: string | null) =>
  changed(
    touchLead(db, id)
      .set({ owner_id: owner })
      .where(sql`coalesce(owner_id, '')`, '=', expected ?? ''),
  );

export const setOutcome = (db: Db, id: string, expected: Outcome, outcome: Outcome) =>
  changed(touchLead(db, id).set({ outcome }).where(sql`coalesce(outcome, 'open')`, '=', expected));

/** Marks a delivery as done, after someone has found the lead at the destination or entered it there by hand. */
export async function markDelivered(db: Db, { leadId, destination }: Route, updatedAt?: string): Promise<boolean> {
  await markWorkedOn(db, [leadId]);
  return changed(
    db
      .updateTable('deliveries')
      .set({ state: 'delivered', last_error: null, updated_at: timestamp() })
      .where('lead_id', '=', leadId)
      .where('destination', '=', destination)
      .where('state', 'in', ['failed', 'unconfirmed'])
      .$if(updatedAt !== undefined, (update) => update.where('updated_at', '=', updatedAt ?? '')),
  );
}
