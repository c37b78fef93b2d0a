import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, onTestFinished } from 'vitest';
import { loadSettings } from '../../src/settings/settings';
import { type Engine, openStore } from '../../src/store/store';
import { cluster, createDatabase } from './scratch-database';

/** Declares a suite for PostgreSQL, which shows as skipped unless TEST_DATABASE_URL names a scratch cluster. */
export const onPostgres = (suite: () => void) =>
  describe.skipIf(!cluster)(cluster ? 'on PostgreSQL' : 'on PostgreSQL (source .ci/postgres to run)', suite);

/** Declares the same suite once for each database. */
export function onEachDatabase(suite: (engine: Engine) => void) {
  describe('on SQLite', () => suite('sqlite'));
  onPostgres(() => suite('postgres'));
}

/** A temporary folder that is deleted when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'xdr-site-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The settings of an empty store that is deleted when the test ends. */
export async function scratchEnv(engine: Engine = 'sqlite', createdWith = ''): Promise<Record<string, string>> {
  const DATA_DIR = scratchFolder();
  if (engine === 'sqlite') return { DATA_DIR };

  const { url, drop } = await createDatabase(createdWith);
  onTestFinished(drop);
  return { DATA_DIR, DATABASE_URL: url };
}

/** Opens the store that these settings name, until the test ends. */
export async function storeAt(env: Record<string, string>) {
  const store = await openStore(loadSettings(env));
  onTestFinished(() => store.close());
  return store;
}

export const scratchStore = async (engine: Engine = 'sqlite') => storeAt(await scratchEnv(engine));
