import { describe, expect, onTestFinished, test } from 'vitest';
import { configuredDestinations } from '../../../test/support/destinations';
import { allLeads, eventually, skipWaits } from '../../../test/support/server';
import { shared } from '../../../test/support/shared-documents';
import { scratchEnv, storeAt } from '../../../test/support/stores';
import { strictServices } from '../../../test/support/strict-services';
import { demoRequest, newLead, partnerApplication } from '../../../test/support/submissions';
import { createIntake } from '../../intake/intake';
import { createLog } from '../../lib/log';
import { loadSettings } from '../../settings/settings';
import { commandLine } from '../../team/queries/audit';
import { descriptors } from '../destinations';
import { leadQueue } from '../lead-queue';
import { destinationStates } from '../states';
import { sendTest, testLead } from '../test-lead';
import { startWorker } from '../worker';

/** Exceptions for destinations whose protocol cannot support the usual behaviour. */
const exceptions = {
  'zoho form': { lockedOut: 'failed', pausesWhenLockedOut: false },
  'zoho api': { afterLie: 'pending' },
  slack: { lockedOut: 'failed', isNotice: true },
  teams: { isNotice: true },
  // Any 2xx, or a 250, is all the proof that these two have.
  webhook: { canLie: false, afterRefusal: 'pending' },
  email: { canLie: false },
};

test('every destination has a strict server', () => {
  const served = Object.keys(strictServices).map((way) => way.split(' ')[0]);
  expect(new Set(served)).toEqual(new Set(descriptors.map(({ name }) => name)));
});

const option = (label, value) => ({ label, value });
const webinar = {
  ...shared.forms['home-demo'],
  id: 'webinar',
  revision: '0123456789abcdef',
  fields: [
    { name: 'slots', type: 'choices', label: 'Sessions', options: [option('Morning', 'am'), option('Evening', 'pm')] },
    { name: 'leadSource', type: 'text', label: 'Heard of us from' },
    { name: 'account', type: 'text', label: 'Account number' },
  ],
};

describe.for(Object.keys(strictServices))('%s', (way) => {
  const [name] = way.split(' ');
  const usual = {
    lockedOut: 'pending',
    pausesWhenLockedOut: true,
    afterRefusal: 'failed',
    afterLie: 'unconfirmed',
    canLie: true,
  };
  const { lockedOut, pausesWhenLockedOut, afterRefusal, afterLie, canLie, isNotice } = { ...usual, ...exceptions[way] };

  /** The real worker and sender, on a real store. */
  async function start(settingsFor = (_service) => ({})) {
    const service = await strictServices[way]();
    const env = { ...(await scratchEnv()), ...service.env, DESK_URL: 'https://desk.vendor.example' };
    const store = await storeAt(env);
    const logLines = [];
    const log = createLog('info', { write: (line) => logLines.push(line) });
    const connect = (more = {}) =>
      configuredDestinations({ settings: loadSettings({ ...env, ...more }), store, shared: () => shared })[0];
    const destination = connect(settingsFor(service));
    const work = (on = destination) => {
      const worker = startWorker(store, [leadQueue(store, on)], log);
      onTestFinished(worker.stop);
      return worker;
    };
    const worker = work();
    const deliveries = async () => (await allLeads(store)).flatMap((lead) => lead.deliveries);
    const attempted = (count) =>
      eventually(() =>
        expect(logLines.filter((line) => line.includes('"msg":"delivery ')).length).toBeGreaterThanOrEqual(count),
      );

    return {
      ...{ service, store, destination, connect, work, worker, logLines, deliveries, attempted },
      state: async () => (await destinationStates(store.db, [destination]))[0],
      async add(lead) {
        const { id } = await createIntake(
          store,
          () => [destination],
          () => shared,
        )(await (lead ?? newLead()));
        worker.wake();
        return id;
      },
      async retryNow() {
        await skipWaits(store);
        worker.wake();
      },
    };
  }

  test('takes the longest lead and the barest, once each, and a test', async () => {
    const { service, store, connect, add, attempted, deliveries, state } = await start(() => ({
      [`${name.toUpperCase()}_FORMS`]: 'all',
    }));
    const longest = { firstName: 'क'.repeat(40), lastName: 'R'.repeat(80), company: '🙏'.repeat(100) };
    const ids = [
      await add(newLead(partnerApplication({ ...longest, phone: '(+91) 555 / 0100' }))),
      await add(newLead({ form: 'subscribe', email: 'asha@example.com' })),
    ];
    await attempted(2);

    expect(await deliveries()).toMatchObject(Array(2).fill({ destination: name, state: 'delivered', attempts: 1 }));
    expect(ids.map((id) => service.kept().filter((text) => text.includes(id)).length)).toEqual([1, 1]);
    expect(await state()).toMatchObject({ status: 'ok', pending: 0, lastDeliveredAt: expect.any(String) });
    const partner = service.kept().find((text) => text.includes(ids[0]));
    for (const value of isNotice ? [longest.company] : [...Object.values(longest), '(+91) 555 / 0100', 'Pune']) {
      expect(partner).toContain(value);
    }

    const other = await strictServices[way]();
    expect(await sendTest(store.db, commandLine, connect(other.env), testLead(shared.vendor))).toMatchObject({
      kind: 'delivered',
    });
    expect(other.kept()).toEqual([expect.stringContaining('(test lead)')]);
  });

  test('gets only the chosen forms, with mapped fields under their names, and those of a removed form kept', async () => {
    const { service, add, attempted, deliveries } = await start(() => ({
      [`${name.toUpperCase()}_FORMS`]: 'Registration, partner',
      [`${name.toUpperCase()}_FIELD_MAP`]: '{"utm_campaign":"Campaign"}',
    }));
    await add();
    const lead = await newLead(demoRequest(), { utm_campaign: 'diwali' });
    const fields = { ...lead.fields, seats: 'about 4,200', constructor: 'Built by us' };
    await add({ ...lead, form: 'webinar', kind: 'registration', fields });
    await attempted(1);

    expect(await deliveries()).toMatchObject([{ state: 'delivered' }]);
    const [kept] = service.kept();
    expect(kept).toMatch(/Campaign.{1,50}diwali/);
    if (isNotice) expect(kept).not.toMatch(/4,200|Anil|Souza|@example/);
    else expect(kept).toMatch(/seats.{1,3}about 4,200.*constructor.{1,3}Built by us/s);
  });

  test("gets a form's extra fields in the form's words, and says what a lead corrects", async () => {
    const { service, add, attempted } = await start(() => ({
      ...(name === 'webhook' && { WEBHOOK_FIELD_MAP: '{"company":"account"}' }),
    }));
    const lead = await newLead(demoRequest({ company: 'Rao Bank' }));
    const fields = { ...lead.fields, name: 'Asha Nair', slots: 'am; pm', leadSource: 'A podcast', account: 'AC-77' };
    const corrects = crypto.randomUUID();
    await add({ ...lead, form: 'webinar', shown: webinar, fields, source: { corrects } });
    await attempted(1);

    const [kept] = service.kept();
    expect(kept).toMatch(name === 'webhook' ? '"slots":"am; pm"' : /Sessions.{1,80}Morning; Evening/);
    expect(kept).toContain('Rao Bank');
    for (const value of ['A podcast', 'AC-77', 'Asha Nair', corrects])
      expect(kept.includes(value), value).toBe(!isNotice);
  });

  test('a refusal of one lead keeps its reason, and pauses nothing', async () => {
    const { service, add, attempted, deliveries, state } = await start();
    service.mood = 'refuses';
    const leadId = await add();
    await attempted(1);

    const [{ lastError, ...delivery }] = await deliveries();
    expect([delivery.state, lastError]).toEqual([afterRefusal, expect.stringMatching(/answered|refused/)]);
    expect(await state()).toMatchObject({ [afterRefusal]: 1, pause: null, lastError: { leadId, text: lastError } });
    expect((await state()).status).not.toBe('ok');
  });

  // Mail has tests of its own for this.
  test.runIf(name !== 'email' && lockedOut === 'pending')(
    'a fault of the account fails no lead, and they go once it is mended',
    async () => {
      const { service, add, attempted, state, retryNow } = await start();
      service.mood = 'misconfigured';
      await add();
      await attempted(1);
      await add();
      expect(await state()).toMatchObject({ status: 'paused', pause: { cause: 'account' }, pending: 2, failed: 0 });

      service.mood = 'well';
      await retryNow();
      await eventually(async () => expect(await state()).toMatchObject({ status: 'ok', pending: 0, failed: 0 }));
      expect(service.kept()).toHaveLength(2);
    },
  );

  test.runIf(canLie)('a reply that proves nothing is not taken for a delivery', async () => {
    const { service, add, attempted, deliveries } = await start();
    service.mood = 'lies';
    await add();
    await attempted(1);
    expect(await deliveries()).toMatchObject([{ state: afterLie }]);
  });

  test('an outage shows from the first failure, and loses nothing', async () => {
    const { service, add, attempted, state, retryNow } = await start();
    service.mood = 'breaks';
    await add();
    await attempted(1);
    expect(await state()).toMatchObject({ status: 'failing', pending: 1, pause: null });

    service.mood = 'well';
    await retryNow();
    await eventually(async () => expect(await state()).toMatchObject({ status: 'ok', pending: 0, lastError: null }));
    expect(service.kept()).toHaveLength(1);
  });

  test('a hang is given up on, and makes a copy only where repeats are not known', async () => {
    const { service, destination, connect, work, worker, add, attempted, deliveries, store } = await start(
      ({ env }) => ({
        DELIVERY_TIMEOUT_SECONDS: '1',
        ...(env.SMTP_URL && { SMTP_URL: `${env.SMTP_URL}?socketTimeout=1500` }),
      }),
    );
    service.mood = 'hangs';
    await add();
    await eventually(() => expect(service.kept()).toHaveLength(1));
    await worker.stop();
    await attempted(1);
    expect(await deliveries()).toMatchObject([{ state: 'pending', lastError: expect.stringContaining('Sent, but') }]);

    service.mood = 'well';
    await skipWaits(store);
    work(connect());
    await eventually(async () => expect(await deliveries()).toMatchObject([{ state: 'delivered' }]));
    expect(service.kept()).toHaveLength(destination.deduplicates ? 1 : 2);
  });

  test('a request to slow down holds back every lead, until its time is up', async () => {
    const { service, store, worker, work, add, attempted, deliveries, state } = await start();
    service.mood = 'limits';
    await add();
    await attempted(1);
    expect(await state()).toMatchObject({ status: 'paused', pause: { cause: 'rate' } });

    // SMTP cannot say how long to wait.
    if (name === 'email') await store.db.updateTable('pauses').set({ until: '9999' }).execute();
    await add();
    await worker.stop();
    // A worker always polls once before it stops.
    await work().stop();
    expect((await deliveries())[1]).toMatchObject({ state: 'pending', attempts: 0 });

    service.mood = 'well';
    await skipWaits(store);
    work();
    await eventually(async () => expect(await state()).toMatchObject({ status: 'ok', pending: 0, failed: 0 }));
    expect(service.kept()).toHaveLength(2);
  });

  test('wrong credentials pause it and raise an alert, no secret shows, and corrected ones resume it', async () => {
    const { service, connect, work, worker, logLines, add, attempted, deliveries, state } = await start(
      ({ wrong }) => wrong.env,
    );
    await add();
    await attempted(1);
    expect(await deliveries()).toMatchObject([{ state: lockedOut }]);
    expect(JSON.stringify([await deliveries(), logLines])).not.toContain(service.wrong.secret);
    if (!pausesWhenLockedOut) return;

    expect(await state()).toMatchObject({ status: 'paused', pause: { cause: 'account' } });
    expect(logLines.join('')).toContain('destination needs attention');
    await add();
    await worker.stop();
    expect((await deliveries())[1]).toMatchObject({ state: 'pending', attempts: 0 });

    const stillWrong = work();
    await attempted(2);
    await stillWrong.stop();
    expect((await deliveries())[1]).toMatchObject({ state: 'pending' });

    work(connect());
    await eventually(async () => expect(await state()).toMatchObject({ status: 'ok', pending: 0, pause: null }));
    expect(service.kept()).toHaveLength(lockedOut === 'failed' ? 1 : 2);
  });
});
