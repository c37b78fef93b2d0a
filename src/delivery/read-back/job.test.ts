import { expect, test } from 'vitest';
import { day, hour, minute, startReadBack } from '../../../test/support/read-back';
import { sampleLead } from '../../../test/support/sample-leads';
import { eventually, startServerOn } from '../../../test/support/server';
import { shared } from '../../../test/support/shared-documents';
import { onEachDatabase, storeAt } from '../../../test/support/stores';
import { eventsOf } from '../../leads/queries/events';
import { insertLeads } from '../../leads/queries/insert';
import { followCrmRecord } from '../queries/crm-records';
import { readPauses } from '../queries/pauses';
import { readBack } from '../read-back';
import { testLead } from '../test-lead';

onEachDatabase((engine) => {
  test('two instances share one periodic read, and record an answer once', async () => {
    const { zoho, env, store, context, deliver, read } = await startReadBack(engine);
    const both = [context, { ...context, store: await storeAt(env) }];
    const lead = await deliver();
    await Promise.all(both.map((each) => readBack(each)));
    expect(zoho.reads).toHaveLength(1);

    zoho.win(lead.record);
    await Promise.all(both.map((each) => readBack(each, [lead.id])));
    expect(await read(lead)).toEqual(['won']);
    expect((await eventsOf(store.db, lead.id)).map(({ action }) => action)).toEqual(['answered', 'outcome']);
  });

  test('a backlog is read in batches over several runs, after the leads that are waiting', async () => {
    const { zoho, store, context, deliver, pass, rowOf } = await startReadBack(engine);
    const old = Array.from({ length: 520 }, (_, n) => sampleLead(10_000 + n));
    await insertLeads(store.db, old);
    await store.db.transaction().execute(async (trx) => {
      for (const [n, lead] of old.entries())
        await followCrmRecord(trx, lead, { record_id: String(n), is_returning: 0 });
    });
    pass(minute);
    const lead = await deliver();
    zoho.setStatus(lead.record, 'Contacted');

    await readBack(context);
    expect([zoho.reads.length, (await rowOf(lead)).answered_at]).toEqual([5, expect.any(String)]);
    for (const _ of [1, 2]) {
      pass(5 * minute);
      await readBack(context);
    }
    expect(zoho.reads).toHaveLength(6);
  });
});

test('the server reads by itself', async () => {
  const { zoho, env, deliver, rowOf } = await startReadBack();
  const lead = await deliver();
  zoho.win(lead.record);
  await startServerOn(env);
  await eventually(async () => expect((await rowOf(lead)).outcome).toBe('won'));
});

test("the day's first record is read at once, so its starting status is known though every record is soon edited", async () => {
  const { zoho, context, deliver, read } = await startReadBack();
  zoho.defaultStatus = 'Fresh';
  await readBack(context);
  const leads = [];
  for (const _ of [1, 2]) {
    leads.push(await deliver());
    await readBack(context);
    zoho.edit(leads.at(-1).record, { Industry: 'Filled in by a rule' });
  }
  expect([zoho.reads.length, await read(...leads)]).toEqual([1, ['waiting', 'waiting']]);
});

test('a lead is read less often as it ages, and not after two years', async () => {
  const { zoho, context, deliver, pass } = await startReadBack();
  const lead = await deliver();
  async function readsIn(steps, stepMs) {
    zoho.reads.length = 0;
    for (let step = 0; step < steps; step++) {
      pass(stepMs);
      await readBack(context);
    }
    return zoho.reads.length;
  }

  expect(await readsIn(15, minute)).toBe(3);
  zoho.setStatus(lead.record, 'Contacted');
  expect(await readsIn(12, 10 * minute)).toBe(3);
  await readsIn(1, 10 * day);
  expect(await readsIn(12, 4 * hour)).toBe(2);
  await readsIn(1, 200 * day);
  expect(await readsIn(14, day)).toBe(2);
  expect(await readsIn(3, 600 * day)).toBe(1);
});

test('without the deals scope the rest works, the log and the test say why, and a win counts once it is granted', async () => {
  const { zoho, store, context, logLines, deliver, read } = await startReadBack();
  const sendTest = () => context.connections.destinations()[0].test(testLead(shared.vendor));
  const scope = 'ZohoCRM.modules.deals.READ';
  zoho.scope = zoho.scope.filter((name) => name !== 'Deals');
  const [won, contacted] = [await deliver(), await deliver()];
  zoho.win(won.record);
  expect(await read(won)).toEqual(['qualified']);
  zoho.setStatus(contacted.record, 'Contacted');
  expect(await read(contacted)).toEqual(['answered']);
  expect([await readPauses(store.db), zoho.tokenRequests]).toEqual([[], 1]);
  expect(logLines.join()).toContain(scope);
  expect(await sendTest()).toEqual({ kind: 'delivered', reason: expect.stringContaining(scope) });

  zoho.scope.push('Deals');
  expect([await read(won), await sendTest()]).toEqual([['won'], { kind: 'delivered' }]);
  zoho.scope.pop();
  expect(await read(won)).toEqual(['won']);
});

test.for([
  'reset',
  { status: 500 },
  { status: 429 },
  { body: '<html>Maintenance</html>' },
  { status: 403, body: { status: 'error', code: 'NO_PERMISSION' } },
])('the reply %j is logged, pauses no delivery and loses no change', async (reply) => {
  const { zoho, store, context, logLines, deliver, read, pass, rowOf } = await startReadBack();
  const lead = await deliver();
  zoho.setStatus(lead.record, 'Lost Lead');
  zoho.around = ({ method }, handle) => (method === 'GET' ? reply : handle());
  expect(await read(lead)).toEqual(['waiting']);
  expect(logLines.join()).toContain('leads not read back');
  expect(await readPauses(store.db)).toEqual([]);
  expect((await deliver()).record).toBeDefined();

  zoho.around = (_, handle) => handle();
  pass(10 * minute);
  await readBack(context);
  expect((await rowOf(lead)).outcome).toBe('lost');
});

test('reads with a refused token leave the token requests to deliveries', async () => {
  const { zoho, deliver, read } = await startReadBack();
  const lead = await deliver();
  zoho.around = () => ({ status: 401, body: { status: 'error', code: 'INVALID_TOKEN' } });
  for (let count = 0; count < 9; count++) await read(lead);
  expect(zoho.tokenRequests).toBe(2);
});

test('without the API nothing is read', async () => {
  const { zoho, context, deliver } = await startReadBack();
  const lead = await deliver();
  for (const ids of [undefined, [lead.id]])
    await readBack({ ...context, connections: { destinations: () => [] } }, ids);
  expect(zoho.reads).toEqual([]);
});
