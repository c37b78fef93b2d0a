import { randomBytes } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { sql } from 'kysely';
import { appliedMigrations, contentMigrationSet, leadMigrationSet, type MigrationSet } from '../store/migrate';
import { connectPostgres } from '../store/postgres';
import { syncFolder } from '../store/spool-folder';
import { connectSqlite, sqliteFile } from '../store/sqlite';
import type { Engine, StoreLocation } from '../store/store';
import { backedUpContentTables, backedUpTables } from '../store/tables';
import { type AnyDb, copyTables, openBackupFile, untyped } from './backup-file';

/** Either can throw, which ends the backup and leaves no file. */
interface Checks {
  beforeEachPage?(): void;
  /** Gets the finished file before it has its name. */
  verify?(file: string): Promise<void>;
}

/**
 * Writes a consistent snapshot of the store without blocking the server. The file is created atomically. The store is
 * not migrated, so the old version can still restore a backup that was taken just before an upgrade.
 */
export async function backUp(location: StoreLocation, file: string, checks: Checks = {}): Promise<void> {
  if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}.`);
  // The name is not hidden, so that the operator notices a file left by a crash: erasures do not reach the data in it.
  const partial = `${file}.${randomBytes(3).toString('hex')}.partial`;
  const removePartial = () => rmSync(partial, { force: true });
  process.once('exit', removePartial);
  try {
    await writeFile(partial, '', { mode: 0o600, flag: 'wx' });
    await writeBackup(location, partial, checks);
    await checks.verify?.(partial);
    await rename(partial, file);
    await syncFolder(dirname(file));
  } finally {
    removePartial();
    process.off('exit', removePartial);
  }
}

async function writeBackup({ dataDir, databaseUrl }: StoreLocation, file: string, checks: Checks): Promise<void> {
  const place = databaseUrl ? 'DATABASE_URL' : sqliteFile(dataDir);
  const noStore = new Error(`There is no store at ${place}.`);
  if (!databaseUrl && !existsSync(place)) throw noStore;

  const store = databaseUrl ? connectPostgres(databaseUrl) : await connectSqlite(dataDir);
  const backup = openBackupFile(file);
  try {
    if ((await appliedMigrations(store.db, leadMigrationSet)).length === 0) throw noStore;
    // An unfinished backup is never used, so it needs no journal on disk.
    await sql`pragma journal_mode = memory`.execute(backup);
    await copySnapshot(untyped(store.db), store.engine, leadMigrationSet, backedUpTables, backup, checks);
    await copySnapshot(
      untyped(store.content),
      store.engine,
      contentMigrationSet,
      backedUpContentTables,
      backup,
      checks,
    );
  } catch (cause) {
    const { message, code } = cause as NodeJS.ErrnoException;
    throw cause === noStore ? cause : new Error(`Cannot back up the store at ${place}: ${message || code}`, { cause });
  } finally {
    await Promise.all([backup.destroy(), store.close()]);
  }
}

async function copySnapshot(
  db: AnyDb,
  engine: Engine,
  migrationSet: MigrationSet,
  tables: object,
  backup: AnyDb,
  { beforeEachPage }: Checks,
) {
  if ((await appliedMigrations(db, migrationSet)).length === 0) return;
  await db.connection().execute(async (reader) => {
    // `transaction()` is avoided here, because on SQLite it takes the write lock.
    await sql.raw(engine === 'sqlite' ? 'begin' : 'begin isolation level repeatable read read only').execute(reader);
    await copyTables(reader, engine, migrationSet, tables, backup, beforeEachPage).finally(() =>
      sql`rollback`.execute(reader),
    );
  });
}
