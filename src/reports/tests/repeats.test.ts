import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { askDesk, deskApi, signedIn } from '../../../test/support/desk';
import { startTestServer } from '../../../test/support/server';
import { shared } from '../../../test/support/shared-documents';
import { onEachDatabase, scratchEnv, scratchFolder, storeAt } from '../../../test/support/stores';
import { demoRequest, newLead, postLead } from '../../../test/support/submissions';
import { backUp } from '../../backup/backup';
import { restore } from '../../backup/restore';
import { discardByIds } from '../../inbox/discard';
import { createIntake } from '../../intake/intake';
import { setOutcome } from '../../leads/queries/update';
import { addDays, daysIn, today } from '../../lib/time-zones';
import { purgeExpired } from '../../privacy/retention';
import { loadSettings } from '../../settings/settings';
import { dayMs, timestamp } from '../../store/schema';
import { overviewOf } from '../overview';

const zone = 'Asia/Kolkata';
const event = (title, form = 'webinar') => ({
  form,
  kind: 'registration',
  shown: { ...shared.forms['home-demo'], id: form, revision: `${form} ${title}`, intro: 'a\0', event: { title } },
});

/** The campaigns of the last year that have leads, each as its name, leads, qualified and won. */
async function figures({ db }, from = addDays(today(zone), -365)) {
  const { campaigns } = await overviewOf(db, { from, to: today(zone), zone });
  return campaigns.map(({ key, leads, qualified, won }) => `${key} ${leads} ${qualified} ${won}`).sort();
}

async function openWorld(engine) {
  const env = await scratchEnv(engine);
  const store = await storeAt(env);
  const intake = createIntake(
    store,
    () => [],
    () => shared,
  );
  return {
    env,
    store,
    async send(daysAgo, utm_campaign, typed, changes = {}) {
      const lead = await newLead(demoRequest(typed), { utm_campaign });
      return (await intake({ ...lead, receivedAt: timestamp(-daysAgo * dayMs), ...changes })).id;
    },
    async purge(id) {
      await store.db
        .updateTable('leads')
        .set({ worked_at: timestamp(2 * dayMs) })
        .execute();
      await store.db
        .updateTable('leads')
        .set({ answered_at: timestamp(-50 * dayMs), worked_at: null })
        .where('id', '=', id)
        .execute();
      expect(await purgeExpired(store, { retentionDays: -1 })).toBe(1);
    },
    async backUp() {
      const file = join(scratchFolder(), 'backup.db');
      await backUp(loadSettings(env), file);
      return file;
    },
  };
}

const pairs = {
  async 'a correction of the address'({ send }) {
    const submissionId = randomUUID();
    return [await send(100, 'first', { submissionId }), await send(99, 'second', { submissionId })];
  },
  async 'a second registration'({ send }) {
    return [
      await send(100, 'first', { email: 'asha@bank.test' }, event('Launch')),
      await send(60, 'second', { email: 'Asha@Bank.test' }, event('Launch')),
    ];
  },
};

/** Rolls the schema back to the release before the `012-repeats` migration. */
async function asReleased({ db }) {
  for (const table of ['repeats', 'purged_leads', 'form_opens', 'counting_starts'])
    await sql`drop table ${sql.table(table)}`.execute(db);
  await sql`alter table page_views drop column visits`.execute(db);
  await db.deleteFrom('migrations').where('name', 'in', ['012-repeats', '014-funnel']).execute();
}

onEachDatabase((engine) => {
  for (const [name, sendPair] of Object.entries(pairs)) {
    test.each([0, 1])(`${name} counts once through every purge and restore, when lead %i goes first`, async (gone) => {
      const world = await openWorld(engine);
      const { store } = world;
      const ids = await sendPair(world);
      const early = await world.backUp();
      expect(await figures(store)).toEqual(['first 1 0 0']);
      expect(await figures(store, daysIn(zone)(timestamp(-99 * dayMs)))).toEqual([]);

      await world.purge(ids[gone]);
      expect(await figures(store)).toEqual(['first 1 0 0']);
      await setOutcome(store.db, { via: 'command' }, ids[1 - gone], 'open', 'won');
      const halfway = await world.backUp();
      const elsewhere = await storeAt(await scratchEnv(engine));
      for (const step of [
        () => restore(store, early),
        () => world.purge(ids[1 - gone]),
        () => world.purge(ids[gone]),
        () => restore(store, early),
        () => restore(store, halfway),
      ]) {
        await step();
        expect(await figures(store)).toEqual(['first 1 1 1']);
      }
      for (const file of [halfway, early]) {
        await restore(elsewhere, file);
        expect(await figures(elsewhere)).toEqual(['first 1 1 1']);
      }
    });

    test(`${name} counts as the other lead when one is held, called spam or discarded`, async () => {
      const world = await openWorld(engine);
      const { store } = world;
      const [first, second] = await sendPair(world);
      const change = (values) => store.db.updateTable('leads').set(values).where('id', '=', first).execute();
      await setOutcome(store.db, { via: 'command' }, second, 'open', 'qualified');

      for (const [values, counted] of [
        [{ outcome: 'won' }, 'first 1 1 1'],
        [{ held: 1 }, 'second 1 1 0'],
        [{ held: 0, outcome: 'spam' }, 'second 1 1 0'],
      ]) {
        await change(values);
        expect(await figures(store)).toEqual([counted]);
      }
      await discardByIds(store, [first]);
      expect(await figures(store)).toEqual(['second 1 1 0']);
      await setOutcome(store.db, { via: 'command' }, second, 'qualified', 'spam');
      expect(await overviewOf(store.db, { from: addDays(today(zone), -365), to: today(zone), zone })).toMatchObject({
        campaigns: [],
        spam: 1,
      });
    });
  }

  test('repeats are linked the same way in new leads, in a migrated store and in a restored old backup', async () => {
    const world = await openWorld(engine);
    const { store, send } = world;
    const [chain, typo] = [{ submissionId: randomUUID() }, { submissionId: randomUUID() }];
    const [, middle] = [await send(9, 'chain', chain), await send(8, 'x', chain), await send(7, 'x', chain)];
    await discardByIds(store, [middle]);
    const asha = { email: 'asha@bank.test' };
    await send(30, 'launch', asha, event('Launch'));
    await send(20, 'x', typo, event('Launch'));
    await send(19, 'x', { ...typo, ...asha }, event('Launch'));
    await send(18, 'another-event', asha, event('Review'));
    await send(17, 'another-form', asha, event('Launch', 'guide'));
    await send(16, 'another-person', {}, event('Launch'));
    for (const days of [15, 14]) await send(days, 'enquiries', asha);
    const counted = ['another-event 1', 'another-form 1', 'another-person 1', 'chain 1', 'enquiries 2', 'launch 1'].map(
      (each) => `${each} 0 0`,
    );
    expect(await figures(store)).toEqual(counted);

    await asReleased(store);
    const elsewhere = await openWorld(engine);
    await elsewhere.send(1, 'x', asha, event('Launch'));
    await restore(elsewhere.store, await world.backUp());
    expect(await figures(elsewhere.store)).toEqual(counted);
    expect(await figures(await storeAt(world.env))).toEqual(counted);
  });

  test('a lead in the totals of the released version is not counted again by a restore', async () => {
    const world = await openWorld(engine);
    const { store } = world;
    const id = await world.send(100, 'old');
    const backup = await world.backUp();
    await discardByIds(store, [id]);
    const total = { path: '', campaign: 'old', source: '', kind: 'lead', outcome: 'won', leads: 1 };
    await store.db
      .insertInto('lead_totals')
      .values({ ...total, day: timestamp(-99 * dayMs).slice(0, 10) })
      .execute();

    await restore(store, backup);
    expect(await figures(store)).toEqual(['old 1 1 1']);
    await world.purge(id);
    expect(await figures(store)).toEqual(['old 1 1 1']);
  });

  test('two instances that each take a registration at the same moment count one', async () => {
    const { env, store } = await openWorld(engine);
    const intakes = [store, await storeAt(env)].map((each) =>
      createIntake(
        each,
        () => [],
        () => shared,
      ),
    );
    for (let round = 0; round < 10; round++) {
      const registration = async (company) => ({
        ...(await newLead(demoRequest({ email: `${round}@bank.test`, company }))),
        ...event('Launch'),
      });
      const leads = [await registration('One'), await registration('Other')];
      await Promise.all(intakes.map((intake, index) => intake(leads[index])));
    }
    expect(await figures(store)).toEqual([' 10 0 0']);
  });

  test('a corrected lead waits once, until its latest version is answered', async () => {
    const server = await startTestServer({}, engine);
    const correct = async () => (await postLead(server.url, demoRequest({ submissionId }))).id;
    const answer = (id) => deskApi(server, `leads/${id}/answered`, { answered: true });
    const waiting = async () => (await deskApi(server, 'summary')).waiting.leads;
    const submissionId = randomUUID();
    await postLead(server.url, demoRequest());
    const [first, , third] = [await correct(), await correct(), await correct()];

    expect(await waiting()).toBe(2);
    const report = await askDesk(server, '/api/overview/export?format=csv', signedIn(server));
    expect(report.text).toContain('campaign,(none),0,2,0,0');
    await answer(first);
    expect(await waiting()).toBe(2);
    await answer(third);
    expect(await waiting()).toBe(1);
    expect((await deskApi(server, 'leads/total?view=leads&answered=false')).total).toBe(1);
    await correct();
    expect(await waiting()).toBe(2);
  });
});
