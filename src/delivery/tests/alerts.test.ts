import { expect, test } from 'vitest';
import { configuredDestinations } from '../../../test/support/destinations';
import { eventually, startTestServer } from '../../../test/support/server';
import { shared } from '../../../test/support/shared-documents';
import { sales, startTestSmtp } from '../../../test/support/smtp-server';
import { onEachDatabase, scratchEnv, storeAt } from '../../../test/support/stores';
import { demoRequest, newLead } from '../../../test/support/submissions';
import { createIntake } from '../../intake/intake';
import { createLog } from '../../lib/log';
import { loadSettings } from '../../settings/settings';
import { timestamp } from '../../store/schema';
import { logAlerts, mailDigest } from '../alerts';
import { queueDeliveries } from '../queries/outbox';

const minuteMs = 60_000;
const operator = 'operator@vendor.example';

/** A store with no worker, so that deliveries stay as a test leaves them. */
async function setUp(engine) {
  const smtp = await startTestSmtp();
  const env = await scratchEnv(engine);
  const settings = loadSettings({ ...smtp.env, ALERT_EMAIL: operator });
  const stores = [await storeAt(env), await storeAt(env)];
  const { db } = stores[0];
  const lines = [];
  const log = createLog('info', { write: (line) => lines.push(JSON.parse(line)) });
  const intake = createIntake(
    stores[0],
    () => [{ name: 'zoho' }],
    () => shared,
  );

  return {
    smtp,
    env,
    db,
    lines,
    logged: () => lines.filter(({ problem }) => problem).map(({ lead, problem }) => `${problem} ${lead}`),
    held: async () => (await intake(await newLead(demoRequest({ leaveEmpty: 'x' })))).id,
    async delivery(changes) {
      const { id } = await intake(await newLead());
      await db.updateTable('deliveries').set(changes).where('lead_id', '=', id).execute();
      return id;
    },
    /** Two instances look at the same moment. */
    look: () =>
      Promise.all(
        stores.map((store) =>
          logAlerts(store, log).then(() =>
            mailDigest(store, settings, configuredDestinations({ settings })[0].mail, shared.vendor, log),
          ),
        ),
      ),
    async pass(minutes) {
      const turn = await db.selectFrom('turns').selectAll().executeTakeFirst();
      const next_at = new Date(Date.parse(turn.next_at) - minutes * minuteMs).toISOString();
      await db.updateTable('turns').set({ next_at }).execute();
    },
  };
}

onEachDatabase((engine) => {
  test('each problem is logged once and mailed once, with nothing personal', async () => {
    const { smtp, lines, logged, held, delivery, look } = await setUp(engine);
    const fine = [await delivery({ state: 'delivered' }), await delivery({ queued_at: timestamp(-55 * minuteMs) })];
    await look();
    expect([lines, smtp.received]).toEqual([[], []]);

    const troubles = {
      failed: await delivery({ state: 'failed', last_error: 'anil@example.com is refused' }),
      held: await held(),
      overdue: await delivery({ queued_at: timestamp(-61 * minuteMs) }),
      unconfirmed: await delivery({ state: 'unconfirmed' }),
    };
    await look();
    await look();

    expect(logged().sort()).toEqual(Object.entries(troubles).map((pair) => pair.join(' ')));
    expect(smtp.received).toMatchObject([{ recipients: [operator], subject: expect.stringContaining('4 leads') }]);
    const [{ text }] = smtp.received;
    for (const id of Object.values(troubles)) expect(text).toContain(id);
    for (const id of fine) expect(text).not.toContain(id);
    expect(text + JSON.stringify(lines)).not.toMatch(/anil|souza/i);
  });

  test('the next digest waits an hour, and carries only what is new and unresolved', async () => {
    const { smtp, db, held, delivery, look, pass } = await setUp(engine);
    const [told, failsAgain] = [await held(), await delivery({ state: 'failed', queued_at: timestamp(-minuteMs) })];
    await look();

    const [fresh, mended] = [await held(), await delivery({ state: 'failed' })];
    await queueDeliveries(db, [{ leadId: failsAgain, destination: 'zoho' }]);
    await db.updateTable('deliveries').set({ state: 'failed' }).execute();
    await pass(55);
    await look();
    expect(smtp.received).toHaveLength(1);

    await db.updateTable('deliveries').set({ state: 'delivered' }).where('lead_id', '=', mended).execute();
    await pass(5);
    await look();
    expect([told, mended, fresh, failsAgain].map((id) => smtp.received[1].text.includes(id))).toEqual([
      false,
      false,
      true,
      true,
    ]);

    await pass(60);
    await look();
    expect(smtp.received).toHaveLength(2);
  });

  test('a digest that the mail server defers goes a few minutes later, and a flood makes a short one', async () => {
    const { smtp, held, look, pass } = await setUp(engine);
    await Promise.all(Array.from({ length: 600 }, held));
    smtp.rules.recipient = () => 451;
    await look();

    smtp.rules.recipient = undefined;
    await pass(5);
    await look();
    await pass(60);
    await look();

    expect(smtp.received).toMatchObject([{ text: expect.stringContaining('and 580 more') }]);
  });

  test('the server logs alerts with no mail, mails them once it has some, and keeps the hour across a restart', async () => {
    const { smtp, env, held } = await setUp(engine);
    const runUntil = async (settings, line) => {
      const server = await startTestServer(settings);
      await eventually(() => expect(server.logLines.join('')).toContain(line));
      await server.close();
    };

    const id = await held();
    await runUntil(env, `"lead":"${id}","problem":"held"`);
    await runUntil({ ...env, ...smtp.env }, 'digest mailed');
    await runUntil({ ...env, ...smtp.env }, await held());

    expect(smtp.received).toMatchObject([{ recipients: [sales], text: expect.stringContaining(id) }]);
  });
});
