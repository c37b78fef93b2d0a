import { sql } from 'kysely';
import { type Db, timestamp } from '../../store/schema';
import type { Store } from '../../store/store';
import { currentUsers, toUser } from '../../team/queries/users';
import { keyOf, type Link } from '../choose-owner';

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
 * takes the same turn, and nobody is removed while they are being given a lead. The stored routing settings come
 * along with each, which saves every new lead a query.
 */
export async function lockTeam({ engine }: Store, trx: Db) {
  const rows = await currentUsers(trx)
    .select((user) => user.selectFrom('desk_state').select('value').where('name', '=', 'routing').as('routing'))
    .orderBy('email')
    .$if(engine === 'postgres', (query) => query.forNoKeyUpdate())
    .execute();
  return rows
    .map((row) => ({ ...toUser(row), lastTurn: row.last_turn ?? 0, routing: row.routing }))
    .sort((one, other) => one.lastTurn - other.lastTurn);
}

/** Moves these people to the end of the line, in this order. */
export async function saveTurns(trx: Db, team: { lastTurn: number }[], userIds: string[]): Promise<void> {
  if (userIds.length === 0) return;
  const next = Math.max(...team.map(({ lastTurn }) => lastTurn)) + 1;
  const ids = [...new Set(userIds)];
  const turns = ids.map((id) => sql`when ${id} then cast(${next + userIds.lastIndexOf(id)} as integer)`);
  await trx
    .updateTable('users')
    .set({ last_turn: sql`case id ${sql.join(turns, sql` `)} end` })
    .where('id', 'in', ids)
    .execute();
}

/** The owner of the latest lead that each link leads to, by `keyOf`. */
export async function earlierOwners(trx: Db, links: Link[]): Promise<Map<string, string>> {
  if (links.length === 0) return new Map();
  // Each look-up must use its own column's index. Only the domain's is sorted by time, so `|| ''` hides the others' order
  // from the planner. It also cannot see into `case`, and so neither picks another index nor sorts a whole domain.
  const latest = (column: Link['column'], time = sql`received_at || ''`) => sql`when ${sql.lit(column)} then (
    select owner_id from leads
    where ${sql.ref(column)} = link.value
      and case when kind = link.kind and coalesce(outcome, '') != 'spam' then owner_id end != ''
    order by ${time} desc limit 1
  )`;
  const unique = [...new Map(links.map((link) => [keyOf(link), link])).values()];
  const { rows } = await sql<
    Link & { owner: string | null }
  >`with link (name, value, kind) as (values ${sql.join(unique.map(({ column, value, kind }) => sql`(${column}, ${value}, ${kind})`))})
    select name as "column", value, kind,
      case name ${latest('id')} ${latest('email_key')} ${latest('mail_domain', sql`received_at`)} end as owner
    from link`.execute(trx);
  return new Map(rows.flatMap((row) => (row.owner ? [[keyOf(row), row.owner]] : [])));
}

/** A new owner gets a working hour of their own before a reminder. With `ownerId`, this also makes them the owner. */
export const restartReminder = (trx: Db, leadId: string, ownerId?: string) =>
  trx.updateTable('leads').set({ remind_from: timestamp(), owner_id: ownerId }).where('id', '=', leadId).execute();
