import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { slicesOf } from '../lib/slices';
import { cachedFile } from '../render/file-cache';
import { originalOf } from '../render/media/mail-copy';
import { recipeName } from '../render/share-image';
import { hasSiteDatabase, openSiteDatabase } from '../render/site-database';
import { siteFolder } from '../render/snapshot';
import { usedNames } from '../render/snapshot-rows';

/** What is newer may belong to a draft that is being checked, or to a publish that another process is running. */
const keptForMs = 10 * 60_000;
const rowsPerTurn = 50;

async function removeOld(folder: string, now: number, isKept: (name: string) => boolean): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const stats = isKept(name) ? undefined : await stat(join(folder, name)).catch(() => undefined);
    if (stats && now - stats.mtimeMs > keptForMs) await rm(join(folder, name), { recursive: true, force: true });
  }
}

/** Removes from the cache whatever the snapshot does not use. */
export async function pruneCache(dataDir: string, now = Date.now()): Promise<void> {
  const folder = siteFolder(dataDir);
  if (!hasSiteDatabase(folder)) return;
  const database = openSiteDatabase(folder);
  const { db } = database;
  // This thread also takes leads, so it never waits for the renderer's lock.
  db.pragma('busy_timeout = 0');
  const used = new Set<string>();
  let seen = 0;
  function noteUsed() {
    const { names, sequence } = usedNames(database, seen);
    for (const name of names) used.add(name);
    seen = sequence;
  }
  const remove = db.prepare('delete from cache where name = ?');
  const removeUnused = db.transaction((names: string[]) => {
    // A publish may have begun to use one of them since they were listed.
    noteUsed();
    for (const name of names) if (!used.has(name)) remove.run(name);
  });
  try {
    noteUsed();
    const old = db
      .prepare<[number], string>('select name from cache where added_at < ?')
      .pluck()
      .all(now - keptForMs);
    const unused = old.filter((name) => !used.has(name));
    for (const names of slicesOf(unused, rowsPerTurn)) {
      removeUnused.immediate(names);
      await setImmediate();
    }
    await removeOld(cachedFile(folder, ''), now, (name) => {
      noteUsed();
      return [name, name.replace(/\.br$/, ''), recipeName(name), originalOf(name)].some((each) => used.has(each));
    });
  } catch (error) {
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
  } finally {
    db.close();
  }
}
