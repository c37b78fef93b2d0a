import { statfsSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { sizeText } from '../../lib/wording';
import { contentFile, sqliteFile } from '../../store/sqlite';
import type { Store, StoreLocation } from '../../store/store';
import { backedUpContentTables, backedUpTables } from '../../store/tables';
import { firstRunAt } from '../queries/runs';
import { copiesIn } from './names';

const spareBytes = 256 * 2 ** 20;

export const sizeOf = (file: string) => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

/** What must stay free on the disk of `folder`: room for new leads, and for an erasure to rewrite SQLite's file. */
export function reservedBytes({ dataDir, databaseUrl }: StoreLocation, folder = dataDir): number {
  const holdsStore = !databaseUrl && statSync(folder).dev === statSync(dataDir).dev;
  return spareBytes + (holdsStore ? sizeOf(sqliteFile(dataDir)) : 0);
}

/** Returns a function that throws unless `bytes` more could be written to `folder` with the reserve untouched. */
export function roomCheck(location: StoreLocation, folder: string) {
  const reserved = reservedBytes(location, folder);
  return (bytes = 0) => {
    const free = freeBytes(folder);
    if (free >= reserved + bytes) return;
    const needed = bytes ? `A backup needs about ${sizeText(bytes)}, and` : 'The backup was stopped, because';
    throw new Error(`${folder} has only ${sizeText(free)} free. ${needed} ${sizeText(reserved)} is kept for leads.`);
  };
}

/** An estimate of the next backup's size. */
export async function storeBytes({ db, engine }: Store, dataDir: string): Promise<number> {
  if (engine === 'sqlite') return sizeOf(sqliteFile(dataDir)) + sizeOf(contentFile(dataDir));
  const tables = Object.keys({ ...backedUpTables, ...backedUpContentTables });
  const { rows } = await sql<{ bytes: string }>`
    select sum(pg_total_relation_size(to_regclass(name))) as bytes from unnest(${tables}::text[]) as name`.execute(db);
  return Number(rows[0]?.bytes);
}

/**
 * Removes the oldest backups until `bytes` fit beside the reserve, and returns their names. The newest always stays. So
 * do those of an earlier store, which may be all that is left of it.
 */
export async function makeRoom({ db }: Store, location: StoreLocation, folder: string, bytes = 0): Promise<string[]> {
  const older = (await copiesIn(folder)).slice(0, -1);
  if (older.length === 0) return [];
  let missing = reservedBytes(location, folder) + bytes - freeBytes(folder);
  if (missing <= 0) return [];
  const since = await firstRunAt(db);
  const removed: string[] = [];
  for (const { name, takenAt } of older) {
    if (missing <= 0 || takenAt < since) continue;
    missing -= sizeOf(join(folder, name));
    removed.push(name);
  }
  // Leads gain from any room, but a backup that would still not fit is no reason to lose the old ones.
  if (bytes && missing > 0) return [];
  for (const name of removed) await rm(join(folder, name), { force: true });
  return removed;
}
