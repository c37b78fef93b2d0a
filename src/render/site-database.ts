import { existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';

// Everything in this file can be made again from the store, so it has no migrations: a new layout takes a new name.

const databaseFile = (folder: string) => join(folder, 'site-1.db');

const tables = `
  create table if not exists cache (name text primary key, added_at integer not null, value blob not null);
  create index if not exists cache_age on cache (added_at, name);
  create table if not exists snapshot (
    section text, key text, sequence integer not null, json text, primary key (section, key)
  );
  create index if not exists snapshot_sequence on snapshot (sequence);
  create table if not exists search_pages (id integer primary key, path text unique not null, json text not null);
  create virtual table if not exists search_words using fts5 (
    title, tags, text, spellings, content = '', contentless_delete = 1, tokenize = 'ascii'
  );
  create virtual table if not exists search_terms using fts5vocab (search_words, col);
`;

function connect(file: string, readonly: boolean): Database.Database {
  const db = new Database(file, { readonly, timeout: 60_000 });
  db.pragma('cache_size = -2000');
  if (readonly) return db;
  // With these two settings a commit waits for no disk, and a power cut can lose it but never half of it.
  db.pragma('journal_mode = wal');
  db.pragma('synchronous = normal');
  db.exec(tables);
  return db;
}

const isDamage = (error: unknown) => /^SQLITE_(NOTADB|CORRUPT)/.test(`${(error as { code?: string }).code}`);

function connectOrStartAgain(file: string, readonly: boolean) {
  try {
    return connect(file, readonly);
  } catch (error) {
    if (readonly || !isDamage(error)) throw error;
    for (const ending of ['', '-wal', '-shm']) rmSync(file + ending, { force: true });
    return connect(file, readonly);
  }
}

/**
 * Opens the SQLite file that holds a folder's snapshot, and a cache of pages and whatever else rendering has computed.
 * The renderer writes to it, and the server reads it.
 */
export function openSiteDatabase(folder: string, { readonly = false } = {}) {
  if (!readonly) mkdirSync(folder, { recursive: true });
  const file = databaseFile(folder);
  const db = connectOrStartAgain(file, readonly);
  const inode = () => statSync(file, { throwIfNoEntry: false })?.ino;
  const opened = inode();
  const select = db.prepare<[string], Buffer>('select value from cache where name = ?').pluck();
  const exists = db.prepare('select 1 from cache where name = ?');
  const insert = db.prepare('insert or replace into cache values (?, ?, ?)');
  return {
    db,
    get: (name: string) => select.get(name),
    has: (name: string) => Boolean(exists.get(name)),
    put: (name: string, value: Buffer) => void insert.run(name, Date.now(), value),
    /** Someone has cleared the folder, so this connection has a file that nobody else can see. */
    isDeleted: () => inode() !== opened,
  };
}

export type SiteDatabase = ReturnType<typeof openSiteDatabase>;

export const hasSiteDatabase = (folder: string) => existsSync(databaseFile(folder));
