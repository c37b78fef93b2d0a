import { sql, type UpdateQueryBuilder, type UpdateResult } from 'kysely';
import type { LeadActor, Outcome, Route } from '../../store/records';
import { type Db, inTransaction, type Tables, timestamp } from '../../store/schema';
import type { Store } from '../../store/store';
import { answeringOutcomes } from '../waiting';
import { type NewLeadEvent, recordLeadEvents } from './events';
import { markRepeatsAnswered } from './repeats';

// Each update here has the expected state in its `where` clause, and returns false if the row is no longer in that
// state. Otherwise it also writes the lead's timeline.

type Update<Table extends keyof Tables> = UpdateQueryBuilder<Tables, Table, Table, UpdateResult>;

const changed = async <Table extends keyof Tables>(update: Update<Table>) =>
  (await update.executeTakeFirstOrThrow()).numUpdatedRows > 0;

const touchLeads = (db: Db) => db.updateTable('leads').set({ worked_at: timestamp() });

/** Restarts the retention period of these leads. */
export async function markWorkedOn(db: Db, ids: string[]): Promise<void> {
  if (ids.length) await touchLeads(db).where('id', 'in', ids).execute();
}

/** Makes others who would change these leads wait until the transaction ends. SQLite's one write lock does that already. */
export async function lockLeads({ engine }: Store, trx: Db, ids: string[]): Promise<void> {
  if (engine !== 'postgres') return;
  await trx.selectFrom('leads').select('id').where('id', 'in', ids).orderBy('id').forNoKeyUpdate().execute();
}

async function changeLead(
  trx: Db,
  by: LeadActor,
  event: NewLeadEvent,
  change: (lead: Update<'leads'>) => Update<'leads'>,
  at?: string,
): Promise<boolean> {
  const isDone = await changed(change(touchLeads(trx).where('id', '=', event.leadId)));
  if (isDone) await recordLeadEvents(trx, by, [event], at);
  return isDone;
}

export const markReleased = (trx: Db, by: LeadActor, leadId: string) =>
  changeLead(trx, by, { leadId, action: 'released' }, (lead) =>
    lead.set({ held: 0, released_at: timestamp() }).where('held', '=', 1),
  );

/** Also answers the earlier leads that this one repeats. Marking an answered lead again keeps the original time. */
export const markAnswered = (db: Db, by: LeadActor, leadId: string, at = timestamp()) =>
  inTransaction(db, async (trx) => {
    const answer = { answered_at: at, answered_by: by.id ?? null };
    const event = { leadId, action: 'answered' } as const;
    if (!(await changeLead(trx, by, event, (lead) => lead.set(answer).where('answered_at', 'is', null), at)))
      return false;
    await markRepeatsAnswered(trx, by, leadId);
    return true;
  });

const noAnswer = { answered_at: null, answered_by: null };

export const markUnanswered = (db: Db, by: LeadActor, leadId: string) =>
  inTransaction(db, (trx) =>
    changeLead(trx, by, { leadId, action: 'reopened' }, (lead) =>
      lead.set(noAnswer).where('answered_at', 'is not', null),
    ),
  );

export const setOwner = (db: Db, by: LeadActor, leadId: string, expected: string | null, owner: string | null) =>
  inTransaction(db, (trx) =>
    changeLead(trx, by, { leadId, action: 'assigned', userId: owner }, (lead) =>
      lead.set({ owner_id: owner }).where(sql`coalesce(owner_id, '')`, '=', expected ?? ''),
    ),
  );

/** An outcome answers a lead that was still waiting, and taking the outcome away takes that answer back. */
export const setOutcome = (db: Db, by: LeadActor, leadId: string, expected: Outcome, outcome: Outcome) =>
  inTransaction(db, async (trx) => {
    const at = timestamp();
    const event = { leadId, action: 'outcome', detail: outcome } as const;
    const set = (lead: Update<'leads'>) => lead.set({ outcome }).where(sql`coalesce(outcome, 'open')`, '=', expected);
    if (!(await changeLead(trx, by, event, set, at))) return false;

    const lead = trx.updateTable('leads').where('id', '=', leadId);
    if (answeringOutcomes.includes(outcome)) {
      // A lead that had such an outcome already was answered before, even if nothing recorded when.
      if (answeringOutcomes.includes(expected)) return true;
      const answer = { answered_at: at, answered_by: by.id ?? null };
      if (await changed(lead.set(answer).where('answered_at', 'is', null))) await markRepeatsAnswered(trx, by, leadId);
    } else {
      const events = trx.selectFrom('lead_events').select('at').where('lead_id', '=', leadId);
      await lead
        .set(noAnswer)
        .where('answered_at', 'in', events.where('action', '=', 'outcome'))
        .where('answered_at', 'not in', events.where('action', '=', 'answered'))
        .execute();
    }
    return true;
  });

/** Marks a delivery as done, after someone has found the lead at the destination or entered it there by hand. */
export const markDelivered = (db: Db, by: LeadActor, { leadId, destination }: Route, updatedAt?: string) =>
  inTransaction(db, async (trx) => {
    await markWorkedOn(trx, [leadId]);
    const isDone = await changed(
      trx
        .updateTable('deliveries')
        .set({ state: 'delivered', last_error: null, updated_at: timestamp() })
        .where('lead_id', '=', leadId)
        .where('destination', '=', destination)
        .where('state', 'in', ['failed', 'unconfirmed'])
        .$if(updatedAt !== undefined, (update) => update.where('updated_at', '=', updatedAt ?? '')),
    );
    if (isDone) await recordLeadEvents(trx, by, [{ leadId, action: 'marked-delivered', detail: destination }]);
    return isDone;
  });
