import { type Kysely, sql } from 'kysely';
import { contentMigrations } from './content-migrations';
import { migrations } from './migrations';
import { timestamp } from './schema';
import type { Connected, Engine } from './store';

/** A migration's steps: SQL, or code for rows that SQL cannot convert. */
export type Migration = (engine: Engine) => (string | ((db: Kysely<unknown>) => Promise<void>))[];

/** A set of migrations, and the table that records which of them have been applied. */
export interface MigrationSet {
  table: string;
  known: Record<string, Migration>;
}

export const leadMigrationSet: MigrationSet = { table: 'migrations', known: migrations };
export const contentMigrationSet: MigrationSet = { table: 'content_migrations', known: contentMigrations };

/** Applies missing migrations, in one transaction for each set. Several processes may safely call this at once. */
export async function migrate(store: Connected): Promise<void> {
  await bringUpToDate(store, store.db, leadMigrationSet);
  await bringUpToDate(store, store.content, contentMigrationSet);
}

async function bringUpToDate<Schema>(store: Connected, db: Kysely<Schema>, migrationSet: MigrationSet): Promise<void> {
  // A store that is up to date opens without the write lock, which an erasure may be holding.
  if (await isUpToDate(db, migrationSet)) return;
  await db.transaction().execute(async (trx) => {
    await store.lock(trx, ['migrations']);
    await applyMigrations(trx, store.engine, migrationSet);
  });
}

export const isUpToDate = async <Schema>(db: Kysely<Schema>, migrationSet: MigrationSet) =>
  (await appliedMigrations(db, migrationSet)).length === Object.keys(migrationSet.known).length;

const undefinedTable = '42P01';

/** Returns no names if the migrations table is missing. Rejects if a newer version has migrated the database. */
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

/** Applies the `wanted` migrations that are missing, in the order in which the set defines them. */
export async function applyMigrations<Schema>(
  trx: Kysely<Schema>,
  engine: Engine,
  migrationSet: MigrationSet,
  wanted = Object.keys(migrationSet.known),
): Promise<void> {
  const table = sql.table(migrationSet.table);
  await sql`create table if not exists ${table} (name text primary key, applied_at text not null)`.execute(trx);
  const applied = await appliedMigrations(trx, migrationSet);
  for (const [name, steps] of Object.entries(migrationSet.known)) {
    if (applied.includes(name) || !wanted.includes(name)) continue;
    for (const step of steps(engine))
      await (typeof step === 'string' ? sql.raw(step).execute(trx) : step(trx as Kysely<unknown>));
    await sql`insert into ${table} (name, applied_at) values (${name}, ${timestamp()})`.execute(trx);
  }
}
