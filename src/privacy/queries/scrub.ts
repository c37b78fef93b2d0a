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

const stillRead = 'another program, such as a backup, is still reading them';

/**
 * Rewrites the database's files, because deleting a row leaves its bytes in them. Rejects with the reason if it cannot.
 * `patienceMs` is how long to wait for a reader that can still see the deleted rows.
 */
export const scrub = (store: Store, patienceMs = 5000): Promise<void> =>
  store.pool ? scrubPostgres(store.pool, patienceMs) : scrubSqlite(store.db, patienceMs);

/** Removes the copies of a backup that an interrupted restore by version 1 may have left. They hold personal data. */
export async function removeRestoreCopies(dataDir: string): Promise<void> {
  const names = await readdir(dataDir).catch((error) => (error.code === 'ENOENT' ? [] : Promise.reject(error)));
  for (const name of names.filter((each) => /^\.xdr-site-\w{6}$/.test(each))) {
    await rm(join(dataDir, name), { recursive: true, force: true });
  }
}

/** secure_delete misses the copies that SQLite leaves as it moves rows between pages, and old pages in its log. */
async function scrubSqlite(live: Db, patienceMs: number): Promise<void> {
  const { rows } = await sql<{ file: string }>`select file from pragma_database_list`.execute(live);
  // On a thread of its own, so that the store can be read meanwhile.
  const thread = startSqliteThread();
  const db = openSqliteFile<Tables>(String(rows[0]?.file), thread);
  try {
    await sql`pragma busy_timeout = 200`.execute(db);
    // Also before the vacuum: while a reader holds the log, each try would add a whole copy of the store to it.
    await emptyLog(db, patienceMs);
    // An ANALYZE by the operator leaves sample index entries here.
    await sql`drop table if exists sqlite_stat4`.execute(db);
    await sql`vacuum`.execute(db);
    await emptyLog(db, patienceMs);
  } finally {
    await db.destroy();
    await thread.stop();
  }
}

async function emptyLog(db: Db, patienceMs: number): Promise<void> {
  for (let waited = 0; waited <= patienceMs; ) {
    const began = performance.now();
    const { rows } = await sql<{ busy: number; log: number }>`pragma wal_checkpoint(truncate)`.execute(db);
    if (!rows[0]?.busy) return;
    const tried = performance.now() - began;
    await sleep(50);
    // A log of -1 says that another connection is copying the log, which it will finish.
    if (rows[0].log === -1) continue;
    waited += Math.min(tried, 200) + 50;
    // Busy may also mean a writer, such as another erasure. Those are waited for like any other.
    await db.transaction().execute(async () => {});
  }
  throw new Error(stillRead);
}

async function scrubPostgres(pool: pg.Pool, patienceMs: number): Promise<void> {
  // Outside the pool, whose limit on a query's time is too short for a large table.
  const client = new pg.Client({ ...pool.options, query_timeout: undefined }).on('error', () => {});
  await client.connect();
  try {
    await outwaitOlderTransactions(client, patienceMs);
    for (const table of [...personalTables, 'spool']) await rewriteTable(client, table, patienceMs);
  } finally {
    await client.end();
  }
}

const lockNotAvailable = '55P03';
const notPermitted = '42501';

/**
 * CLUSTER rewrites a table as VACUUM FULL does, but can do so in a transaction. Its limits then end with it, and
 * PgBouncer cannot pass them on to another program.
 */
async function rewriteTable(client: pg.Client, table: string, patienceMs: number): Promise<void> {
  const primaryKey = `
    select relname from pg_index join pg_class on oid = indexrelid where indrelid = $1::regclass and indisprimary`;
  const [{ relname: index }] = (await client.query(primaryKey, [table])).rows;
  // Statements that are sent together are one transaction. Other queries queue behind it, so it must not wait long.
  const rewrite = `
    set local statement_timeout = 0;
    set local lock_timeout = '500ms';
    cluster ${client.escapeIdentifier(table)} using ${client.escapeIdentifier(index)}`;
  for (const deadline = performance.now() + patienceMs; ; await sleep(200)) {
    try {
      return void (await client.query(rewrite));
    } catch (error) {
      const { code } = error as pg.DatabaseError;
      if (code === notPermitted) throw new Error(`the role in DATABASE_URL does not own the table ${table}`);
      if (code !== lockNotAvailable) throw error;
      if (performance.now() > deadline) throw new Error(stillRead);
    }
  }
}

/** A rewrite keeps every row that a transaction begun before the delete might still ask for, here or on a standby. */
async function outwaitOlderTransactions(client: pg.Client, patienceMs: number): Promise<void> {
  const [{ id }] = (await client.query('select pg_current_xact_id()::xid as id')).rows;
  const older = `
    select 1 from (
      select backend_xid as needed from pg_stat_activity
      union all select backend_xmin from pg_stat_activity where coalesce(datname = current_database(), true)
      union all select xmin from pg_replication_slots
      union all select transaction from pg_prepared_xacts
    ) as readers where age(needed) >= age($1::xid)`;
  const deadline = performance.now() + patienceMs;
  while ((await client.query(older, [id])).rowCount) {
    if (performance.now() > deadline) throw new Error(stillRead);
    await sleep(50);
  }
}
