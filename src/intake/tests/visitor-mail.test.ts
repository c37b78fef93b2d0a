import { expect, test } from 'vitest';
import { deskApi, signInAs } from '../../../test/support/desk';
import { allSent, linkIn, startMailingServer } from '../../../test/support/mail';
import { runCli } from '../../../test/support/processes';
import { eventually, startTestServer } from '../../../test/support/server';
import { sales, startTestSmtp } from '../../../test/support/smtp-server';
import { onEachDatabase } from '../../../test/support/stores';
import { demoRequest, postLead } from '../../../test/support/submissions';
import { readers } from '../../../test/support/subscribers';
import { askUnverified } from '../../audience/ask-unverified';
import { listSubscribers } from '../../audience/queries/subscribers';
import { mailsPerDay } from '../../delivery/queries/visitor-mail';
import { countLeads } from '../../leads/queries/count';
import { purgeExpired } from '../../privacy/retention';
import { timestamp } from '../../store/schema';

const mailsIn = ({ store }, state) =>
  store.db.selectFrom('visitor_mail').selectAll().where('state', '=', state).execute();
const anHourPasses = ({ store }) =>
  store.db
    .updateTable('visitor_mail')
    .set({ due_at: timestamp(-3_601_000) })
    .where('state', '=', 'delivered')
    .execute();
const states = async ({ store }) =>
  (await listSubscribers(store.db, {}, { limit: 100 })).map(({ state }) => state).sort();

onEachDatabase((engine) => {
  test('mail past the hour’s cap waits, on every instance, says why, and then goes', async () => {
    const { smtp, server } = await startMailingServer(engine, { VISITOR_MAILS_PER_HOUR: '3' });
    const second = await startTestServer(server.env);
    const sent = readers(7).map((email, n) => (n % 2 ? { form: 'subscribe', email } : demoRequest({ email })));
    await Promise.all(sent.map((lead, n) => postLead((n < 4 ? server : second).url, lead)));
    const reached = () => readers(7).flatMap((email) => smtp.to(email)).length;
    await eventually(async () =>
      expect([smtp.to(sales).length, (await mailsIn(server, 'delivered')).length]).toEqual([7, 3]),
    );

    const waiting = await mailsIn(server, 'pending');
    expect(waiting).toMatchObject(Array(4).fill({ attempts: 0 }));
    expect((await deskApi(server, `leads/${waiting[0].lead_id}`)).mails).toMatchObject([
      { state: 'pending', waiting: expect.stringContaining('limit of 3') },
    ]);
    expect((await runCli(['leads', 'show', waiting[0].lead_id], server.env)).stdout).toContain('waits its turn');
    expect([reached(), await countLeads(server.store.db, { needsAttention: true })]).toEqual([3, 0]);

    await anHourPasses(server);
    await eventually(async () => expect(await mailsIn(server, 'delivered')).toHaveLength(6));
    await Promise.all([server.close(), second.close()]);
    expect(reached()).toBe(6);

    await allSent((await startTestServer({ ...server.env, VISITOR_MAILS_PER_HOUR: '4' })).store);
    expect(readers(7).map((email) => smtp.to(email).length)).toEqual(Array(7).fill(1));
  });

  test('a mail past its mailbox’s cap is shown as withheld to whoever may read the lead, and can be sent', async () => {
    const { smtp, server } = await startMailingServer(engine);
    const email = 'asha@example.com';
    let id = '';
    for (let n = 0; n <= mailsPerDay; n++)
      ({ id } = await postLead(server.url, { form: 'subscribe', email, submissionId: crypto.randomUUID() }));
    await allSent(server.store);

    const marketer = await signInAs(server, ['marketer']);
    expect((await marketer.api(`leads/${id}`)).mails).toMatchObject([
      { state: 'withheld', lastError: expect.stringContaining('3 such mails') },
    ]);
    expect([smtp.to(email).length, await countLeads(server.store.db, { needsAttention: true })]).toEqual([
      mailsPerDay,
      0,
    ]);

    const send = () => deskApi(server, `leads/${id}/mail/resend`, { destination: 'confirmation' });
    expect((await Promise.all([send(), send()])).map(({ status }) => status).sort()).toEqual([200, 409]);
    await allSent(server.store);
    expect(smtp.to(email)).toHaveLength(mailsPerDay + 1);
  });

  test('those who signed up before there was mail are asked once, and have the whole period to answer', async () => {
    const before = await startTestServer({}, engine);
    const [keen, silent, gone] = readers(3);
    for (const email of readers(3)) await postLead(before.url, { form: 'subscribe', email });
    await deskApi(before, 'subscribers/unsubscribe', { email: gone });
    await before.close();
    const long = timestamp(-90 * 86_400_000);
    await before.store.db.updateTable('leads').set({ received_at: long, answered_at: long }).execute();

    const smtp = await startTestSmtp();
    const env = { ...before.env, ...smtp.env, SITE_URL: 'https://www.vendor.example' };
    const pair = await Promise.all([startTestServer(env), startTestServer(env)]);
    await eventually(async () => expect(await mailsIn(before, 'delivered')).toHaveLength(2));
    await Promise.all(pair.map((server) => server.close()));
    const later = await startTestServer(env);
    expect(await askUnverified(later.store, 200)).toBe(0);
    expect([keen, silent, gone].map((email) => smtp.to(email).length)).toEqual([1, 1, 0]);

    expect(await purgeExpired(later.store, { retentionDays: 30 })).toBe(1);
    await fetch(linkIn(smtp.to(keen)[0], 'confirm').replace(env.SITE_URL, later.url), { method: 'POST' });
    expect(await states(later)).toEqual(['confirmed', 'pending', 'unsubscribed']);
  });

  test('confirmation requests to earlier subscribers leave half of the hourly cap for new visitors', async () => {
    const before = await startTestServer({}, engine);
    for (const email of readers(5)) await postLead(before.url, { form: 'subscribe', email });
    await before.close();
    const { smtp, server } = await startMailingServer(engine, { ...before.env, VISITOR_MAILS_PER_HOUR: '4' });
    await eventually(async () => expect(await mailsIn(server, 'delivered')).toHaveLength(2));
    expect(await askUnverified(server.store, 4)).toBe(0);

    await postLead(server.url, demoRequest({ email: 'now@example.com' }));
    await allSent(server.store);
    expect(smtp.to('now@example.com')).toHaveLength(1);
    expect(await states(server)).toEqual(['pending', 'pending', 'unverified', 'unverified', 'unverified']);
  });
});
