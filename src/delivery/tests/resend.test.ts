import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { deskApi } from '../../../test/support/desk';
import { runCli } from '../../../test/support/processes';
import { allLeads, eventually, startTestServer, startTestZoho } from '../../../test/support/server';
import { shared } from '../../../test/support/shared-documents';
import { onEachDatabase, onPostgres, scratchStore } from '../../../test/support/stores';
import { demoRequest, newLead, postLead } from '../../../test/support/submissions';
import { findSubscriptions } from '../../audience/queries/subscribers';
import { backUp } from '../../backup/backup';
import { restore } from '../../backup/restore';
import { releaseLead } from '../../inbox/release';
import { createIntake } from '../../intake/intake';
import { earlierSendsOf } from '../../leads/queries/earlier-sends';
import { insertLeads } from '../../leads/queries/insert';
import { loadSettings } from '../../settings/settings';
import { claimDue, queueDeliveries } from '../queries/outbox';
import { resendLeads, undelivered } from '../resend';

const statesIn = async ({ leads }) => (await leads()).map(({ deliveries }) => deliveries[0]?.state);
const teamMail = { name: 'email', visitorMailsPerHour: 200, send: async () => ({ kind: 'delivered' }) };

onEachDatabase((engine) => {
  test('a new destination gets what it never had, once, and a held lead only on release', async () => {
    const before = await startTestServer({}, engine);
    const old = await postLead(before.url, demoRequest());
    const held = await postLead(before.url, demoRequest({ leaveEmpty: 'x' }));
    await before.close();
    const zoho = await startTestZoho();
    const server = await startTestServer({ ...before.env, ...zoho.env });
    const leads = (...args) => runCli(['leads', ...args], server.env);

    expect((await leads('resend', '--never-sent', '--dry-run')).stdout).toContain('Would queue 1 lead for zoho');
    expect(await statesIn(server)).toEqual([undefined, undefined]);
    expect((await leads('resend', '--never-sent', '--to', 'zoho')).stdout).toContain('Queued 1 lead for zoho');
    expect((await leads('resend', '--never-sent')).stdout).toContain('Nothing to send');
    expect((await leads('release', held.id)).code).toBe(0);
    expect(await leads('release', held.id)).toMatchObject({ code: 1, stderr: expect.stringContaining('not held') });

    await eventually(async () => expect(await statesIn(server)).toEqual(['delivered', 'delivered']));
    expect(zoho.received.map(({ id }) => id).sort()).toEqual([old.id, held.id].sort());
  });

  test('a resend to a destination that does not take the form says so', async () => {
    const server = await startTestServer({ ...(await startTestZoho()).env, ZOHO_FORMS: 'career' }, engine);
    const { id } = await postLead(server.url, demoRequest());
    const why = 'Zoho CRM does not take the form';
    const command = await runCli(['leads', 'resend', id, '--to', 'zoho'], server.env);
    expect(command).toMatchObject({ code: 1, stderr: expect.stringContaining(why) });
    expect(JSON.stringify(await deskApi(server, `leads/${id}/resend`, { destination: 'zoho' }))).toContain(why);
  });

  test('neither a resend nor a second release mails the visitor', async () => {
    const store = await scratchStore(engine);
    const [old, held] = [
      await newLead(),
      await newLead({ form: 'subscribe', email: 'a@example.com', leaveEmpty: 'x' }),
    ];
    await insertLeads(store.db, [old, held]);
    const visitorMail = () => store.db.selectFrom('visitor_mail').select('lead_id').execute();

    expect(await resendLeads(store, [teamMail], { by: { via: 'command' }, filter: {}, statuses: undelivered })).toEqual(
      { email: 1 },
    );
    expect(await visitorMail()).toEqual([]);

    const releases = await Promise.all(
      [1, 2].map(() => releaseLead(store, { via: 'command' }, [teamMail], shared, held)),
    );
    expect(releases.filter(Boolean)).toHaveLength(1);
    expect(await visitorMail()).toEqual([{ lead_id: held.id }]);
    expect(await findSubscriptions(store.db, 'a@example.com')).toMatchObject([{ state: 'pending' }]);
  });

  test('every send is kept, through a backup too', async () => {
    const zoho = await startTestZoho();
    const server = await startTestServer(zoho.env, engine);
    zoho.replyNext({ body: { actionsubmit: 'error_msg', message: 'Refused' } });
    const { id } = await postLead(server.url, demoRequest());
    for (const state of ['failed', 'delivered']) {
      await eventually(async () => expect(await statesIn(server)).toEqual([state]));
      await deskApi(server, `leads/${id}/resend`, { destination: 'zoho' });
    }
    await eventually(async () => expect(await statesIn(server)).toEqual(['delivered']));

    const { lead, earlierSends } = await deskApi(server, `leads/${id}`);
    expect([zoho.received.length, lead.deliveries[0].attempts]).toEqual([3, 3]);
    expect(earlierSends).toMatchObject([
      { destination: 'zoho', state: 'failed', lastError: expect.stringContaining('Refused') },
      { destination: 'zoho', state: 'delivered' },
    ]);
    expect((await runCli(['leads', 'show', id], server.env)).stdout).toMatch(
      /attempts: 3.*zoho: failed.*zoho: delivered/s,
    );

    const [file, other] = [join(server.env.DATA_DIR, 'backup.db'), await scratchStore(engine)];
    await backUp(loadSettings(server.env), file);
    await restore(other, file);
    expect(await earlierSendsOf(other.db, id)).toEqual(earlierSends);
  });

  test('a delivery on its way is not queued again', async () => {
    const store = await scratchStore(engine);
    const lead = await newLead();
    await insertLeads(store.db, [lead]);
    await queueDeliveries(store.db, [{ leadId: lead.id, destination: 'email' }]);
    await claimDue(store, 'email', { limit: 1, leaseMs: 60_000 });

    expect(await resendLeads(store, [teamMail], { by: { via: 'command' }, filter: {}, statuses: undelivered })).toEqual(
      {},
    );
    expect((await allLeads(store))[0].deliveries).toMatchObject([{ attempts: 1 }]);
  });
});

onPostgres(() => {
  test('a delivery that a worker claims during the resend is not queued again', async () => {
    const store = await scratchStore('postgres');
    await createIntake(
      store,
      () => [teamMail],
      () => shared,
    )(await newLead());
    const waiters = sql`select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;

    const { queued } = await store.db.transaction().execute(async (trx) => {
      await claimDue({ ...store, db: trx }, 'email', { limit: 1, leaseMs: 60_000 });
      const queued = resendLeads(store, [teamMail], { by: { via: 'command' }, filter: {}, statuses: undelivered });
      await eventually(async () => expect((await waiters.execute(store.db)).rows).toHaveLength(1));
      return { queued };
    });

    expect(await queued).toEqual({});
  });
});

test('a resend takes only the state asked for, and repeats a delivery only when it is named', async () => {
  const zoho = await startTestZoho();
  const server = await startTestServer(zoho.env);
  zoho.replyNext({ body: { actionsubmit: 'error_msg', message: 'Refused' } }, { body: 'Hello' });
  const ids = [];
  for (const count of [1, 2, 3]) {
    ids.push((await postLead(server.url, demoRequest())).id);
    await eventually(() => expect(zoho.received).toHaveLength(count));
  }
  await eventually(async () => expect(await statesIn(server)).toEqual(['failed', 'unconfirmed', 'delivered']));
  const resend = (...args) => runCli(['leads', 'resend', ...args], server.env);

  expect((await resend('--state', 'failed')).stdout).toContain('Queued 1 lead');
  await eventually(async () => expect(await statesIn(server)).toEqual(['delivered', 'unconfirmed', 'delivered']));
  expect((await resend(ids[2])).stdout).toContain('Nothing to send');
  await resend(ids[1]);
  await resend(ids[2], '--to', 'zoho');

  await eventually(() => expect(zoho.received.map(({ id }) => id).sort()).toEqual([...ids, ...ids].sort()));
  expect(await resend()).toMatchObject({ code: 1, stderr: expect.stringContaining('Say what to send') });
  expect((await resend(ids[0], '--to', 'webhook')).stderr).toContain('Choose from: zoho');
});
