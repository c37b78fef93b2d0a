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
  /** SQLite has one connection, so using `db` inside a transaction deadlocks. Use the transaction instead. */
  db: Db;
  /** Published revisions and media: a second file on SQLite, the same database on PostgreSQL. */
  content: ContentDb;
  /** PostgreSQL's connections, for libraries that bring their own SQL. */
  pool?: Pool;
  /** Makes other transactions that lock any of these names wait until this one ends. */
  lock(trx: QueryExecutorProvider, names: string[]): Promise<void>;
  /** Holds leads while the database cannot store them. */
  spool: Spool;
  /** Rejects unless a lead could be stored now. */
  checkWritable(): Promise<void>;
  close(): Promise<void>;
}

/** A store before its spool is attached. */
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
  // The default spool shares the store's disk or server, so it is used for a lock or timeout, but not for other errors.
  return createSpool(databaseUrl ? spoolTable(db) : spoolFolder(join(dataDir, 'spool')), isOutage);
}

const hints: [RegExp, string][] = [
  [/permission denied for schema/, 'As the owner of the database, run "grant create on schema public to" this user.'],
  [
    /certificate/i,
    'Unlike psql, sslmode=require checks the certificate here. Add sslrootcert=<its file> to the address or, to encrypt without checking, uselibpqcompat=true.',
  ],
];

export function cannotOpen({ dataDir, databaseUrl }: StoreLocation, cause: unknown): Error {
  const { message, code } = cause as NodeJS.ErrnoException;
  const place = databaseUrl ? 'DATABASE_URL' : sqliteFile(dataDir);
  const hint = hints.find(([pattern]) => pattern.test(message))?.[1];
  return new Error(`Cannot open the store at ${place}: ${message || code}${hint ? `. ${hint}` : ''}`, { cause });
}

/**
 * Runs `work` on the leads' database as the last step of a content transaction. PostgreSQL commits both together.
 * SQLite has two files, and commits the leads' file first.
 */
export const withLeadsTransaction = (store: Store, trx: ContentDb, work: (db: Db) => Promise<void>) =>
  store.engine === 'postgres' ? work(trx as unknown as Db) : store.db.transaction().execute(work);
