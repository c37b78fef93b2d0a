import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { allLeads } from '../../test/support/server';
import { onEachDatabase, scratchEnv, scratchStore, storeAt } from '../../test/support/stores';
import { demoRequest, newLead } from '../../test/support/submissions';
import { insertLeads } from '../leads/queries/insert';
import { listLeads } from '../leads/queries/read';

onEachDatabase((engine) => {
  test('several instances can create the store at the same moment', async () => {
    const env = await scratchEnv(engine);
    const stores = await Promise.all([1, 2, 3, 4].map(() => storeAt(env)));
    await insertLeads(stores[0].db, [await newLead()]);
    expect(await allLeads(stores[3])).toHaveLength(1);
  });

  test('a store from a newer version is refused and left as it was', async () => {
    const env = await scratchEnv(engine);
    const store = await storeAt(env);
    await insertLeads(store.db, [await newLead()]);
    await store.db.insertInto('migrations').values({ name: '999-future', applied_at: '' }).execute();
    const before = await allLeads(store);

    await expect(storeAt(env)).rejects.toThrow('written by a newer version');
    expect(await allLeads(store)).toEqual(before);
  });

  test('paging skips and repeats nothing, even among leads of the same moment', async () => {
    const store = await scratchStore(engine);
    const receivedAt = '2025-01-01T00:00:00.000Z';
    const leads = await Promise.all(Array.from({ length: 501 }, async () => ({ ...(await newLead()), receivedAt })));
    await insertLeads(store.db, leads);

    const oldestFirst = (await allLeads(store)).map(({ id }) => id);
    expect(oldestFirst.toSorted()).toEqual(leads.map(({ id }) => id).sort());
    const page = await listLeads(store.db, {}, { limit: 2, after: { receivedAt, id: oldestFirst[5] } });
    expect(page.map(({ id }) => id)).toEqual([oldestFirst[4], oldestFirst[3]]);
  });

  test('a lead is found by any spelling of its address or words, and by no wildcard', async () => {
    const { db } = await scratchStore(engine);
    const lead = await newLead(demoRequest({ email: 'Priya@Bücher.example', company: 'ÉCOLE 100%' }));
    await insertLeads(db, [lead, await newLead()]);
    const found = async (filter) => (await listLeads(db, filter, { limit: 5 })).map(({ id }) => id);

    const search = (text) => ({ search: { text, choices: [], notesOf: [] } });
    for (const filter of [{ email: ' priya@XN--bcher-kva.example' }, search('d’souza école'), search('%')]) {
      expect(await found(filter)).toEqual([lead.id]);
    }
    for (const filter of [{ email: '' }, search('_'), search('école sons')]) expect(await found(filter)).toEqual([]);
  });
});

test.skipIf(process.platform === 'win32')("only their owner can read SQLite's files", async () => {
  const env = await scratchEnv();
  await storeAt(env);
  const modes = readdirSync(env.DATA_DIR).map((name) => statSync(join(env.DATA_DIR, name)).mode & 0o777);
  expect(modes).toEqual(Array(6).fill(0o600));
});

test('a file that is not a store is named in the refusal', async () => {
  const env = await scratchEnv();
  writeFileSync(join(env.DATA_DIR, 'leads.db'), 'not a database, but long enough to be read as one');
  await expect(storeAt(env)).rejects.toThrow(/Cannot open the store at .*leads\.db: file is not a database/);
});
