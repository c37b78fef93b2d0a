import { slicesOf } from '../lib/slices';
import { openSiteDatabase } from '../render/site-database';
import { usedNames } from '../render/snapshot-rows';
import type { ContentDb } from '../store/content-schema';
import { addShared, readShared, removeShared, sharedNames } from './queries/shared-cache';
import type { Served } from './served';

// Instances keep a copy of their cache in the store, so that a new one need not render every page. Entries are named by
// hash, and the renderer makes whatever is missing, so a copy that is stale or partial only makes a start slower.

/** Few enough that a lead never waits long for this thread. */
const rowsPerQuery = 100;

/** Makes the store's copy hold what this snapshot was made from, and nothing else. */
export async function shareCache(db: ContentDb, { database }: Served): Promise<void> {
  const held = new Set(await sharedNames(db));
  const { names: used } = usedNames(database);
  // Sorted, so that two instances that add the same rows cannot deadlock.
  const missing = [...used].filter((name) => !held.has(name)).sort();
  for (const names of slicesOf(missing, rowsPerQuery)) {
    const rows = names.flatMap((name) => {
      const value = database.get(name);
      return value ? { name, value } : [];
    });
    if (rows.length) await addShared(db, rows);
  }
  const unused = [...held].filter((name) => !used.has(name));
  for (const names of slicesOf(unused, rowsPerQuery)) await removeShared(db, names);
}

/** Adds to a folder's cache whatever it lacks of the store's copy. */
export async function fetchSharedCache(db: ContentDb, folder: string): Promise<void> {
  const database = openSiteDatabase(folder);
  try {
    // This thread also takes leads, so it gives up rather than wait for a renderer's lock.
    database.db.pragma('busy_timeout = 20');
    const missing = (await sharedNames(db)).filter((name) => !database.has(name));
    for (const names of slicesOf(missing, rowsPerQuery)) {
      const rows = await readShared(db, names);
      database.db.transaction(() => {
        for (const { name, value } of rows) database.put(name, value);
      })();
    }
  } finally {
    database.db.close();
  }
}
