import { sql } from 'kysely';
import { emailKey } from '../../store/keys';
import { containsText } from '../../store/like';
import type { NewLead } from '../../store/records';
import type { Db } from '../../store/schema';
import { filterLeads, type LeadFilter } from './filter';

export interface Correctable extends Pick<NewLead, 'id' | 'submissionId' | 'receivedAt' | 'fields'> {
  form: string;
  emailKey: string;
}

/**
 * Finds the stored leads that `leads` may be edited retries of, oldest first. They match by submission id or, for a
 * form posted without JavaScript, by email address after `since`.
 */
export async function findCorrectable(trx: Db, leads: NewLead[], since: string): Promise<Correctable[]> {
  const ids = leads.flatMap((lead) => lead.submissionId ?? []);
  const emails = leads.filter((lead) => lead.plain).map((lead) => emailKey(lead.fields.email ?? ''));
  const stored = trx
    .selectFrom('leads')
    .select(['id', 'form', 'fields'])
    .select(['email_key as emailKey', 'submission_id as submissionId', 'received_at as receivedAt']);
  const found = [
    ...(ids.length ? await stored.where('submission_id', 'in', ids).execute() : []),
    ...(emails.length ? await stored.where('email_key', 'in', emails).where('received_at', '>', since).execute() : []),
  ];
  return found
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
