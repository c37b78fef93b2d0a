import { type Kysely, sql } from 'kysely';
import { contentMigrations } from './content-migrations';
import { migrations } from './migrations';
import { timestamp } from './schema';
import type { Connected, Engine } from './store';

/** A set of migrations, and the table that records which of them a database has had. */
export interface MigrationSet {
  table: string;
  known: typeof migrations;
}

export const leadMigrationSet: MigrationSet = { table: 'migrations', known: migrations };
export const contentMigrationSet: MigrationSet = { table: 'content_migrations', known: contentMigrations };

/** Applies what is missing, all or none for each ledger. Any number of processes may call it at the same moment. */
export async function migrate(store: Connected): Promise<void> {
  await bringUpToDate(store, store.db, leadMigrationSet);
  await bringUpToDate(store, store.content, contentMigrationSet);
}

async function bringUpToDate<Schema>(store: Connected, db: Kysely<Schema>, ledger: MigrationSet): Promise<void> {
  // A store that is up to date opens without the write lock, which an erasure may be holding.
  if (await isUpToDate(db, ledger)) return;
  await db.transaction().execute(async (trx) => {
    await store.lock(trx, ['migrations']);
    await applyMigrations(trx, store.engine, ledger);
  });
}

export const isUpToDate = async <Schema>(db: Kysely<Schema>, ledger: MigrationSet) =>
  (await appliedMigrations(db, ledger)).length === Object.keys(ledger.known).length;

const undefinedTable = '42P01';

/** None where there is no ledger yet. Rejects if one of them is from a newer version. */
export async function appliedMigrations<Schema>(db: Kysely<Schema>, { table, known }: MigrationSet): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(table)}`.execute(db).catch((error) => {
    if (error.code === undefinedTable || error.message.startsWith('no such table')) return { rows: [] };
    throw error;
  });
  const applied = rows.map(({ name }) => name);
  const unknown = applied.find((name) => !(name in known));
  if (unknown) {
    throw new Error(`it was written by a newer version of xdr-site (migration ${unknown}). Upgrade to open it.`);
  }
  return applied;
}

/** Applies those of `wanted` that are missing, in their own order. */
export async function applyMigrations<Schema>(
  trx: Kysely<Schema>,
  engine: Engine,
  ledger: MigrationSet,
  wanted = Object.keys(ledger.known),
): Promise<void> {
  const table = sql.table(ledger.table);
  await sql`create table if not exists ${table} (name text primary key, applied_at text not null)`.execute(trx);
  const applied = await appliedMigrations(trx, ledger);
  for (const [name, statements] of Object.entries(ledger.known)) {
    if (applied.includes(name) || !wanted.includes(name)) continue;
    for (const statement of statements(engine)) await sql.raw(statement).execute(trx);
    await sql`insert into ${table} (name, applied_at) values (${name}, ${timestamp()})`.execute(trx);
  }
}
