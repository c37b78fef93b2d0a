import { expect, onTestFinished, test, vi } from 'vitest';
import { deskApi, signInAs } from '../../test/support/desk';
import { pdf } from '../../test/support/resumes';
import { sampleLead } from '../../test/support/sample-leads';
import { allLeads, eventually, startTestServer, startTestZoho } from '../../test/support/server';
import { onEachDatabase, scratchEnv, scratchStore, storeAt } from '../../test/support/stores';
import { application, demoRequest, newLead } from '../../test/support/submissions';
import { markMailed, raiseAlerts, unmailedAlerts } from '../delivery/queries/alerts';
import { queueDeliveries } from '../delivery/queries/outbox';
import { insertLeads } from '../leads/queries/insert';
import { setOutcome } from '../leads/queries/update';
import { timestamp } from '../store/schema';
import { purgeExpired } from './retention';

async function add({ db }, input, { days = 31, answered = false, ...states } = {}) {
  const lead = {
    ...(await newLead(input)),
    receivedAt: timestamp(-days * 86_400_000),
    answeredAt: answered ? timestamp(-days * 86_400_000) : null,
  };
  await insertLeads(db, [lead]);
  for (const [destination, state] of Object.entries(states)) {
    await queueDeliveries(db, [{ leadId: lead.id, destination }]);
    await db
      .updateTable('deliveries')
      .set({ state, carried_file: destination === 'email' ? 1 : 0 })
      .where('lead_id', '=', lead.id)
      .where('destination', '=', destination)
      .execute();
  }
  return lead.id;
}

const companies = async (store) => (await allLeads(store)).map(({ fields }) => fields.company).sort();

onEachDatabase((engine) => {
  const purge = (store) => purgeExpired(store, { retentionDays: 30 });
  async function purgeInDays(store, days) {
    const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + days * 86_400_000);
    onTestFinished(() => now.mockRestore());
    return purge(store).finally(() => now.mockRestore());
  }

  test('only old leads that reached every destination queued for them, or were answered, are purged', async () => {
    const store = await scratchStore(engine);
    const everywhere = { zoho: 'delivered', webhook: 'delivered' };
    await add(store, demoRequest({ company: 'everywhere' }), everywhere);
    await add(store, demoRequest({ company: 'before the webhook was added' }), { zoho: 'delivered' });
    await add(store, demoRequest({ company: 'answered' }), { answered: true, zoho: 'failed' });
    await add(store, demoRequest({ company: 'never queued' }));
    await add(store, demoRequest({ company: 'recent' }), { ...everywhere, days: 29 });
    for (const state of ['failed', 'pending', 'unconfirmed'])
      await add(store, demoRequest({ company: state }), { ...everywhere, zoho: state });

    expect(await purge(store)).toBe(3);
    expect(await companies(store)).toEqual(['failed', 'never queued', 'pending', 'recent', 'unconfirmed']);
  });

  test('a chat notice does not count as a copy of the lead', async () => {
    const store = await scratchStore(engine);
    const notices = { slack: 'delivered', teams: 'delivered' };
    await add(store, demoRequest({ company: 'notices only' }), notices);
    await add(store, demoRequest({ company: 'answered' }), { ...notices, answered: true });
    await add(store, demoRequest({ company: 'in the CRM' }), { ...notices, zoho: 'delivered' });

    expect([await purge(store), await companies(store)]).toEqual([2, ['notices only']]);
  });

  test('the only copy of a resume stays until someone has answered', async () => {
    const store = await scratchStore(engine);
    const apply = (name, more = {}) => application(new File([pdf()], `${name}.pdf`), more);
    await add(store, apply('mailed'), { zoho: 'delivered', email: 'delivered' });
    await add(store, apply('answered'), { zoho: 'delivered', answered: true });
    await add(store, apply('zoho only'), { zoho: 'delivered' });
    await add(store, apply('held', { leaveEmpty: 'x' }));
    await raiseAlerts(store.db, 10);

    expect(await purge(store)).toBe(2);
    expect((await allLeads(store)).map(({ resume }) => resume.name).sort()).toEqual(['held.pdf', 'zoho only.pdf']);
    expect(await store.db.selectFrom('resumes').select('lead_id').execute()).toHaveLength(2);
  });

  test('a held lead stays even once it has been reported, since nobody has it and it may be real', async () => {
    const store = await scratchStore(engine);
    await add(store, demoRequest({ company: 'held', leaveEmpty: 'x' }));
    await raiseAlerts(store.db, 10);
    await markMailed(store.db, await unmailedAlerts(store.db));

    expect([await purge(store), await companies(store)]).toEqual([0, ['held']]);
  });

  test('the period runs from the last thing that a person did to the lead', async () => {
    const server = await startTestServer((await startTestZoho()).env, engine);
    const { store } = server;
    const owner = (await signInAs(server, ['sales'])).id;
    const actions = {
      note: [{ zoho: 'delivered' }, (id) => [`leads/${id}/notes`, { text: 'Calls back in March.' }]],
      answer: [{}, (id) => [`leads/${id}/answered`, { answered: true }]],
      reopen: [{ zoho: 'delivered', answered: true }, (id) => [`leads/${id}/answered`, { answered: false }]],
      outcome: [{ answered: true }, (id) => [`leads/${id}/outcome`, { outcome: 'lost', seen: 'open' }]],
      owner: [{ answered: true }, (id) => ['selection/assign', { owner, items: [{ id, seen: null }] }]],
      resend: [{ zoho: 'failed', answered: true }, (id) => [`leads/${id}/resend`, { destination: 'zoho' }]],
      found: [{ zoho: 'unconfirmed' }, (id) => [`leads/${id}/delivered`, { destination: 'zoho' }]],
    };
    await add(store, demoRequest({ company: 'untouched' }), { answered: true });
    for (const [company, [state, request]] of Object.entries(actions)) {
      const id = await add(store, demoRequest({ company }), state);
      expect((await deskApi(server, ...request(id))).status, company).toBe(200);
    }
    await server.close();

    expect([await purgeInDays(store, 29), await companies(store)]).toEqual([1, Object.keys(actions).sort()]);
    expect([await purgeInDays(store, 31), await companies(store)]).toEqual([7, []]);
  });

  test('a qualified lead stays until it is won or lost, for a year at most', async () => {
    const store = await scratchStore(engine);
    for (const outcome of ['qualified', 'won', 'lost']) {
      const id = await add(store, demoRequest({ company: outcome }), { answered: true });
      await setOutcome(store.db, { via: 'command' }, id, 'open', outcome);
    }
    await setOutcome(
      store.db,
      { via: 'command' },
      await add(store, demoRequest({ company: 'not marked answered' })),
      'open',
      'qualified',
    );

    expect([await purgeInDays(store, 364), await companies(store)]).toEqual([2, ['not marked answered', 'qualified']]);
    expect([await purgeInDays(store, 366), await companies(store)]).toEqual([2, []]);
  });

  test('an outcome from an earlier release is an answer, though it has no time, and spam is none', async () => {
    const store = await scratchStore(engine);
    for (const outcome of ['won', 'lost', 'qualified', 'spam']) {
      const id = await add(store, demoRequest({ company: outcome }));
      await store.db.updateTable('leads').set({ outcome }).where('id', '=', id).execute();
    }

    expect([await purge(store), await companies(store)]).toEqual([2, ['qualified', 'spam']]);
    expect([await purgeInDays(store, 366), await companies(store)]).toEqual([1, ['spam']]);
  });

  test('a long purge skips the leads that must stay, and stops when aborted', async () => {
    const store = await scratchStore(engine);
    const old = Array.from({ length: 450 }, (_, n) => sampleLead(10_000 + n));
    await insertLeads(
      store.db,
      old.map((lead, n) => (n % 2 ? { ...lead, answeredAt: null } : lead)),
    );

    expect(await purgeExpired(store, { retentionDays: 30 }, AbortSignal.abort())).toBe(0);
    expect(await purge(store)).toBe(225);
  });

  test('the server purges only with RETENTION_DAYS, and with no destination only what was answered', async () => {
    const env = await scratchEnv(engine);
    const store = await storeAt(env);
    await add(store, demoRequest({ company: 'answered' }), { answered: true });
    await add(store, demoRequest({ company: 'unseen' }));

    await (await startTestServer(env)).close();
    expect(await companies(store)).toEqual(['answered', 'unseen']);
    await startTestServer({ ...env, RETENTION_DAYS: '30' });
    await eventually(async () => expect(await companies(store)).toEqual(['unseen']));
  });

  test('an admin can agree to the policy’s period and take that back, unless the environment sets one', async () => {
    const server = await startTestServer({}, engine);
    const restart = async () => (await startTestServer(server.env)).close();
    await add(server.store, demoRequest({ company: 'old' }), { days: 4000, answered: true });
    const { policyDays: days, ...before } = await deskApi(server, 'retention');
    expect(before).toMatchObject({ days: null, isFixed: false, older: 1 });
    expect(await deskApi(server, 'retention', { days: days + 1 })).toMatchObject({ status: 409 });

    for (const each of [days, 0]) await deskApi(server, 'retention', { days: each });
    await restart();
    expect(await companies(server.store)).toEqual(['old']);

    await deskApi(server, 'retention', { days });
    const fixed = await startTestServer({ ...server.env, RETENTION_DAYS: '5000' });
    expect(await deskApi(fixed, 'retention')).toMatchObject({ days: 5000, isFixed: true });
    expect(await deskApi(fixed, 'retention', { days: 0 })).toMatchObject({ status: 409 });
    await fixed.close();
    expect(await companies(server.store)).toEqual(['old']);

    await startTestServer(server.env);
    await eventually(async () => expect(await companies(server.store)).toEqual([]));
  });
});
