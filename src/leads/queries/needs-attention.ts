import { sql } from 'kysely';
import type { Problem } from '../../store/mail-schema';
import { type Db, overdueMs, timestamp } from '../../store/schema';
import { selectForLeads } from '../../store/select-for-leads';

/** `since` changes when a delivery is resent, so a second failure raises a second alert. */
const columns = [
  'lead_id',
  'destination',
  sql<Problem>`case when state = 'pending' then 'overdue' else state end`.as('problem'),
  'queued_at as since',
] as const;

/** Deliveries and visitor mail that need attention: failed, unconfirmed, or pending for over an hour. */
export function deliveriesNeedingAttention(db: Db, among?: string[]) {
  const problemsIn = (outbox: 'deliveries' | 'visitor_mail') =>
    selectForLeads(db, outbox, 'lead_id', among)
      .select(columns)
      .where('state', 'in', ['failed', 'unconfirmed', 'pending'])
      .where((row) => row('state', '!=', 'pending').or('queued_at', '<=', timestamp(-overdueMs)));
  return db.selectFrom(
    problemsIn('deliveries')
      .unionAll(problemsIn('visitor_mail').where('dismissed', '=', 0))
      .as('troubled'),
  );
}
