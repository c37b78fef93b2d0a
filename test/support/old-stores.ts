import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import pg from 'pg';
import { expect } from 'vitest';
import type { Engine } from '../../src/store/store';
import { runCli } from './processes';
import { scratchEnv } from './stores';

/** A folder of `test/fixtures/`, with what an earlier release stored and the answers that it then gave. */
type Folder = 'version-1' | 'version-2' | 'version-2-documents';

const fixture = (folder: Folder, name: string) =>
  gunzipSync(readFileSync(new URL(`../fixtures/${folder}/${name}.gz`, import.meta.url)));

const emptyStore = async (engine: Engine): Promise<Record<string, string>> => ({
  ...(await scratchEnv(engine)),
  SITE_URL: 'https://www.example.com',
});

export const answersOn = (engine: Engine, folder: Folder) => JSON.parse(`${fixture(folder, `${engine}-answers.json`)}`);

/** The settings of a scratch copy of the folder's store, which has not been migrated yet. */
export async function oldStore(engine: Engine, folder: Folder) {
  const env = await emptyStore(engine);
  if (engine === 'sqlite') {
    writeFileSync(join(env.DATA_DIR, 'leads.db'), fixture(folder, 'leads.db'));
    if (folder !== 'version-1') writeFileSync(join(env.DATA_DIR, 'content.db'), fixture(folder, 'content.db'));
  } else {
    const client = new pg.Client(env.DATABASE_URL);
    await client.connect();
    await client.query(`${fixture(folder, 'postgres.sql')}`).finally(() => client.end());
  }
  return env;
}

/** The settings of an empty store into which the folder's backup has been restored. The backup is of the SQLite store. */
export async function restoredStore(engine: Engine, folder: Folder) {
  const env = await emptyStore(engine);
  writeFileSync(join(env.DATA_DIR, 'backup.db'), fixture(folder, 'backup.db'));
  expect(await runCli(['restore', 'backup.db'], env)).toMatchObject({ code: 0 });
  return env;
}
