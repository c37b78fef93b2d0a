import { execFileSync } from 'node:child_process';
import { chmodSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { allLeads, startTestServer } from '../../test/support/server';
import { onEachDatabase, onPostgres, scratchEnv, scratchStore, storeAt } from '../../test/support/stores';
import { demoRequest, postLead } from '../../test/support/submissions';

onEachDatabase((engine) => {
  test('the check passes on a sound store and leaves nothing in it', async () => {
    const store = await scratchStore(engine);
    await Promise.all([store.checkWritable(), store.checkWritable()]);
    expect(await allLeads(store)).toEqual([]);
    expect(await store.db.selectFrom('deliveries').selectAll().execute()).toEqual([]);
  });
});

onPostgres(() => {
  test('a read-only database fails the check', async () => {
    const env = await scratchEnv('postgres');
    const name = sql.id(new URL(env.DATABASE_URL).pathname.slice(1));
    await sql`alter database ${name} set default_transaction_read_only = on`.execute((await storeAt(env)).db);
    await expect(storeAt(env).then((store) => store.checkWritable())).rejects.toThrow('read-only');
  });
});

// Another process does the overwriting, because closing the file here would release this process's locks on it.
const overwrite = (file, bytes) =>
  execFileSync(process.execPath, ['-e', `fs.writeFileSync(process.argv[1], Buffer.alloc(${bytes}, 'x'))`, file]);

test.for([
  ['its folder is removed', (folder) => rmSync(folder, { recursive: true })],
  ['its file is removed', (_, file) => rmSync(file)],
  ['its log is removed', (_, file) => rmSync(`${file}-wal`)],
  ['its file is emptied', (_, file) => overwrite(file, 0)],
  ['its file is overwritten', (_, file) => overwrite(file, statSync(file).size)],
  [
    'its file is replaced',
    (_, file) => {
      rmSync(file);
      overwrite(file, 4096);
    },
  ],
])('once %s, SQLite acknowledges no lead and fails the check', async ([, harm]) => {
  const { url, env, store } = await startTestServer();
  expect((await postLead(url, demoRequest())).status).toBe(201);
  await sql`pragma wal_checkpoint(passive)`.execute(store.db);

  harm(env.DATA_DIR, join(env.DATA_DIR, 'leads.db'));

  expect((await postLead(url, demoRequest())).status).toBe(503);
  await expect(store.checkWritable()).rejects.toThrow();
});

test('a folder that is put back takes leads again', async () => {
  const { url, env, leads } = await startTestServer();
  renameSync(env.DATA_DIR, `${env.DATA_DIR}-away`);
  const refused = await postLead(url, demoRequest());
  renameSync(`${env.DATA_DIR}-away`, env.DATA_DIR);

  const { id } = await postLead(url, demoRequest());
  expect(refused.status).toBe(503);
  expect(await leads()).toMatchObject([{ id }]);
});

test.skipIf(process.getuid?.() === 0)('a store that has been made read-only fails the check', async () => {
  const env = await scratchEnv();
  const store = await storeAt(env);
  chmodSync(env.DATA_DIR, 0o500);
  onTestFinished(() => chmodSync(env.DATA_DIR, 0o700));
  await expect(store.checkWritable()).rejects.toThrow('EACCES');
});
