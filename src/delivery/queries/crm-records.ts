import { sql } from 'kysely';
import type { CrmRecordRow } from '../../store/crm-schema';
import type { Lead } from '../../store/records';
import { type Db, timestamp } from '../../store/schema';

type Place = Pick<CrmRecordRow, 'record_id' | 'contact_id' | 'is_returning' | 'state'>;

/** Starts to read a delivered lead back. A resend keeps what is known, unless it made a new record. */
export async function followCrmRecord(db: Db, { id, receivedAt }: Lead, place: Place): Promise<void> {
  const [known] = await crmRecordsOf(db, [id]);
  if (known && (place.record_id ? known.record_id === place.record_id : known.contact_id === place.contact_id)) return;
  const fresh = { ...place, due_at: timestamp() };
  await db
    .insertInto('crm_records')
    .values({ ...fresh, lead_id: id, received_at: receivedAt, outcome: 'open' })
    .onConflict((conflict) => conflict.column('lead_id').doUpdateSet(fresh))
    .execute();
  // The person may have been erased during the send.
  if (!(await db.selectFrom('leads').select('id').where('id', '=', id).executeTakeFirst()))
    await forgetCrmRecords(db, [id]);
}

const followed = (db: Db) => db.selectFrom('crm_records').selectAll().where('due_at', 'is not', null);

export const crmRecordsOf = (db: Db, leadIds: string[]) => followed(db).where('lead_id', 'in', leadIds).execute();

/** Those that fell due last come first, so that a backlog of old leads never holds up the waiting ones. */
export const dueCrmRecords = (db: Db, limit: number) =>
  followed(db).where('due_at', '<=', timestamp()).orderBy('due_at', 'desc').limit(limit).execute();

/** Every row that has the CRM's lead or contact of one of these rows, and so is about the same person. */
export function samePeople(db: Db, records: Pick<CrmRecordRow, 'record_id' | 'contact_id'>[]) {
  // PostgreSQL rejects an empty `in` list.
  const ids = (column: 'record_id' | 'contact_id') => ['', ...records.flatMap((record) => record[column] ?? [])];
  return db
    .selectFrom('crm_records')
    .where((row) => row('record_id', 'in', ids('record_id')).or('contact_id', 'in', ids('contact_id')));
}

/**
 * Adds the other leads of the same people, in the order in which they may claim a deal: one that the team has already
 * marked as won, then the oldest.
 */
export const withSharedRecords = (db: Db, records: CrmRecordRow[]): Promise<CrmRecordRow[]> =>
  samePeople(db, records)
    .leftJoin('leads', 'leads.id', 'lead_id')
    .leftJoin('purged_leads', 'purged_leads.id', 'lead_id')
    .selectAll('crm_records')
    .where('due_at', 'is not', null)
    .orderBy(sql`case when coalesce(leads.outcome, purged_leads.outcome) = 'won' then 0 else 1 end`)
    .orderBy('crm_records.received_at')
    .orderBy('lead_id')
    .execute();

export const updateCrmRecord = (db: Db, leadId: string, change: Partial<CrmRecordRow>) =>
  db.updateTable('crm_records').set(change).where('lead_id', '=', leadId).execute();

export async function forgetCrmRecords(db: Db, leadIds: string[]): Promise<void> {
  if (leadIds.length) await db.deleteFrom('crm_records').where('lead_id', 'in', leadIds).execute();
}

/** The deals among these that already count for a lead. */
export async function claimedDeals(db: Db, dealIds: string[]): Promise<(string | null)[]> {
  if (dealIds.length === 0) return [];
  const rows = await db.selectFrom('crm_records').select('deal_id').where('deal_id', 'in', dealIds).execute();
  return rows.map(({ deal_id }) => deal_id);
}

/** Whether a record of ours has been seen to start with this status. */
export async function isDefaultStatus(db: Db, status: string): Promise<boolean> {
  const rows = await db
    .selectFrom('crm_records')
    .select('lead_id')
    .where('default_status', '=', status)
    .limit(1)
    .execute();
  return rows.length > 0;
}
