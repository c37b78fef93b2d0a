import { linkRepeats } from '../leads/queries/repeats';
import { withoutErased } from '../privacy/queries/erasures';
import { preserveReportCounts } from '../reports/queries/totals';
import { paced } from '../store/pacing';
import type { Db, LeadRow } from '../store/schema';
import type { Store } from '../store/store';
import { tablesWithRule } from '../store/tables';
import { type AnyDb, pagesOf, type Row, untyped } from './backup-file';
import { absentFrom, erasureSubject, idsIn, insertMissing, markUnconfirmed } from './restore-rows';

export interface RestoredLeads {
  leads: number;
  /** Leads that were skipped because the person has been erased since the backup. */
  erased: number;
  /** Deliveries that were pending in the backup. */
  unconfirmed: number;
}

const outboxes = ['deliveries', 'visitor_mail', 'event_mail'];
const fileBytesPerBatch = 4_000_000;

export async function addLeads(from: AnyDb, store: Store, restored: RestoredLeads): Promise<void> {
  for await (const page of pagesOf(from, 'sqlite', 'leads')) {
    for (const batch of inBatches(await absentFrom(untyped(store.db), 'leads', page))) {
      await paced(() =>
        store.db.transaction().execute(async (trx) => {
          const allowed = await withoutErased(store, trx, batch, erasureSubject('received_at'));
          // Checked again inside the transaction, because a concurrent restore may have added some of these leads.
          const leads = await absentFrom(untyped(trx), 'leads', allowed);
          restored.erased += batch.length - allowed.length;
          restored.leads += leads.length;
          if (leads.length)
            restored.unconfirmed += await insertWithRelatedRows(from, trx, leads as unknown as LeadRow[]);
        }),
      );
    }
  }
}

/** Splits leads into batches by the size of their resumes, so that each transaction stays short. */
function* inBatches(leads: Row[]): Generator<Row[]> {
  let batch: Row[] = [];
  let bytes = 0;
  for (const lead of leads) {
    batch.push(lead);
    bytes += Number(lead.resume_bytes);
    if (bytes < fileBytesPerBatch) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length) yield batch;
}

/** Inserts leads with their related rows, and returns how many of their deliveries were pending. */
async function insertWithRelatedRows(from: AnyDb, db: Db, leads: LeadRow[]): Promise<number> {
  const trx = untyped(db);
  await insertMissing(trx, 'leads', (await preserveReportCounts(db, leads)) as unknown as Row[]);
  await linkRepeats(db, leads);
  const ids = leads.map(({ id }) => id);
  let unconfirmed = 0;
  for (const table of tablesWithRule('with-lead') as string[]) {
    const rows = await from.selectFrom(table).selectAll().where('lead_id', 'in', ids).execute();
    const pending = outboxes.includes(table) ? rows.filter(({ state }) => state === 'pending') : [];
    pending.forEach(markUnconfirmed);
    if (table === 'deliveries') unconfirmed = pending.length;
    await insertMissing(trx, table, rows);
  }
  return unconfirmed;
}

/** Adds the links to the CRM of leads that the store has, or has purged, unless their person was erased. */
export async function addCrmRecords(from: AnyDb, store: Store): Promise<void> {
  for await (const page of pagesOf(from, 'sqlite', 'crm_records')) {
    await paced(() =>
      store.db.transaction().execute(async (trx) => {
        const allowed = await withoutErased(store, trx, page, (row) => ({
          email: '',
          at: String(row.received_at),
          ids: [row.lead_id],
        }));
        const ids = allowed.map(({ lead_id }) => lead_id);
        const [stored, purged] = [
          await idsIn(untyped(trx), 'leads', ids),
          await idsIn(untyped(trx), 'purged_leads', ids),
        ];
        const rows = allowed.filter(({ lead_id }) => stored.has(lead_id) || purged.has(lead_id));
        await insertMissing(untyped(trx), 'crm_records', rows);
      }),
    );
  }
}
