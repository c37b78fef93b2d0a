import { sql } from 'kysely';
import type { Form } from '../../forms/form';
import { beyondCursor } from '../../store/in-pages';
import type { Delivery, InboxLead, Lead, LeadRecord } from '../../store/records';
import type { Db, LeadRow } from '../../store/schema';
import { userNames } from '../../team/queries/users';
import { mailboxKindOf } from '../mail-domain';
import { leadBatches } from './batches';
import { allAttempts } from './earlier-sends';
import { filterLeads, type LeadFilter } from './filter';
import { readFormRevisions } from './form-revisions';

interface Paging {
  limit: number;
  /** The last lead of the previous page. */
  after?: Pick<Lead, 'receivedAt' | 'id'>;
  oldestFirst?: boolean;
  /** Sorts released leads by release time. `after.receivedAt` must then be the release time too. */
  byRelease?: boolean;
}

/** Returns one page, newest first by default. Paging is by cursor, so a late page costs no more than the first. */
export const listLeads = async (db: Db, filter: LeadFilter, paging: Paging): Promise<LeadRecord[]> =>
  withDeliveries(db, (await pageOfRows(db, filter, paging)).map(toRecord));

export async function listInboxLeads(db: Db, filter: LeadFilter, paging: Paging): Promise<InboxLead[]> {
  const rows = await pageOfRows(db, filter, paging);
  const names = rows.some((row) => row.owner_id || row.answered_by) ? await userNames(db) : undefined;
  const leads = rows.map((row) => ({
    ...toRecord(row),
    owner: row.owner_id ? { id: row.owner_id, name: names?.get(row.owner_id) ?? 'A colleague' } : null,
    answeredBy: names?.get(row.answered_by ?? '') ?? null,
    outcome: row.outcome ?? 'open',
    releasedAt: row.released_at ?? null,
    mailDomain: row.mail_domain,
    mailbox: mailboxKindOf(row.mail_domain),
  }));
  return withDeliveries(db, leads);
}

async function pageOfRows(db: Db, filter: LeadFilter, { limit, after, oldestFirst, byRelease }: Paging) {
  const direction = oldestFirst ? 'asc' : 'desc';
  const time = byRelease ? sql`coalesce(released_at, received_at)` : sql`received_at`;
  const remaining = byRelease ? filter : beyondCursor(filter, after?.receivedAt, oldestFirst);
  let query = filterLeads(db, remaining).selectAll().orderBy(time, direction).orderBy('id', direction);
  if (after) {
    query = query.where(sql`(${time}, id)`, oldestFirst ? '>' : '<', sql`(${after.receivedAt}, ${after.id})`);
    // Redundant, but SQLite cannot use a row-value comparison to seek in an expression index.
    if (byRelease) query = query.where(time, oldestFirst ? '>=' : '<=', after.receivedAt);
  }
  const rows = await query.limit(limit).execute();
  const forms = await readFormRevisions(
    db,
    rows.map((row) => row.form_revision),
  );
  return rows.map((row) => ({ ...row, shown: forms.get(row.form_revision ?? '') }));
}

async function withDeliveries<Item extends LeadRecord>(db: Db, records: Item[]): Promise<Item[]> {
  const byId = new Map(records.map((record) => [record.id, record]));
  for (const { leadId, ...delivery } of await deliveriesOf(db, [...byId.keys()])) {
    byId.get(leadId)?.deliveries.push(delivery);
  }
  return records;
}

const batchSize = 500;

/** Every matching lead, oldest first, with one page in memory at a time. */
export const eachLead = (db: Db, filter: LeadFilter = {}) => eachOf(db, filter, listLeads);
export const eachInboxLead = (db: Db, filter: LeadFilter) => eachOf(db, filter, listInboxLeads);

type List<Item> = (db: Db, filter: LeadFilter, paging: Paging) => Promise<Item[]>;

async function* eachOf<Item>(db: Db, filter: LeadFilter, list: List<Item>) {
  for await (const batch of leadBatches(db, filter, batchSize)) {
    yield* await list(db, batch, { limit: batchSize, oldestFirst: true });
  }
}

/** The name of every field in the matching leads, including fields that their forms no longer have. */
export async function fieldNamesOf(db: Db, filter: LeadFilter): Promise<string[]> {
  const names = new Set<string>();
  for await (const batch of leadBatches(db, filter, batchSize)) {
    const rows = await filterLeads(db, batch).select('fields').orderBy('received_at').orderBy('id').execute();
    for (const name of rows.flatMap(({ fields }) => Object.keys(JSON.parse(fields)))) names.add(name);
  }
  return [...names];
}

export async function findLead(db: Db, id: string): Promise<LeadRecord | undefined> {
  const [lead] = await listLeads(db, { id }, { limit: 1 });
  return lead;
}

export async function readResume(db: Db, leadId: string): Promise<Buffer | undefined> {
  const row = await db.selectFrom('resumes').select('content').where('lead_id', '=', leadId).executeTakeFirst();
  return row?.content;
}

async function deliveriesOf(db: Db, leadIds: string[]): Promise<(Delivery & { leadId: string })[]> {
  if (leadIds.length === 0) return [];
  const rows = await db
    .selectFrom('deliveries')
    .select([
      'lead_id as leadId',
      'destination',
      'state',
      allAttempts('deliveries'),
      'last_error as lastError',
      'updated_at as updatedAt',
      'record_id as id',
      'record_url as url',
    ])
    .where('lead_id', 'in', leadIds)
    .orderBy('destination')
    .execute();
  return rows.map(({ id, url, ...delivery }) => (id && url ? { ...delivery, record: { id, url } } : delivery));
}

function toRecord(row: LeadRow & { shown?: Form }): LeadRecord {
  return {
    id: row.id,
    form: row.form,
    formType: row.form_type,
    kind: row.kind,
    receivedAt: row.received_at,
    answeredAt: row.answered_at,
    held: row.held === 1,
    ...(row.held === 1 && { heldReason: row.held_reason ?? 'trap' }),
    fields: JSON.parse(row.fields),
    source: JSON.parse(row.source),
    consent: JSON.parse(row.consent),
    resume: row.resume_name === null ? null : { name: row.resume_name, bytes: row.resume_bytes ?? 0 },
    ...(row.shown && { shown: row.shown }),
    deliveries: [],
  };
}
