import { sql, type UpdateQueryBuilder, type UpdateResult } from 'kysely';
import type { Outcome, Route } from '../../store/records';
import { type Db, type Tables, timestamp } from '../../store/schema';

/** Each write here names the state that it expects, and is false when the row is no longer in it. */
const changed = async <Table extends keyof Tables>(update: UpdateQueryBuilder<Tables, Table, Table, UpdateResult>) =>
  (await update.executeTakeFirstOrThrow()).numUpdatedRows > 0;

const workOn = (db: Db) => db.updateTable('leads').set({ worked_at: timestamp() });
const lead = (db: Db, id: string) => workOn(db).where('id', '=', id);

/** Starts their retention period again. */
export async function markWorkedOn(db: Db, ids: string[]): Promise<void> {
  if (ids.length) await workOn(db).where('id', 'in', ids).execute();
}

export const takeOffHold = (db: Db, id: string) =>
  changed(lead(db, id).set({ held: 0, released_at: timestamp() }).where('held', '=', 1));

/** Marking twice keeps the first time. */
export const markAnswered = (db: Db, id: string, answered: boolean, by?: string) =>
  changed(
    lead(db, id)
      .set({ answered_at: answered ? timestamp() : null, answered_by: (answered && by) || null })
      .where('answered_at', answered ? 'is' : 'is not', null),
  );

export const setOwner = (db: Db, id: string, seen: string | null, owner: string | null) =>
  changed(
    lead(db, id)
      .set({ owner_id: owner })
      .where(sql`coalesce(owner_id, '')`, '=', seen ?? ''),
  );

export const setOutcome = (db: Db, id: string, seen: Outcome, outcome: Outcome) =>
  changed(lead(db, id).set({ outcome }).where(sql`coalesce(outcome, 'open')`, '=', seen));

/** For a delivery that someone has found at its destination, or entered there themselves. */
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
