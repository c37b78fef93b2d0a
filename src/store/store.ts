import { join } from 'node:path';
import type { QueryExecutorProvider } from 'kysely';
import type { Pool } from 'pg';
import type { ContentDb } from './content-schema';
import { migrate } from './migrate';
import { isOutage } from './outages';
import { connectPostgres } from './postgres';
import type { Db } from './schema';
import { createSpool, type Spool } from './spool';
import { spoolFolder } from './spool-folder';
import { spoolTable } from './spool-table';
import { connectSqlite, sqliteFile } from './sqlite';

export type Engine = 'sqlite' | 'postgres';

export interface Store {
  engine: Engine;
  /** SQLite has one connection: inside a transaction, use the transaction and never this. */
  db: Db;
  /** Published revisions and media: a second file on SQLite, the same database on PostgreSQL. */
  content: ContentDb;
  /** PostgreSQL's connections, for libraries that bring their own SQL. */
  pool?: Pool;
  /** Makes other transactions that lock any of these names wait until this one ends. */
  lock(trx: QueryExecutorProvider, names: string[]): Promise<void>;
  /** Where leads wait while they cannot be stored. */
  spool: Spool;
  /** Rejects unless a lead could be stored now. */
  checkWritable(): Promise<void>;
  close(): Promise<void>;
}

/** A database that has been connected to, and has no spool yet. */
export type Connected = Omit<Store, 'spool'>;

export interface StoreLocation {
  dataDir: string;
  databaseUrl?: string;
  spoolDir?: string;
}

/** Opens the store, creating or migrating it as needed. */
export async function openStore(location: StoreLocation): Promise<Store> {
  const { dataDir, databaseUrl } = location;
  let store: Connected | undefined;
  try {
    store = databaseUrl ? connectPostgres(databaseUrl) : await connectSqlite(dataDir);
    await migrate(store);
    return withSpool(store, location);
  } catch (cause) {
    await store?.close();
    throw cannotOpen(location, cause);
  }
}

export const withSpool = (store: Connected, location: StoreLocation): Store => ({
  ...store,
  spool: spoolFor(store, location),
});

function spoolFor({ db }: Connected, { dataDir, databaseUrl, spoolDir }: StoreLocation): Spool {
  if (spoolDir) return createSpool(spoolFolder(spoolDir), () => true);
  // This spool is on the store's own disk or server, so it helps while the store is locked, and not when that fails.
  return createSpool(databaseUrl ? spoolTable(db) : spoolFolder(join(dataDir, 'spool')), isOutage);
}

const remedies: [RegExp, string][] = [
  [/permission denied for schema/, 'As the owner of the database, run "grant create on schema public to" this user.'],
  [
    /certificate/i,
    'Unlike psql, sslmode=require checks the certificate here. Add sslrootcert=<its file> to the address or, to encrypt without checking, uselibpqcompat=true.',
  ],
];

export function cannotOpen({ dataDir, databaseUrl }: StoreLocation, cause: unknown): Error {
  const { message, code } = cause as NodeJS.ErrnoException;
  const place = databaseUrl ? 'DATABASE_URL' : sqliteFile(dataDir);
  const remedy = remedies.find(([sign]) => sign.test(message))?.[1];
  return new Error(`Cannot open the store at ${place}: ${message || code}${remedy ? `. ${remedy}` : ''}`, { cause });
}

/**
 * Changes the leads' database as the last step of a transaction on the content. PostgreSQL commits both as one.
 * SQLite has two files, and commits this one first.
 */
export const besideContent = (store: Store, trx: ContentDb, work: (db: Db) => Promise<void>) =>
  store.engine === 'postgres' ? work(trx as unknown as Db) : store.db.transaction().execute(work);
