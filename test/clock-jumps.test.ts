import { expect, test } from 'vitest';
import { logAlerts, mailDigest } from '../src/delivery/alerts';
import { createIntake } from '../src/intake/intake';
import { createLog } from '../src/lib/log';
import { loadSettings } from '../src/settings/settings';
import { setClock } from './support/clock';
import { configuredDestinations } from './support/destinations';
import { allSent } from './support/mail';
import { eventually, startTestServer, startTestZoho } from './support/server';
import { shared } from './support/shared-documents';
import { startTestSmtp } from './support/smtp-server';
import { onEachDatabase, scratchStore } from './support/stores';
import { demoRequest, newLead, postLead } from './support/submissions';

const jump = (days) => setClock(Date.now() + days * 86_400_000);

const deliveryIn = async (server) => (await server.leads())[0].deliveries[0];

onEachDatabase((engine) => {
  test('a delivery outlives a jump of four days ahead, and is not parked by the jump back', async () => {
    const zoho = await startTestZoho();
    zoho.replyAlways({ status: 503 });
    const server = await startTestServer(zoho.env, engine);
    const failures = () => server.logLines.filter((line) => line.includes('"msg":"delivery ')).length;
    await postLead(server.url, demoRequest());
    await eventually(() => expect(failures()).toBeGreaterThan(0));

    const before = failures();
    jump(4);
    await eventually(() => expect(failures()).toBeGreaterThan(before));
    expect((await deliveryIn(server)).state).toBe('pending');

    jump(-4);
    zoho.replyAlways();
    await allSent(server.store);
    expect((await deliveryIn(server)).state).toBe('delivered');
  });

  test('a pause ends when the clock is set back', async () => {
    const zoho = await startTestZoho();
    zoho.replyNext({ status: 429, headers: { 'retry-after': '600' } });
    const server = await startTestServer(zoho.env, engine);
    await postLead(server.url, demoRequest());
    await eventually(async () => expect((await deliveryIn(server)).lastError).toContain('429'));

    jump(-4);
    const { id } = await postLead(server.url, demoRequest());
    await eventually(() => expect(zoho.received.map((lead) => lead.id)).toContain(id));
  });

  test('the digest is not parked when the clock is set back, and is hourly again afterwards', async () => {
    const [smtp, store, log] = [await startTestSmtp(), await scratchStore(engine), createLog('silent')];
    const holdAndReport = async () => {
      await createIntake(
        store,
        () => [],
        () => shared,
      )(await newLead(demoRequest({ leaveEmpty: 'x' })));
      await logAlerts(store, log);
      const settings = loadSettings(smtp.env);
      await mailDigest(store, settings, configuredDestinations({ settings })[0].mail, shared.vendor, log);
      return smtp.received.length;
    };
    expect(await holdAndReport()).toBe(1);
    jump(-4);
    expect([await holdAndReport(), await holdAndReport()]).toEqual([2, 2]);
  });
});
