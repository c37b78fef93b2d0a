import { existsSync } from 'node:fs';
import { sql } from 'kysely';
import { hasOptedOut } from '../audience/queries/opt-outs';
import { importSigningKey } from '../intake/signed-links';
import { linkRepeats } from '../leads/queries/repeats';
import { slicesOf } from '../lib/slices';
import { applyErasures, withoutErased } from '../privacy/queries/erasures';
import { preserveReportCounts } from '../reports/queries/totals';
import type { ContentDb } from '../store/content-schema';
import type { SubscriberRow } from '../store/mail-schema';
import {
  appliedMigrations,
  applyMigrations,
  contentMigrationSet,
  isUpToDate,
  leadMigrationSet,
  type MigrationSet,
} from '../store/migrate';
import { paced } from '../store/pacing';
import { type Db, type LeadRow, timestamp } from '../store/schema';
import type { Store } from '../store/store';
import { backedUpContentTables, backedUpTables, tablesWithRule } from '../store/tables';
import { type AnyDb, copyTables, openBackupFile, pagesOf, type Row, untyped } from './backup-file';
import { type RestoredContent, restoreContent } from './restore-content';

interface Restored extends RestoredContent {
  leads: number;
  /** Leads that were skipped because the person has been erased since the backup. */
  erased: number;
  /** Deliveries that were pending in the backup. */
  unconfirmed: number;
}

const restoredReason = 'Restored from a backup; it may have been sent since.';
const outboxes = ['deliveries', 'visitor_mail', 'event_mail'];
const fileBytesPerBatch = 4_000_000;
const rowsPerInsert = 200;

/**
 * Adds the backup's rows that the store lacks, on either database. Existing rows win, so nothing that happened after
 * the backup is undone. Transactions are short, so that the server can store new leads meanwhile. Each lead is restored
 * atomically, and running this again completes an interrupted restore.
 */
export async function restore(store: Store, file: string): Promise<Restored> {
  const backup = await openValidatedBackup(file);
  const restored: Restored = { leads: 0, erased: 0, unconfirmed: 0, revisions: 0, notices: [] };
  try {
    await withMigratedBackup(backup, leadMigrationSet, backedUpTables, async (from) => {
      for (const [table, rule] of Object.entries(backedUpTables)) {
        if (rule === 'missing') await addMissingRows(from, untyped(store.db), table);
        if (rule === 'erasures') await applyErasures(store, from as unknown as Db);
        if (rule === 'users') await addUsers(from, store);
        if (rule === 'leads') await addLeads(from, store, restored);
        if (rule === 'subscribers') await addSubscribers(from, store);
        if (rule === 'crm-records') await addCrmRecords(from, store);
      }
      await importSigningKey(from as unknown as Db, store.db);
    });
    await withMigratedBackup(backup, contentMigrationSet, backedUpContentTables, async (from) => {
      for (const [table, rule] of Object.entries(backedUpContentTables))
        if (rule === 'missing') await addMissingRows(from, untyped(store.content), table);
      Object.assign(restored, await restoreContent(from as unknown as ContentDb, store));
    });
    return restored;
  } finally {
    await backup.destroy();
  }
}

/** Checks the whole file before anything is restored, so that a damaged backup changes nothing. */
async function openValidatedBackup(file: string): Promise<AnyDb> {
  if (!existsSync(file)) throw new Error(`There is no store or backup at ${file}.`);
  let backup: AnyDb | undefined;
  try {
    backup = openBackupFile(file, { readonly: true });
    // Any empty file passes for a database; only ours has these tables.
    await sql`select 1 from migrations, leads, deliveries limit 0`.execute(backup);
    for (const migrationSet of [leadMigrationSet, contentMigrationSet]) await appliedMigrations(backup, migrationSet);
    const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(backup);
    if (rows[0]?.quick_check !== 'ok') throw new Error('the file is damaged');
    return backup;
  } catch (cause) {
    await backup?.destroy();
    throw new Error(`Cannot read ${file} as an xdr-site store: ${(cause as Error).message}`, { cause });
  }
}

/**
 * Calls `use` with the backup or, if its schema is older, with a migrated copy. The copy is a temporary SQLite database
 * with no file name, so a crash cannot leave it on disk.
 */
async function withMigratedBackup(
  backup: AnyDb,
  migrationSet: MigrationSet,
  tables: object,
  use: (db: AnyDb) => Promise<void>,
) {
  if (await isUpToDate(backup, migrationSet)) return use(backup);
  const copy = openBackupFile('');
  try {
    await copyTables(backup, 'sqlite', migrationSet, tables, copy);
    await copy.transaction().execute((trx) => applyMigrations(trx, 'sqlite', migrationSet));
    await use(copy);
  } finally {
    await copy.destroy();
  }
}

async function insertMissing(db: AnyDb, table: string, rows: Row[]): Promise<void> {
  for (const batch of slicesOf(rows, rowsPerInsert)) {
    await db
      .insertInto(table)
      .values(batch)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

async function addMissingRows(from: AnyDb, to: AnyDb, table: string): Promise<void> {
  for await (const rows of pagesOf(from, 'sqlite', table)) await paced(() => insertMissing(to, table, rows));
}

/** Returns the `ids` that exist in the table. */
async function idsIn(db: AnyDb, table: string, ids: unknown[]): Promise<Set<unknown>> {
  if (ids.length === 0) return new Set();
  const rows = await db.selectFrom(table).select('id').where('id', 'in', ids).execute();
  return new Set(rows.map(({ id }) => id));
}

async function absentFrom(db: AnyDb, table: string, rows: Row[]): Promise<Row[]> {
  const ids = rows.map(({ id }) => id);
  const present = await idsIn(db, table, ids);
  return rows.filter(({ id }) => !present.has(id));
}

async function addUsers(from: AnyDb, store: Store): Promise<void> {
  for await (const page of pagesOf(from, 'sqlite', 'users')) {
    await store.db.transaction().execute(async (trx) => {
      const users = await absentFrom(untyped(trx), 'users', page);
      await insertMissing(untyped(trx), 'users', users);
      for (const table of tablesWithRule('with-user') as string[]) {
        const rows = await from.selectFrom(table).selectAll().execute();
        const related = rows.filter(({ user_id }) => users.some(({ id }) => id === user_id));
        await insertMissing(untyped(trx), table, related);
      }
    });
  }
}

const erasureSubject = (time: string) => (row: Row) => ({
  email: String(row.email_key),
  at: String(row[time]),
  ids: [row.id, row.submission_id, row.unsubscribe_token],
});

async function addLeads(from: AnyDb, store: Store, restored: Restored): Promise<void> {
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

const markUnconfirmed = (row: Row) =>
  Object.assign(row, { state: 'unconfirmed', claim: null, last_error: restoredReason, updated_at: timestamp() });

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
async function addCrmRecords(from: AnyDb, store: Store): Promise<void> {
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

/** Drops subscribers who opted out after the backup. Retention may have deleted their unsubscribed row since. */
async function withoutOptedOut(from: AnyDb, trx: Db, subscribers: Row[]): Promise<Row[]> {
  const remaining: Row[] = [];
  for (const row of subscribers) {
    const optedOutIn = (db: unknown) => hasOptedOut(db as Db, row as unknown as SubscriberRow);
    if (!(await optedOutIn(trx)) || (await optedOutIn(from))) remaining.push(row);
  }
  return remaining;
}

async function addSubscribers(from: AnyDb, store: Store): Promise<void> {
  for await (const page of pagesOf(from, 'sqlite', 'subscribers')) {
    await paced(() =>
      store.db.transaction().execute(async (trx) => {
        const unerased = await withoutErased(store, trx, page, erasureSubject('subscribed_at'));
        const allowed = await withoutOptedOut(from, trx, unerased);
        // Retention may have purged a restored sign-up already.
        const signUps = await idsIn(
          untyped(trx),
          'leads',
          allowed.map(({ lead_id }) => lead_id),
        );
        const rows = allowed.map((row) => (signUps.has(row.lead_id) ? row : { ...row, lead_id: null }));
        await insertMissing(untyped(trx), 'subscribers', rows);
        await addListMail(from, untyped(trx), rows);
      }),
    );
  }
}

async function addListMail(from: AnyDb, trx: AnyDb, subscribers: Row[]): Promise<void> {
  const copies: Row[] = [];
  for (const { email_key, list } of subscribers) {
    const related = from
      .selectFrom('list_mail')
      .selectAll()
      .where('email_key', '=', email_key)
      .where('list', '=', list);
    copies.push(...(await related.execute()));
  }
  copies.filter(({ state }) => state === 'pending').forEach(markUnconfirmed);
  await insertMissing(trx, 'list_mail', copies);
}
