import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import pg from 'pg';
import type { Db, Tables } from '../../store/schema';
import { openSqliteFile } from '../../store/sqlite';
import { startSqliteThread } from '../../store/sqlite-thread';
import type { Store } from '../../store/store';
import { personalTables } from '../../store/tables';

const blockedByReader = 'another program, such as a backup, is still reading them';

/**
 * Rewrites the database's files, because deleting a row leaves its bytes in them. Rejects with the reason if it cannot.
 * `timeoutMs` is how long to wait for a reader that can still see the deleted rows.
 */
export const scrub = (store: Store, timeoutMs = 5000): Promise<void> =>
  store.pool ? scrubPostgres(store.pool, timeoutMs) : scrubSqlite(store.db, timeoutMs);

/** Removes the copies of a backup that an interrupted restore by version 1 may have left. They hold personal data. */
export async function removeRestoreCopies(dataDir: string): Promise<void> {
  const names = await readdir(dataDir).catch((error) => (error.code === 'ENOENT' ? [] : Promise.reject(error)));
  for (const name of names.filter((each) => /^\.xdr-site-\w{6}$/.test(each))) {
    await rm(join(dataDir, name), { recursive: true, force: true });
  }
}

/** `secure_delete` is not enough: it misses copies left when rows move between pages, and old pages in the WAL. */
async function scrubSqlite(live: Db, timeoutMs: number): Promise<void> {
  const { rows } = await sql<{ file: string }>`select file from pragma_database_list`.execute(live);
  // Use a separate thread, so that the store can still be read during the vacuum.
  const thread = startSqliteThread();
  const db = openSqliteFile<Tables>(String(rows[0]?.file), thread);
  try {
    await sql`pragma busy_timeout = 200`.execute(db);
    // Truncate the WAL before the vacuum too. While a reader pins it, each attempt would add a full copy of the store.
    await truncateWal(db, timeoutMs);
    // If the operator has run ANALYZE, this table holds samples of index entries, which can contain personal data.
    await sql`drop table if exists sqlite_stat4`.execute(db);
    await sql`vacuum`.execute(db);
    await truncateWal(db, timeoutMs);
  } finally {
    await db.destroy();
    await thread.stop();
  }
}

async function truncateWal(db: Db, timeoutMs: number): Promise<void> {
  for (let waited = 0; waited <= timeoutMs; ) {
    const began = performance.now();
    const { rows } = await sql<{ busy: number; log: number }>`pragma wal_checkpoint(truncate)`.execute(db);
    if (!rows[0]?.busy) return;
    const elapsed = performance.now() - began;
    await sleep(50);
    // `log` is -1 when another connection is checkpointing. That will finish, so it does not count towards the timeout.
    if (rows[0].log === -1) continue;
    waited += Math.min(elapsed, 200) + 50;
    // A writer, such as another erasure, also makes the checkpoint busy. An empty transaction waits for that writer.
    await db.transaction().execute(async () => {});
  }
  throw new Error(blockedByReader);
}

async function scrubPostgres(pool: pg.Pool, timeoutMs: number): Promise<void> {
  // Use a connection outside the pool, because the pool's query timeout is too short for a large table.
  const client = new pg.Client({ ...pool.options, query_timeout: undefined }).on('error', () => {});
  await client.connect();
  try {
    await waitForOlderTransactions(client, timeoutMs);
    for (const table of [...personalTables, 'spool']) await rewriteTable(client, table, timeoutMs);
  } finally {
    await client.end();
  }
}

const lockNotAvailable = '55P03';
const notPermitted = '42501';

/**
 * CLUSTER rewrites a table as VACUUM FULL does, but can run in a transaction. The timeouts can then be local to that
 * transaction, so that PgBouncer cannot leak them to another client.
 */
async function rewriteTable(client: pg.Client, table: string, timeoutMs: number): Promise<void> {
  const primaryKey = `
    select relname from pg_index join pg_class on oid = indexrelid where indrelid = $1::regclass and indisprimary`;
  const [{ relname: index }] = (await client.query(primaryKey, [table])).rows;
  // Statements sent together run as one transaction. The lock timeout is short, because other queries queue behind it.
  const rewrite = `
    set local statement_timeout = 0;
    set local lock_timeout = '500ms';
    cluster ${client.escapeIdentifier(table)} using ${client.escapeIdentifier(index)}`;
  for (const deadline = performance.now() + timeoutMs; ; await sleep(200)) {
    try {
      return void (await client.query(rewrite));
    } catch (error) {
      const { code } = error as pg.DatabaseError;
      if (code === notPermitted) throw new Error(`the role in DATABASE_URL does not own the table ${table}`);
      if (code !== lockNotAvailable) throw error;
      if (performance.now() > deadline) throw new Error(blockedByReader);
    }
  }
}

/** Waits for transactions that began before the delete, here or on a standby. A rewrite keeps any row they can see. */
async function waitForOlderTransactions(client: pg.Client, timeoutMs: number): Promise<void> {
  const [{ id }] = (await client.query('select pg_current_xact_id()::xid as id')).rows;
  const older = `
    select 1 from (
      select backend_xid as needed from pg_stat_activity
      union all select backend_xmin from pg_stat_activity where coalesce(datname = current_database(), true)
      union all select xmin from pg_replication_slots
      union all select transaction from pg_prepared_xacts
    ) as readers where age(needed) >= age($1::xid)`;
  const deadline = performance.now() + timeoutMs;
  while ((await client.query(older, [id])).rowCount) {
    if (performance.now() > deadline) throw new Error(blockedByReader);
    await sleep(50);
  }
}
