import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import type { ContentTables } from './content-schema';
import type { Tables } from './schema';
import { SharedFileDriver } from './sqlite-driver';
import { type SqliteThread, startSqliteThread } from './sqlite-thread';
import type { Connected } from './store';
import { createWriteCheck } from './write-check';

export const sqliteFile = (dataDir: string) => join(dataDir, 'leads.db');

/** Content has a separate file, because an erasure rewrites the whole of leads.db. */
export const contentFile = (dataDir: string) => join(dataDir, 'content.db');

let sharedThread: SqliteThread | undefined;

export async function connectSqlite(dataDir: string): Promise<Connected> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const file = sqliteFile(dataDir);
  const db = openSqliteFile<Tables>(file);
  const content = openSqliteFile<ContentTables>(contentFile(dataDir));
  const tryWriting = createWriteCheck(db);
  return {
    engine: 'sqlite',
    db,
    content,
    // Named locks are not needed, because a SQLite transaction holds the write lock on the whole file.
    lock: async () => {},
    async checkWritable() {
      // Writes to an open file succeed even after its permissions are removed, but the next start would fail.
      for (const path of [dataDir, file]) accessSync(path, constants.R_OK | constants.W_OK);
      await tryWriting();
    },
    async close() {
      await Promise.all([db.destroy(), content.destroy()]);
    },
  };
}

/** Creates the file if it is missing. Pass a separate `thread` for slow work, so that other queries do not wait. */
export function openSqliteFile<Schema>(file: string, thread?: SqliteThread): Kysely<Schema> {
  // Created here so that only its owner can read it. SQLite gives the -wal and -shm files the same mode.
  if (!existsSync(file)) closeSync(openSync(file, 'a', 0o600));
  sharedThread ??= startSqliteThread();
  const driver = new SharedFileDriver(file, thread ?? sharedThread);
  return new Kysely<Schema>({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}
