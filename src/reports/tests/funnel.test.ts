import { request } from 'node:http';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { askDesk, deskApi, signedIn } from '../../../test/support/desk';
import { startTestServer } from '../../../test/support/server';
import { onEachDatabase, scratchFolder } from '../../../test/support/stores';
import { demoRequest, newLead, postLead } from '../../../test/support/submissions';
import { backUp } from '../../backup/backup';
import { restore } from '../../backup/restore';
import { insertLeads } from '../../leads/queries/insert';
import { addDays, today } from '../../lib/time-zones';
import { loadSettings } from '../../settings/settings';
import { dayMs, timestamp } from '../../store/schema';

const beacon = (server, what, body, headers = {}) =>
  fetch(`${server.url}/api/${what}`, { method: 'POST', headers, body: JSON.stringify(body) });

/** Stops the server, which writes its totals, and starts another on the same store. */
async function restarted(server) {
  await server.close();
  return startTestServer(server.env);
}

const exported = async (server, by) =>
  parse((await askDesk(server, '/api/overview/export?format=csv', signedIn(server))).bytes, {
    bom: true,
    columns: true,
  }).filter((row) => row.by === by);

onEachDatabase((engine) => {
  test('leads are credited to the page on which their visit began, and to the group of their source', async () => {
    let server = await startTestServer({}, engine);
    for (const source of [
      { landingPage: '/contact', referrer: 'https://www.google.co.in/' },
      { landingPage: '/contact/?utm_source=chatgpt.com', utm_source: 'chatgpt.com' },
      { landingPage: 'https://example.com/contact#top', referrer: 'https://www.google.com/' },
      { referrer: 'https://news.example/' },
    ])
      await postLead(server.url, demoRequest({ page: '/', ...source }));
    for (const beginsVisit of [true, true, false, 'yes'])
      await beacon(server, 'views', { path: '/contact', beginsVisit, referrer: 'https://google.de/' });
    await beacon(server, 'views', { path: '/' });
    server = await restarted(server);

    const report = await deskApi(server, 'overview');
    expect(report.landingPages).toEqual([
      { key: '/contact', views: 2, leads: 3, qualified: 0, won: 0 },
      { key: '', views: 0, leads: 1, qualified: 0, won: 0 },
    ]);
    expect(report.pages[0]).toMatchObject({ key: '/', leads: 4 });
    expect(report.sourceGroups).toMatchObject([
      {
        key: 'Google',
        views: 4,
        leads: 2,
        sources: [{ key: 'google.co.in' }, { key: 'google.com' }, { key: 'google.de' }],
      },
      { key: 'AI assistants', leads: 1, sources: [{ key: 'chatgpt.com' }] },
      { key: 'news.example', leads: 1, sources: [] },
      { key: '', views: 1 },
    ]);
    for (const text of ['chatgpt', 'AI+assist'])
      expect((await deskApi(server, `overview?text=${text}`)).sourceGroups).toMatchObject([{ key: 'AI assistants' }]);
    expect((await exported(server, 'landingPage'))[0]).toMatchObject({ name: '/contact', views: '2', leads: '3' });
    expect((await exported(server, 'sourceGroup'))[0]).toMatchObject({ name: 'Google', leads: '2' });
  });

  test('a form’s rate leaves out what was sent before opens were counted, also after a restore', async () => {
    let server = await startTestServer({}, engine);
    const old = async () => ({ ...(await newLead(demoRequest())), receivedAt: timestamp(-5 * dayMs) });
    await insertLeads(server.store.db, [await old(), await old()]);
    const forms = async (query = '', of = server) => (await deskApi(of, `overview?${query}`)).forms;
    const uncounted = [{ key: 'home-demo', opens: null, sent: 2, sentEarlier: 2, rate: null }];
    expect(await forms()).toMatchObject(uncounted);

    for (const form of [...Array(4).fill('home-demo'), 'smb']) await beacon(server, 'opens', { form });
    await postLead(server.url, demoRequest({ utm_campaign: 'diwali' }));
    server = await restarted(server);
    const counted = [
      { key: 'home-demo', opens: 4, sent: 3, sentEarlier: 2, rate: 0.25 },
      { key: 'smb', opens: 1, sent: 0, rate: 0 },
    ];
    expect(await forms()).toMatchObject(counted);
    expect(await forms(`to=${addDays(today('Asia/Kolkata'), -2)}`)).toMatchObject(uncounted);
    expect(await forms('campaign=diwali')).toMatchObject([{ opens: null, sent: 1, rate: null }]);
    expect(await forms('kind=registration')).toEqual([]);
    expect((await exported(server, 'form'))[0]).toMatchObject({
      name: 'home-demo',
      opens: '4',
      sent: '3',
      rate: '0.25',
    });

    const backup = join(scratchFolder(), 'backup.db');
    await backUp(loadSettings(server.env), backup);
    let elsewhere = await startTestServer({}, engine);
    await beacon(elsewhere, 'views', { path: '/' });
    elsewhere = await restarted(elsewhere);
    await restore(elsewhere.store, backup);
    expect(await forms('', elsewhere)).toMatchObject(counted);

    for (let n = 0; n < 4; n++) await postLead(server.url, demoRequest());
    expect((await forms())[0]).toMatchObject({ opens: 4, sent: 7, rate: null });
  });
});

test('only a browser on this site adds to the opens, and only of a form that is reported', async () => {
  const server = await startTestServer();
  const openPage = (headers, method = 'GET') =>
    new Promise((done) =>
      request(`${server.url}/forms/smb`, { method, headers }, (reply) => done(reply.resume())).end(),
    );
  const browser = { 'sec-fetch-dest': 'document' };

  for (const form of ['contact', 'invented', 'toString', 'career']) await beacon(server, 'opens', { form });
  await beacon(server, 'opens', { form: 'contact' }, { origin: 'https://other.example' });
  expect((await beacon(server, 'opens', { form: 7 })).status).toBe(400);
  for (const headers of [browser, {}, { ...browser, 'sec-purpose': 'prefetch' }]) await openPage(headers);
  await openPage(browser, 'HEAD');
  await server.close();

  expect(await server.store.db.selectFrom('form_opens').selectAll().orderBy('form').execute()).toEqual(
    ['contact', 'smb'].map((form) => ({ day: expect.any(String), form, kind: 'lead', opens: 1 })),
  );
});
