import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { askDesk, deskApi, signedIn } from '../../../test/support/desk';
import { startTestServer } from '../../../test/support/server';
import { onEachDatabase, scratchFolder, scratchStore } from '../../../test/support/stores';
import { demoRequest, newLead, postLead } from '../../../test/support/submissions';
import { readWorkbook } from '../../../test/support/workbook';
import { backUp } from '../../backup/backup';
import { restore } from '../../backup/restore';
import { campaignKey } from '../../leads/campaign-keys';
import { insertLeads } from '../../leads/queries/insert';
import { today } from '../../lib/time-zones';
import { erasePerson } from '../../privacy/erase';
import { purgeExpired } from '../../privacy/retention';
import { loadSettings } from '../../settings/settings';
import { timestamp } from '../../store/schema';
import { addViews, campaignsPerDay } from '../queries/page-views';
import { createViewCounter } from '../view-counter';

const daysAgo = (days) => timestamp(-days * 86_400_000);
const view = (changes = {}) => ({
  day: today('Asia/Kolkata'),
  path: '/',
  campaign: '',
  source: '',
  views: 1,
  visits: 0,
  ...changes,
});
const tally = (key, views, leads, qualified = 0, won = 0) => ({ key, views, leads, qualified, won });

async function storeLead(server, source, { outcome, ...changes } = {}) {
  const lead = { ...(await newLead(demoRequest(), source)), ...changes };
  await insertLeads(server.store.db, [lead]);
  if (outcome) await deskApi(server, `leads/${lead.id}/outcome`, { outcome, seen: 'open' });
  return lead;
}

onEachDatabase((engine) => {
  test('views, leads, qualified and won are counted by campaign, source and page, on screen and in a file', async () => {
    const server = await startTestServer({}, engine);
    const advert = { page: '/contact?topic=demo', utm_campaign: 'Jan-Webinar', utm_source: 'LinkedIn' };
    await storeLead(server, advert, { outcome: 'won', kind: 'registration' });
    await storeLead(server, { ...advert, utm_campaign: ' jan_webinar' }, { outcome: 'qualified' });
    await storeLead(
      server,
      { page: '/', referrer: 'https://www.search.example/q', utm_campaign: '=1/0' },
      { outcome: 'lost' },
    );
    for (const left of [{ outcome: 'spam' }, { held: true }, { kind: 'application' }, { receivedAt: daysAgo(8) }]) {
      await storeLead(server, advert, left);
    }
    await addViews(server.store, [
      view({ path: '/contact', campaign: 'jan-webinar', source: 'linkedin', views: 4 }),
      view({ path: '/contact', campaign: 'JAN Webinar', source: '(unknown)', views: 1 }),
      view({ views: 30 }),
      view({ day: daysAgo(8).slice(0, 10), views: 500 }),
    ]);

    const report = await deskApi(server, 'overview?days=7');

    expect(report).toMatchObject({
      campaigns: [tally('jan-webinar', 5, 2, 2, 1), tally('=1/0', 0, 1), tally('', 30, 0)],
      sources: [
        tally('linkedin', 4, 2, 2, 1),
        tally('search.example', 0, 1),
        tally('', 30, 0),
        tally('(unknown)', 1, 0),
      ],
      pages: [tally('/contact', 5, 2, 2, 1), tally('/', 30, 1)],
      registrations: 1,
      spam: 1,
    });
    expect(report.days).toHaveLength(7);
    expect(report.days).toContainEqual(tally(view().day, 35, 3, 2, 1));
    expect((await deskApi(server, 'overview?days=7&campaign=Jan+Webinar&kind=lead')).pages).toEqual([
      tally('/contact', 5, 1, 1),
    ]);
    expect((await deskApi(server, 'overview?text=WEBINAR')).rows).toMatchObject({ campaigns: 1, sources: 0, pages: 0 });

    const file = (format) => askDesk(server, `/api/overview/export?days=7&format=${format}`, signedIn(server));
    const rows = readWorkbook((await file('xlsx')).bytes);
    const rowsBy = (name) => rows.filter(({ by }) => by === name).length;
    expect(['campaign', 'day', 'page', 'source'].map(rowsBy)).toEqual([3, 7, 2, 4]);
    expect(rows[0]).toEqual({ by: 'campaign', name: 'jan-webinar', views: 5, leads: 2, qualified: 2, won: 1 });
    expect(parse((await file('csv')).bytes, { bom: true })[2].slice(0, 6)).toEqual([
      'campaign',
      "'=1/0",
      '0',
      '1',
      '0',
      '0',
    ]);
  });

  test.each([
    [{}, 2, '2025-03-02T00:00:00.000+05:30'],
    [{ TIME_ZONE: 'America/New_York' }, 3, '2025-03-02T13:29:59.000-05:00'],
  ])('with %o, a day has the same leads in the list, the overview and the download', async (env, leads, first) => {
    const server = await startTestServer(env, engine);
    const times = ['01T18:29:59', '01T18:30:00', '02T18:29:59', '02T18:30:00', '03T02:00:00'];
    for (const time of times) await storeLead(server, {}, { receivedAt: `2025-03-${time}.000Z` });
    const day = 'from=2025-03-02&to=2025-03-02';
    const download = async (query) =>
      (await askDesk(server, `/api/export?view=leads&${day}&${query}`, signedIn(server))).text;
    const timesIn = async (query) =>
      parse(await download(query), { bom: true, columns: true }).map((row) => row.receivedAt);

    expect((await deskApi(server, `overview?${day}`)).days).toEqual([tally('2025-03-02', 0, leads)]);
    expect((await deskApi(server, `leads/total?view=leads&${day}`)).total).toBe(leads);
    expect(await timesIn('format=csv')).toEqual([
      first,
      ...Array(leads - 1).fill(expect.stringMatching(/^2025-03-02T/)),
    ]);
    expect(JSON.parse(await download('format=json'))[0].receivedAt).toBe(new Date(first).toISOString());
    expect(await timesIn('format=csv&zone=UTC')).toEqual(['2025-03-02T18:29:59.000Z', '2025-03-02T18:30:00.000Z']);
  });

  test('a visit at 04:15 in India has its view and its lead on one day, and the report has no other zone', async () => {
    const server = await startTestServer({}, engine);
    const moment = '2025-03-01T22:45:00.000Z';
    await storeLead(server, { page: '/' }, { receivedAt: moment });
    const counter = createViewCounter(server.store, new Set(['/']), loadSettings(server.env).timeZone);
    const now = vi.spyOn(Date, 'now').mockReturnValue(Date.parse(moment));
    counter.count({ page: '/' });
    now.mockRestore();
    await counter.flush();
    const report = (zone = '') => deskApi(server, `overview?from=2025-03-01&to=2025-03-02${zone}`);

    for (const zone of ['', '&zone=UTC']) {
      expect((await report(zone)).days).toEqual([tally('2025-03-01', 0, 0), tally('2025-03-02', 1, 1)]);
    }
    expect(await report('&zone=UTC')).toMatchObject({ status: 200, zone: 'Asia/Kolkata' });
  });

  test('views that the store could not take are written once it can', async () => {
    const store = await scratchStore(engine);
    const counter = createViewCounter(store, new Set(['/']), 'UTC');
    const rename = (from, to) => store.db.schema.alterTable(from).renameTo(to).execute();
    counter.count({ page: '/' });
    await rename('page_views', 'away');
    await expect(counter.flush()).rejects.toThrow('page_views');
    await rename('away', 'page_views');
    counter.count({ page: '/' });
    await counter.flush();

    const stored = await store.db.selectFrom('page_views').select('views').execute();
    expect(stored.reduce((sum, { views }) => sum + views, 0)).toBe(2);
  });

  test('retention leaves the report as it was, even after a restore, and keeps nobody’s address', async () => {
    const server = await startTestServer({}, engine);
    const source = { page: '/', utm_campaign: 'Diwali', utm_source: 'mail' };
    const old = (days, changes) => {
      const receivedAt = `${daysAgo(days).slice(0, 10)}T20:00:00.000Z`;
      return { receivedAt, answeredAt: receivedAt, ...changes };
    };
    for (const changes of [old(60, { outcome: 'won' }), old(60), old(60), old(40, { held: true }), {}]) {
      await storeLead(server, source, changes);
    }
    await storeLead(server, { utm_campaign: 'for Asha@bank.test' }, old(50));
    const erased = await storeLead(server, source, old(45));
    await server.store.db.updateTable('leads').set({ worked_at: null }).execute();
    const backup = join(scratchFolder(), 'backup.db');
    await backUp(loadSettings(server.env), backup);
    await erasePerson(server.store, erased.fields.email, { dataDir: server.env.DATA_DIR });
    const report = (of = server) => deskApi(of, 'overview?days=90');
    const purge = () => purgeExpired(server.store, { retentionDays: 30 });
    const before = await report();
    expect(before.campaigns).toEqual([tally('diwali', 0, 4, 1, 1), tally('(other)', 0, 1)]);

    const [one, other] = await Promise.all([purge(), purge()]);
    expect(one + other).toBe(5);
    expect(await report()).toEqual(before);
    expect(JSON.stringify(await server.store.db.selectFrom('purged_leads').selectAll().execute())).not.toMatch(
      /asha|bank/i,
    );

    expect((await restore(server.store, backup)).leads).toBe(5);
    expect(await report()).toEqual(before);
    await purge();
    expect(await report()).toEqual(before);

    const elsewhere = await startTestServer({}, engine);
    await backUp(loadSettings(server.env), backup);
    await restore(elsewhere.store, backup);
    expect(await report(elsewhere)).toEqual(before);
  });

  test('invented names stay bounded, and displace no campaign that has a link, a lead or more views', async () => {
    const server = await startTestServer({}, engine);
    await deskApi(server, 'campaign-links', { path: '/', campaign: 'Linked', source: 'mail' });
    await postLead(server.url, demoRequest({ utm_campaign: 'With Lead' }));
    const junk = (round, views) =>
      Array.from({ length: 2 * campaignsPerDay }, (_, n) => [
        view({ campaign: `junk-${round}-${n}`, views }),
        view({ campaign: 'linked', source: `junk-${round}-${n}`, views }),
      ]).flat();

    await addViews(server.store, junk(1, 3));
    for (let n = 0; n < 5; n++) await addViews(server.store, [view({ campaign: 'late', source: 'print' })]);
    await addViews(server.store, [view({ campaign: 'linked', source: 'mail' }), view({ campaign: 'with-lead' })]);
    await addViews(server.store, junk(2, 4));

    const { campaigns, sources, days } = await deskApi(server, 'overview?days=2');
    expect(campaigns.slice(0, 2)).toEqual([tally('with-lead', 1, 1), tally('linked', 14 * campaignsPerDay + 1, 0)]);
    expect(campaigns).toContainEqual(tally('late', 5, 0));
    expect(sources).toContainEqual(tally('mail', 1, 0));
    expect(days[0].views + days[1].views).toBe(28 * campaignsPerDay + 7);
    expect(await server.store.db.selectFrom('page_views').selectAll().execute()).toHaveLength(campaignsPerDay + 4);
  });

  test('invented names do not displace the campaign of an article that was mailed', async () => {
    const server = await startTestServer({}, engine);
    const mailing = {
      article: 'mailed',
      list: 'mssp',
      title: 'Mailed',
      paused: 0,
      started_at: new Date().toISOString(),
    };
    await server.store.db.insertInto('mailings').values(mailing).execute();
    await addViews(server.store, [view({ campaign: 'mailed', source: 'mssp' })]);
    const junk = Array.from({ length: 2 * campaignsPerDay }, (_, n) => view({ campaign: `junk-${n}`, views: 2 }));
    await addViews(server.store, junk);

    expect((await deskApi(server, 'overview?days=2')).sources).toContainEqual(tally('mssp', 1, 0));
  });
});

test('a link is made once from any spelling, and a visit by it is counted under its names', async () => {
  const server = await startTestServer({ SITE_URL: 'https://example.com', TIME_ZONE: 'Pacific/Kiritimati' });
  const make = (changes) =>
    deskApi(server, 'campaign-links', { path: '/contact', campaign: 'Jan Webinar ', source: 'LinkedIn', ...changes });

  const { url, id } = await make();
  await make({ campaign: 'jan_webinar' });

  expect(url).toBe('https://example.com/contact?utm_source=linkedin&utm_campaign=jan-webinar');
  expect((await deskApi(server, 'campaign-links')).links).toMatchObject([{ id, isBroken: false }]);
  for (const [bad, why] of [
    [{ path: '//other.example' }, 'not published'],
    [{ campaign: ' - ' }, 'campaign: give a name'],
    [{ source: 'a&b' }, 'source: use letters'],
    [{ content: 'asha@bank.test' }, 'mail address'],
  ]) {
    expect((await make(bad)).error).toContain(why);
  }
  await deskApi(server, `campaign-links/${id}/remove`, {});
  expect((await deskApi(server, 'campaign-links')).links).toEqual([]);

  await fetch(`${server.url}/api/views`, { method: 'POST', body: JSON.stringify({ path: url.slice(19) }) });
  const aheadOfUtc = () => timestamp(14 * 3_600_000).slice(0, 10);
  const day = aheadOfUtc();
  await server.close();
  expect(await server.store.db.selectFrom('page_views').selectAll().execute()).toEqual([
    view({ day: expect.toBeOneOf([day, aheadOfUtc()]), path: '/contact', campaign: 'jan-webinar', source: 'linkedin' }),
  ]);
});

test('campaignKey is idempotent', () => {
  const names = fc.string({ unit: fc.constantFrom(...'aZ9 _-+.%20@İßﬁ–\u200b\u0301é😀'), maxLength: 150, size: 'max' });
  fc.assert(
    fc.property(names, (name) => campaignKey(campaignKey(name)) === campaignKey(name)),
    { seed: 1, numRuns: 2000 },
  );
});
