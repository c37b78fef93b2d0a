import { expect, test } from 'vitest';
import { deskApi, signInAs } from '../../../test/support/desk';
import { changeRouting } from '../../../test/support/routing';
import { sampleLead, storeSampleLeads } from '../../../test/support/sample-leads';
import { eventually, startTestServer, startTestZoho } from '../../../test/support/server';
import { onEachDatabase } from '../../../test/support/stores';
import { application, demoRequest, postLead } from '../../../test/support/submissions';
import { insertLeads } from '../../leads/queries/insert';

const pdf = new File(['%PDF-1.4\nsample'], 'cv.pdf');
const samples = (count, changes = {}) =>
  Array.from({ length: count }, (_, index) => ({ ...sampleLead(index), answeredAt: null, held: false, ...changes }));
const idsOf = (leads) => leads.map(({ id }) => id).sort();

onEachDatabase((engine) => {
  test('all that match are discarded in one round, but not what came or was released after the choice', async () => {
    const server = await startTestServer({}, engine);
    const sales = await signInAs(server, ['sales']);
    const junk = samples(600, { held: true });
    await insertLeads(server.store.db, junk);
    const applied = await postLead(server.url, application(pdf, { leaveEmpty: 'x' }));

    const { leads: items } = await sales.api('selection?view=held');
    expect(idsOf(items)).toEqual(idsOf(junk));
    const later = await postLead(server.url, demoRequest({ leaveEmpty: 'x' }));
    await deskApi(server, `leads/${junk[7].id}/release`, {});

    const released = items.filter(({ id }) => id === junk[7].id).map((item) => ({ ...item, seen: null }));
    for (const action of ['spam', 'answered', 'assign']) {
      expect((await sales.api(`selection/${action}`, { items: released, owner: sales.id })).done, action).toBe(0);
    }
    expect(await sales.api('selection/discard', { items })).toMatchObject({ done: 599, changed: 1 });
    expect(idsOf(await server.leads())).toEqual(idsOf([applied, later, junk[7]]));
    expect((await deskApi(server, 'audit')).rows[0]).toMatchObject({ action: 'leads-discarded', detail: '599 leads' });
  });

  test('marking many leaves outcomes, sign-ups and other roles’ leads alone', async () => {
    const server = await startTestServer({}, engine);
    const recruiter = await signInAs(server, ['recruiter']);
    const [won, ...open] = samples(40);
    await insertLeads(server.store.db, [won, ...open]);
    await postLead(server.url, { form: 'subscribe', email: 'asha@example.com' });
    const { leads: items } = await deskApi(server, 'selection?view=search');
    await deskApi(server, `leads/${won.id}/outcome`, { outcome: 'won', seen: 'open' });

    expect((await recruiter.api('selection?view=search')).leads).toEqual([]);
    for (const action of ['spam', 'answered']) {
      expect((await recruiter.api(`selection/${action}`, { items })).done).toBe(0);
    }
    expect((await deskApi(server, 'selection/discard', { items })).done).toBe(0);
    expect(await deskApi(server, 'selection/answered', { items })).toMatchObject({ done: 39, changed: 2 });
    expect((await deskApi(server, 'summary')).waiting.leads).toBe(0);
    expect(await deskApi(server, 'selection/spam', { items })).toMatchObject({ done: 39, changed: 2 });
    expect(await deskApi(server, 'selection/discard', { items })).toMatchObject({ done: 39, changed: 2 });
  });

  test('two people who release, assign or resend the same leads do each once', async () => {
    const zoho = await startTestZoho();
    const server = await startTestServer(zoho.env, engine);
    const team = [await signInAs(server, ['sales'], 'one'), await signInAs(server, ['sales'], 'other')];
    await changeRouting(server, { assigns: false });
    await storeSampleLeads(server.store, 20);
    await insertLeads(server.store.db, samples(30, { held: true }));
    const select = async (view) => (await deskApi(server, `selection?view=${view}`)).leads;
    const doneByBoth = async (action, items) => {
      const replies = await Promise.all(team.map(({ api, id }) => api(`selection/${action}`, { items, owner: id })));
      return replies[0].done + replies[1].done;
    };
    const failed = await select('attention');
    const unsent = failed.flatMap(({ id, unsent }) => unsent.map((delivery) => ({ id, ...delivery })));

    expect(await doneByBoth('release', await select('held'))).toBe(30);
    expect(await doneByBoth('resend', unsent)).toBe(20);
    const owned = (await select('leads')).map(({ id, owner }) => ({ id, seen: owner }));
    expect(await doneByBoth('assign', owned.slice(0, 20))).toBe(20);
    await eventually(async () => expect((await select('leads')).flatMap(({ unsent }) => unsent)).toEqual([]));
    expect(zoho.received).toHaveLength(50);
  });
});
