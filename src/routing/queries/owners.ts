import { sql } from 'kysely';
import { type Db, timestamp } from '../../store/schema';
import type { Store } from '../../store/store';
import { currentUsers, toUser } from '../../team/queries/users';
import { type Assignment, keyOf, type Link } from '../choose-owner';

/** The name and the own booking page of each of these leads' owners, by lead id. */
export async function ownersOf(db: Db, leadIds: string[]) {
  const owners = db
    .selectFrom('leads')
    .innerJoin('users', 'users.id', 'leads.owner_id')
    .select(['leads.id as leadId', 'name', 'booking_url as bookingUrl'])
    .where('leads.id', 'in', leadIds);
  return new Map((leadIds.length ? await owners.execute() : []).map((owner) => [owner.leadId, owner]));
}

/**
 * The team, with the next in turn first. Their rows stay locked until the transaction ends, so that no other instance
 * takes the same turn, and nobody is removed while they are being given a lead.
 */
export async function lockTeam({ engine }: Store, trx: Db) {
  const rows = await currentUsers(trx)
    .orderBy('email')
    .$if(engine === 'postgres', (query) => query.forNoKeyUpdate())
    .execute();
  return rows
    .map((row) => ({ ...toUser(row), lastTurn: row.last_turn ?? 0 }))
    .sort((one, other) => one.lastTurn - other.lastTurn);
}

/** Moves these people to the end of the line, in this order. */
export async function saveTurns(trx: Db, team: { lastTurn: number }[], userIds: string[]): Promise<void> {
  if (userIds.length === 0) return;
  const next = Math.max(...team.map(({ lastTurn }) => lastTurn)) + 1;
  const ids = [...new Set(userIds)];
  const turns = ids.map((id) => sql`when ${id} then ${sql.lit(next + userIds.lastIndexOf(id))}`);
  await trx
    .updateTable('users')
    .set({ last_turn: sql`case id ${sql.join(turns, sql` `)} end` })
    .where('id', 'in', ids)
    .execute();
}

/** The owner of the latest lead that each link leads to, by `keyOf`. */
export async function earlierOwners(trx: Db, links: Link[]): Promise<Map<string, string>> {
  if (links.length === 0) return new Map();
  // Only the domain's index is sorted by time. For the others, `|| ''` keeps the planner from walking all leads by time.
  const latest = (column: Link['column'], time = sql`received_at || ''`) => sql`when ${sql.lit(column)} then (
    select owner_id from leads
    where ${sql.ref(column)} = link.value and kind || '' = link.kind and owner_id is not null and coalesce(outcome, '') != 'spam'
    order by ${time} desc limit 1
  )`;
  const unique = [...new Map(links.map((link) => [keyOf(link), link])).values()];
  const { rows } = await sql<Link & { owner: string | null }>`
    with link (name, value, kind) as (values ${sql.join(unique.map(({ column, value, kind }) => sql`(${column}, ${value}, ${kind})`))})
    select name as "column", value, kind,
      case name ${latest('id')} ${latest('email_key')} ${latest('mail_domain', sql`received_at`)} end as owner
    from link`.execute(trx);
  return new Map(rows.flatMap((row) => (row.owner ? [[keyOf(row), row.owner]] : [])));
}

/** Returns the assignments that were saved. A lead that someone took while it was held keeps its owner. */
export async function saveOwners(trx: Db, chosen: Assignment[]): Promise<Assignment[]> {
  if (chosen.length === 0) return [];
  const owners = chosen.map(({ leadId, owner }) => sql`when ${leadId} then ${owner.id}`);
  const saved = await trx
    .updateTable('leads')
    .set({ owner_id: sql`case id ${sql.join(owners, sql` `)} end`, remind_from: timestamp() })
    .where(
      'id',
      'in',
      chosen.map(({ leadId }) => leadId),
    )
    .where('owner_id', 'is', null)
    .returning('id')
    .execute();
  const ids = new Set(saved.map(({ id }) => id));
  return chosen.filter(({ leadId }) => ids.has(leadId));
}

/** A new owner gets a working hour of their own before a reminder. */
export const restartReminder = (trx: Db, leadId: string) =>
  trx.updateTable('leads').set({ remind_from: timestamp() }).where('id', '=', leadId).execute();
