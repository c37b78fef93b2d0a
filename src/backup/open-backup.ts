import { existsSync } from 'node:fs';
import { sql } from 'kysely';
import {
  appliedMigrations,
  applyMigrations,
  contentMigrationSet,
  isUpToDate,
  leadMigrationSet,
  type MigrationSet,
} from '../store/migrate';
import { type AnyDb, copyTables, openBackupFile } from './backup-file';

/** Checks the whole file before anything is restored, so that a damaged backup changes nothing. */
export async function openValidatedBackup(file: string): Promise<AnyDb> {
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
export async function withMigratedBackup(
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
