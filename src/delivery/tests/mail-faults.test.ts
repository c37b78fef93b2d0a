import { expect, test } from 'vitest';
import { allSent, destinationAt, startMailingServer } from '../../../test/support/mail';
import { pdf } from '../../../test/support/resumes';
import { eventually, startTestServer } from '../../../test/support/server';
import { careers, sales, startTestSmtp } from '../../../test/support/smtp-server';
import { onEachDatabase } from '../../../test/support/stores';
import { application, demoRequest, newLead, postLead } from '../../../test/support/submissions';
import { countLeads } from '../../leads/queries/count';
import { createLog } from '../../lib/log';
import { classifySmtpError } from '../../mail/refusals';
import { purgeExpired } from '../../privacy/retention';
import { logAlerts } from '../alerts';
import { dismissVisitorMail, resendVisitorMail } from '../queries/visitor-mail';
import { resendLeads } from '../resend';

const deliveryIn = async (server) => (await server.leads())[0].deliveries[0];
const refusal = (responseCode, message) => Object.assign(new Error(message), { responseCode });

onEachDatabase((engine) => {
  test('of three addresses, the deferred one is retried, the refused one flagged, and nobody mailed twice', async () => {
    const team = ['ok@vendor.example', 'Gone@vendor.example', 'later@उदाहरण.भारत'];
    const { smtp, server } = await startMailingServer(engine, { SALES_EMAIL: team.join(', ') });
    const replies = { [team[1]]: 550, [team[2]]: 451 };
    smtp.rules.recipient = (address) => replies[address];
    const copies = () => team.map((address) => smtp.to(address).length);
    const resend = async (status) => {
      await resendLeads(server.store, [{ name: 'email' }], { by: { via: 'command' }, filter: {}, statuses: [status] });
      await allSent(server.store);
    };

    await postLead(server.url, demoRequest());
    const both = expect.stringMatching(/gone@vendor.example is refused.*550.*later@.* is deferred.*451/);
    await eventually(async () => expect(await deliveryIn(server)).toMatchObject({ state: 'pending', lastError: both }));
    replies[team[2]] = undefined;
    await allSent(server.store);
    expect(await deliveryIn(server)).toMatchObject({
      state: 'failed',
      lastError: expect.stringMatching(/2 of 3. gone@/),
    });
    expect(copies()).toEqual([1, 0, 1]);

    replies[team[1]] = undefined;
    await resend('failed');
    expect([(await deliveryIn(server)).state, copies()]).toEqual(['delivered', [1, 1, 1]]);
    await resend('delivered');
    expect(copies()).toEqual([2, 2, 2]);
  });

  test('once a refused address is taken off the list, a resend mails nobody twice', async () => {
    const { smtp, server } = await startMailingServer(engine, { SALES_EMAIL: `${sales}, gone@vendor.example` });
    smtp.rules.recipient = (address) => (address.startsWith('gone') ? 550 : undefined);
    await postLead(server.url, demoRequest());
    await allSent(server.store);
    await server.close();

    const fixed = await startTestServer({ ...server.env, SALES_EMAIL: sales });
    const copiesAfterResending = async (status) => {
      await resendLeads(fixed.store, [{ name: 'email' }], { by: { via: 'command' }, filter: {}, statuses: [status] });
      await allSent(fixed.store);
      return smtp.to(sales).filter(({ subject }) => !subject.includes('attention')).length;
    };
    expect([await copiesAfterResending('failed'), await copiesAfterResending('delivered')]).toEqual([1, 2]);
  });

  test('a quota stops the mail after a few tries, fails nothing, and all of it goes later', async () => {
    let tries = 0;
    let quota = refusal(550, '5.4.5 Daily user sending quota exceeded');
    const smtp = await startTestSmtp({ onMailFrom: (_from, _session, done) => done(++tries && quota) });
    const server = await startTestServer(smtp.env, engine);
    await Promise.all(Array.from({ length: 20 }, () => postLead(server.url, demoRequest())));
    await eventually(() => expect(server.logLines.join('').match(/destination needs attention/g)).toHaveLength(2));
    await server.close();
    expect(tries).toBeLessThan(15);
    expect(await countLeads(server.store.db, { states: ['pending'] })).toBe(20);

    quota = undefined;
    await allSent((await startTestServer(server.env)).store);
    expect(smtp.received.filter(({ subject }) => !subject.includes('paused'))).toHaveLength(40);
  });

  test('mail to a visitor that failed needs attention until it is sent again or dismissed', async () => {
    const { smtp, server } = await startMailingServer(engine);
    const { db } = server.store;
    smtp.rules.recipient = (address) => (address === sales ? undefined : 550);
    const acknowledgement = { leadId: (await postLead(server.url, demoRequest())).id, destination: 'acknowledgement' };
    const signUp = await postLead(server.url, { form: 'subscribe', email: 'asha@example.com' });
    const confirmation = { leadId: signUp.id, destination: 'confirmation' };
    await allSent(server.store);

    await logAlerts(server.store, createLog('silent'));
    const alerts = await db
      .selectFrom('alerts')
      .select(['lead_id as leadId', 'destination'])
      .orderBy('destination')
      .execute();
    expect(alerts).toEqual([acknowledgement, confirmation]);
    expect(await countLeads(db, { needsAttention: true })).toBe(2);

    smtp.rules.recipient = undefined;
    expect(await Promise.all([1, 2].map(() => resendVisitorMail(db, confirmation, { via: 'command' })))).toContain(
      false,
    );
    expect(await dismissVisitorMail(db, acknowledgement)).toBe(true);
    await allSent(server.store);
    expect(smtp.to('asha@example.com')).toHaveLength(1);
    expect(await countLeads(db, { needsAttention: true })).toBe(0);
  });
});

test('a mail that is too large goes without its resume, which retention then spares', async () => {
  const received = [];
  const smtp = await startTestSmtp({
    size: 50_000,
    async onData(stream, _session, done) {
      const raw = Buffer.concat(await stream.toArray()).toString();
      if (!stream.sizeExceeded) received.push(raw.replaceAll('=\r\n', ''));
      done(stream.sizeExceeded ? refusal(552, '5.3.4 Message too big') : null);
    },
  });
  const server = await startTestServer(smtp.env);
  await postLead(server.url, application(new File([pdf(100_000)], 'cv.pdf')));
  await allSent(server.store);

  expect(received.filter((raw) => raw.includes(`To: ${careers}`))).toEqual([
    expect.stringContaining('too large to mail'),
  ]);
  expect(await deliveryIn(server)).toMatchObject({ state: 'delivered', lastError: expect.stringContaining('without') });
  await server.store.db.updateTable('leads').set({ received_at: '2020-01-01T00:00:00.000Z' }).execute();
  expect(await purgeExpired(server.store, { retentionDays: 30 })).toBe(0);
});

test("it greets with the sender's domain unless told otherwise, and says that no person wrote", async () => {
  const greetings = [];
  const onMailFrom = (_from, { hostNameAppearsAs }, done) => done(void greetings.push(hostNameAppearsAs));
  const smtp = await startTestSmtp({ onMailFrom });
  for (const query of ['', '?name=web1.vendor.example']) {
    await (await destinationAt({ ...smtp.env, SMTP_URL: smtp.env.SMTP_URL + query })).send(await newLead());
  }
  expect(greetings).toEqual(['vendor.example', 'web1.vendor.example']);
  expect(smtp.received[0].headers.get('auto-submitted')).toBe('auto-generated');
});

test.for([
  ['CONN', '554 No service for you', 'retry account'],
  ['AUTH PLAIN', '454 4.7.0 Try again later', 'retry rate'],
  ['MAIL FROM', '553 5.7.1 Sender address rejected', 'retry account'],
  ['MAIL FROM', '451 4.7.1 Slow down', 'retry rate'],
  ['MAIL FROM', '552 5.3.4 Message size exceeds fixed limit', 'failed too-large'],
  ['RCPT TO', '530 5.7.0 Authentication required', 'retry account'],
  ['RCPT TO', '554 5.7.1 <a@example.com>: Relay access denied', 'retry account'],
  ['RCPT TO', '550 5.4.5 Over the limit', 'retry account'],
  ['RCPT TO', '552 5.2.2 Mailbox over quota', 'failed'],
  ['RCPT TO', '550 5.1.1 <daily.quota.5.4.5@example.com> unknown', 'failed'],
  ['DATA', '454 Throttling failure: Daily message quota exceeded', 'retry account'],
  ['DATA', '552 Too much mail data', 'failed too-large'],
  ['DATA', '554 5.7.1 Looks like spam', 'failed'],
  ['DATA', '550 5.7.30 Basic authentication is not supported for Client Submission', 'retry account'],
  ['DATA', '550 The from address does not match a verified Sender Identity', 'retry account'],
  ['DATA', '432 4.3.2 Concurrent connections limit exceeded', 'retry rate'],
])('at %s, "%s" means: %s', ([command, response, meaning]) => {
  const { kind, pause, tooLarge } = classifySmtpError({
    command,
    response,
    responseCode: Number.parseInt(response, 10),
  });
  expect([kind, pause, tooLarge && 'too-large'].filter(Boolean).join(' ')).toBe(meaning);
});
