import Database from 'better-sqlite3';
import type { QueryExecutorProvider } from 'kysely';
import { Kysely, SqliteDialect, sql } from 'kysely';
import { appliedMigrations, applyMigrations, type MigrationSet } from '../store/migrate';
import type { Engine } from '../store/store';

export type Row = Record<string, unknown>;

/** A database whose tables depend on the version that wrote it. */
export type AnyDb = Kysely<Record<string, Row>>;

export const untyped = (db: QueryExecutorProvider) => db as unknown as AnyDb;

/** A backup is always a SQLite file with the store's own schema, even when it was taken from PostgreSQL. */
export function openBackupFile(file: string, options: Database.Options = {}): AnyDb {
  return new Kysely({ dialect: new SqliteDialect({ database: new Database(file, options) }) });
}

/** Pages are small for tables whose rows hold files, to limit memory. */
const rowsPerPage = (table: string) => (['resumes', 'media_files', 'media_sizes'].includes(table) ? 2 : 200);

/** Every row of a table, a page at a time. On PostgreSQL, `db` must be in a transaction. */
export async function* pagesOf(db: AnyDb, engine: Engine, table: string): AsyncGenerator<Row[]> {
  const [name, size] = [sql.table(table), sql.lit(rowsPerPage(table))];
  if (engine === 'postgres') {
    await sql`declare page no scroll cursor for select * from ${name}`.execute(db);
    for (;;) {
      const { rows } = await sql<Row>`fetch ${size} from page`.execute(db);
      if (rows.length === 0) break;
      yield rows;
    }
    await sql`close page`.execute(db);
    return;
  }
  for (let last: unknown = 0; ; ) {
    const page = sql<Row>`select rowid as row_id, * from ${name} where rowid > ${last} order by rowid limit ${size}`;
    const { rows } = await page.execute(db);
    if (rows.length === 0) return;
    last = rows.at(-1)?.row_id;
    yield rows.map(({ row_id, ...row }) => row);
  }
}

/** Migrates `file` to the version that `source` has, then copies the rows of `tables` into it. */
export async function copyTables(
  source: AnyDb,
  engine: Engine,
  migrationSet: MigrationSet,
  tables: object,
  file: AnyDb,
  beforeEachPage?: () => void,
) {
  const applied = await appliedMigrations(source, migrationSet);
  await file.transaction().execute(async (trx) => {
    await applyMigrations(trx, 'sqlite', migrationSet, applied);
    const present = (await trx.introspection.getTables()).map(({ name }) => name);
    for (const table of Object.keys(tables).filter((name) => present.includes(name))) {
      for await (const rows of pagesOf(source, engine, table)) {
        beforeEachPage?.();
        await trx.insertInto(table).values(rows).execute();
      }
    }
  });
}
