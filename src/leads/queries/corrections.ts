import { sql } from 'kysely';
import { emailKey } from '../../store/keys';
import { containsText } from '../../store/like';
import type { DuplicateKey, NewLead } from '../../store/records';
import type { Db } from '../../store/schema';
import { filterLeads, type LeadFilter } from './filter';

export interface EarlierLead extends DuplicateKey, Pick<NewLead, 'form' | 'fields'> {
  emailKey: string;
}

/**
 * Finds the stored leads that `leads` may be duplicates or edited retries of, oldest first. They share a submission id,
 * or arrived after `since` with the same content or, for a form posted without JavaScript, from the same address.
 */
export async function findEarlier(trx: Db, leads: NewLead[], since: string): Promise<EarlierLead[]> {
  const hashes = leads.map((lead) => lead.contentHash);
  const ids = leads.flatMap((lead) => lead.submissionId ?? []);
  const emails = leads.filter((lead) => lead.plain).map((lead) => emailKey(lead.fields.email ?? ''));
  const stored = trx
    .selectFrom('leads')
    .select(['id', 'form', 'fields', 'content_hash as contentHash'])
    .select(['email_key as emailKey', 'submission_id as submissionId', 'received_at as receivedAt']);
  // The expression keeps the planner from reading all recent leads by time.
  const recent = stored.where(sql`received_at || ''`, '>', since);
  let query = recent.where('content_hash', 'in', hashes);
  if (ids.length) query = query.unionAll(stored.where('submission_id', 'in', ids));
  if (emails.length) query = query.unionAll(recent.where('email_key', 'in', emails));
  return (await query.execute())
    .map((row) => ({ ...row, fields: JSON.parse(row.fields) }))
    .sort((a, b) => a.receivedAt.localeCompare(b.receivedAt));
}

/** Finds a lead that matches `among` and corrects the lead `id`. The correction may have another email address. */
export async function correctionOf(db: Db, id: string, among: LeadFilter): Promise<string | undefined> {
  const original = db.selectFrom('leads').where('id', '=', id);
  const sharing = (column: 'submission_id' | 'email_key') =>
    db.selectFrom('leads').select('id').where(column, '=', original.select(column));
  const correction = await filterLeads(db, among)
    .select('id')
    .where('id', 'in', sharing('submission_id').union(sharing('email_key')))
    .where(containsText(sql.ref('source'), `"corrects":"${id}"`))
    .executeTakeFirst();
  return correction?.id;
}
