import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { sendLeads } from '../../../test/support/load';
import { runCli, serve } from '../../../test/support/processes';
import { pdf } from '../../../test/support/resumes';
import { allLeads, eventually, startTestZoho } from '../../../test/support/server';
import { onEachDatabase, scratchEnv, scratchFolder, storeAt } from '../../../test/support/stores';
import { application, demoRequest, newLead, postLead } from '../../../test/support/submissions';
import { insertLeads } from '../../leads/queries/insert';
import { readResume } from '../../leads/queries/read';
import { backUp } from '../backup';
import { restore } from '../restore';

const failure = (message) => ({ code: 1, stdout: '', stderr: expect.stringContaining(message) });

onEachDatabase((engine) => {
  test('a backup taken under load restores every lead and file, and resends nothing', async () => {
    const zoho = await startTestZoho();
    await zoho.stop();
    const env = { ...(await scratchEnv(engine)), ...zoho.env };
    const server = await serve(env);
    const resumes = new Map();
    for (let n = 0; n < 6; n++) {
      const content = pdf(100_000, n);
      resumes.set((await postLead(server.url, application(new File([content], 'cv.pdf')))).id, content);
    }
    const load = sendLeads([server.url]);
    await eventually(() => expect(load.acknowledged.length).toBeGreaterThan(20));
    const beforeBackup = [...resumes.keys(), ...load.acknowledged];

    const file = join(scratchFolder(), 'my backup.db');
    expect((await runCli(['backup', file], env)).code).toBe(0);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    await server.stop('SIGKILL');
    await load.finished;

    await zoho.restart();
    const newEnv = { ...(await scratchEnv(engine)), ...zoho.env };
    const { stdout } = await runCli(['restore', file], newEnv);
    const store = await storeAt(newEnv);
    const restored = await allLeads(store);
    expect(stdout).toContain(`Leads restored: ${restored.length}\n`);
    expect(restored.map(({ id }) => id)).toEqual(expect.arrayContaining(beforeBackup));
    const originals = new Map((await allLeads(await storeAt(env))).map((lead) => [lead.id, lead]));
    for (const lead of restored) {
      expect(lead).toEqual({
        ...originals.get(lead.id),
        deliveries: [expect.objectContaining({ state: 'unconfirmed' })],
      });
    }
    for (const [id, content] of resumes) expect(content.equals(await readResume(store.db, id))).toBe(true);

    const { id } = await postLead((await serve(newEnv)).url, demoRequest());
    await eventually(() => expect(zoho.received.map((lead) => lead.id)).toEqual([id]));
  });
});

async function storeWithBackup() {
  const env = await scratchEnv();
  const store = await storeAt(env);
  const leads = [await newLead(), await newLead()];
  await insertLeads(store.db, leads);
  const folder = scratchFolder();
  const file = join(folder, 'backup.db');
  await backUp({ dataDir: env.DATA_DIR }, file);
  return { env, store, leads, folder, file };
}

test('restoring brings back what was lost and undoes nothing that came later', async () => {
  const { env, store, leads, file } = await storeWithBackup();
  await store.db
    .updateTable('leads')
    .set({ answered_at: '2025-01-01T00:00:00.000Z' })
    .where('id', '=', leads[0].id)
    .execute();
  await insertLeads(store.db, [await newLead()]);
  const whole = await allLeads(store);
  await store.db.deleteFrom('leads').where('id', '=', leads[1].id).execute();
  const bytes = readFileSync(file);

  expect(await runCli(['restore', file], env)).toMatchObject({ code: 0, stdout: 'Leads restored: 1\n' });
  expect(await allLeads(store)).toEqual(whole);
  expect(bytes.equals(readFileSync(file))).toBe(true);
});

test('a file that is empty, cut short, damaged, foreign or newer is refused, and the store is unchanged', async () => {
  const { env, store, folder, file } = await storeWithBackup();
  const before = await allLeads(store);
  const restoreFrom = (content) => {
    writeFileSync(join(folder, 'bad.db'), content);
    return restore(store, join(folder, 'bad.db'));
  };

  const damaged = readFileSync(file).fill('x', 4 * 4096, 5 * 4096);
  for (const content of ['', '[{"id":1}]'.repeat(100), readFileSync(file).subarray(0, 20_000), damaged]) {
    await expect(restoreFrom(content)).rejects.toThrow('as an xdr-site store');
  }
  new Database(file).exec(`insert into migrations values ('999-future', '')`).close();
  expect(await runCli(['restore', file], env)).toEqual(failure('newer version'));
  expect(await allLeads(store)).toEqual(before);
  expect(readdirSync(env.DATA_DIR).filter((name) => name.startsWith('.'))).toEqual([]);
});

test('backup replaces a file only when told to, and never with nothing', async () => {
  const { env, folder, file } = await storeWithBackup();
  const [exists, itself, content, noStore] = await Promise.all([
    runCli(['backup', file], env),
    runCli(['backup', 'leads.db', '--force'], env),
    runCli(['backup', 'content.db', '--force'], env),
    runCli(['backup', file, '--force'], await scratchEnv()),
  ]);
  expect([exists, itself, content, noStore]).toEqual(
    ['--force', 'the store itself', 'the store itself', 'There is no store'].map(failure),
  );
  expect((await runCli(['backup', file, '--force'], env)).code).toBe(0);
  expect(readdirSync(folder)).toEqual(['backup.db']);
});
