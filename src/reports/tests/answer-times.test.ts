import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deskApi, signInAs } from '../../../test/support/desk';
import { startTestServer } from '../../../test/support/server';
import { onEachDatabase, scratchFolder } from '../../../test/support/stores';
import { demoRequest, newLead } from '../../../test/support/submissions';
import { backUp } from '../../backup/backup';
import { restore } from '../../backup/restore';
import { insertLeads } from '../../leads/queries/insert';
import { purgeExpired } from '../../privacy/retention';
import { loadSettings } from '../../settings/settings';
import { timestamp } from '../../store/schema';

const [hour, day] = [60, 24 * 60];
const minutesAgo = (minutes) => timestamp(-minutes * 60_000);

/** Stores a lead that came `age` minutes ago, and was answered `after` that many. The CRM has a copy. */
async function storeLead({ store: { db } }, age, after, { corrects, ...columns } = {}) {
  const source = { page: '/', landingPage: '/blogs?name=asha', corrects };
  const lead = { ...(await newLead(demoRequest(), source)), id: randomUUID(), source, receivedAt: minutesAgo(age) };
  await insertLeads(db, [lead]);
  const at = lead.receivedAt;
  const answered_at = after === null ? null : new Date(Date.parse(at) + after * 60_000).toISOString();
  await db
    .updateTable('leads')
    .set({ answered_at, ...columns })
    .where('id', '=', lead.id)
    .execute();
  const times = { queued_at: at, due_at: at, updated_at: at };
  await db
    .insertInto('deliveries')
    .values({ lead_id: lead.id, destination: 'zoho', state: 'delivered', ...times })
    .execute();
  return lead.id;
}

const answersOf = async (server) => (await deskApi(server, 'overview')).answers;

onEachDatabase((engine) => {
  test('a waiting lead is a miss once its time is over, and only genuine sales leads with a known time count', async () => {
    const server = await startTestServer({}, engine);
    await storeLead(server, 30, null);
    for (const left of [{ outcome: 'spam' }, { held: 1 }, { kind: 'registration' }, { kind: 'application' }])
      for (const after of [1, null]) await storeLead(server, 3 * day, after, left);
    await storeLead(server, 3 * day, null, { outcome: 'won' });
    expect(await answersOf(server)).toEqual({
      answered: 0,
      waiting: 1,
      medianMinutes: null,
      withinHour: null,
      withinDay: null,
    });

    for (const after of [10, hour, 2 * hour, 2 * day]) await storeLead(server, 3 * day, after);
    for (const age of [2 * hour, 2 * day]) await storeLead(server, age, null);
    expect(await answersOf(server)).toEqual({
      answered: 4,
      waiting: 3,
      medianMinutes: 90,
      withinHour: 2 / 6,
      withinDay: 3 / 5,
    });
  });

  test('a lead and its correction count once, from the first of them to the first answer', async () => {
    const server = await startTestServer({}, engine);
    const first = await storeLead(server, 2 * day, null);
    await storeLead(server, 2 * day - 20, 25, { corrects: first });
    expect(await answersOf(server)).toEqual({
      answered: 1,
      waiting: 0,
      medianMinutes: 45,
      withinHour: 1,
      withinDay: 1,
    });
  });

  test('the figures by owner are only for those who may read sales leads, also in the download', async () => {
    const server = await startTestServer({}, engine);
    const seller = await signInAs(server, ['sales'], 'seller');
    await storeLead(server, day, 20, { owner_id: seller.id });
    await storeLead(server, day, 3 * hour);
    const [marketer, both] = [await signInAs(server, ['marketer']), await signInAs(server, ['marketer', 'sales'])];
    const download = async (person) => (await person.ask('/api/overview/export?format=csv')).text;

    expect((await both.api('overview')).owners).toMatchObject([
      { key: seller.id, name: seller.name, medianMinutes: 20, withinHour: 1 },
      { key: '', medianMinutes: 180, withinHour: 0 },
    ]);
    expect(await download(both)).toContain(`owner,${seller.name},,,,,,,,,1,0,20,1,1`);

    const report = await marketer.api('overview?withOwners=true');
    expect(report.answers.medianMinutes).toBe(100);
    expect(await download(marketer)).toContain('answers,(all),,,,,,,,,2,0,100,0.5,1');
    for (const text of [JSON.stringify(report), await download(marketer)])
      expect(text).not.toMatch(new RegExp(`owner|${seller.id}|${seller.name}`));
    expect((await seller.api('overview')).status).toBe(403);
  });

  test('no figure changes with retention, or with the restore of a backup from before the answer', async () => {
    const server = await startTestServer({}, engine);
    const { store } = server;
    const { id: owner_id } = await signInAs(server, ['sales']);
    const late = await storeLead(server, 20 * day, null);
    await storeLead(server, 20 * day, 5, { owner_id, outcome: 'won' });
    await storeLead(server, 20 * day, null, { owner_id });
    await storeLead(server, 20 * day, null, { outcome: 'lost' });
    const backup = join(scratchFolder(), 'backup.db');
    await backUp(loadSettings(server.env), backup);
    const answer = { owner_id, answered_at: minutesAgo(19.5 * day) };
    await store.db.updateTable('leads').set(answer).where('id', '=', late).execute();
    const before = await deskApi(server, 'overview');
    expect(before.owners).toMatchObject([{ answered: 2, waiting: 1, withinHour: 1 / 3, withinDay: 2 / 3 }]);

    const purge = async () => expect(await purgeExpired(store, { retentionDays: 10 })).toBe(4);
    for (const step of [purge, () => restore(store, backup), purge]) {
      await step();
      expect(await deskApi(server, 'overview')).toEqual(before);
    }
    expect(JSON.stringify(await store.db.selectFrom('purged_leads').selectAll().execute())).not.toMatch(/asha|@/i);

    const elsewhere = await startTestServer({}, engine);
    await backUp(loadSettings(server.env), backup);
    await restore(elsewhere.store, backup);
    expect(await deskApi(elsewhere, 'overview')).toEqual(before);

    await store.db.updateTable('purged_leads').set({ outcome: 'won' }).execute();
    expect(await answersOf(server)).toEqual(before.answers);
  });
});
