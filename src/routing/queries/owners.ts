import type { Db } from '../../store/schema';

/** The name and the own booking page of each of these leads' owners, by lead id. */
export async function ownersOf(db: Db, leadIds: string[]) {
  const owners = db
    .selectFrom('leads')
    .innerJoin('users', 'users.id', 'leads.owner_id')
    .select(['leads.id as leadId', 'name', 'booking_url as bookingUrl'])
    .where('leads.id', 'in', leadIds);
  return new Map((leadIds.length ? await owners.execute() : []).map((owner) => [owner.leadId, owner]));
}
