import { existsSync } from 'node:fs';
import { loadSettings, type Settings } from '../settings/settings';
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
