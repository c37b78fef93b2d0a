import { existsSync } from 'node:fs';
import { loadSettings, type Settings } from '../settings/settings';
import { findLead } from '../store/lead-reads';
import type { LeadRecord } from '../store/records';
import { sqliteFile } from '../store/sqlite';
import { openStore, type Store } from '../store/store';

/** Runs a command against the store that the server's settings name. */
export async function withStore<T>(run: (store: Store, settings: Settings) => Promise<T>): Promise<T> {
  const settings = loadSettings();
  const file = sqliteFile(settings.dataDir);
  // Without this notice, a command run from the wrong folder would just report no leads.
  if (!settings.databaseUrl && !existsSync(file))
    console.error(`There was no store at ${file}; starting an empty one.`);

  const store = await openStore(settings);
  try {
    return await run(store, settings);
  } finally {
    await store.close();
  }
}

export async function requireLead(store: Store, id: string): Promise<LeadRecord> {
  const lead = await findLead(store.db, id.trim().toLowerCase());
  if (!lead) throw new Error(`No lead has the id ${id}. "xdr-site leads list" shows the ids.`);
  return lead;
}
