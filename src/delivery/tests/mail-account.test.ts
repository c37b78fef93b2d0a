import { expect, test } from 'vitest';
import { allSent, startMailingServer } from '../../../test/support/mail';
import { eventually, skipWaits, startTestServer } from '../../../test/support/server';
import { sales, startTestSmtp } from '../../../test/support/smtp-server';
import { onEachDatabase } from '../../../test/support/stores';
import { demoRequest, postLead } from '../../../test/support/submissions';
import { readers } from '../../../test/support/subscribers';
import { countLeads } from '../../leads/queries/count';
import { readPauses } from '../queries/pauses';

const pausedLanes = async ({ store }) => (await readPauses(store.db)).map(({ destination }) => destination).sort();
const statesOf = async ({ store }, outbox) =>
  (await store.db.selectFrom(outbox).select('state').orderBy('state').execute()).map(({ state }) => state);
const leadMails = (smtp, address) => smtp.to(address).filter(({ subject }) => !subject.includes('website:'));

onEachDatabase((engine) => {
  test.for([
    ['message', '550 5.4.6 Unusual sending activity detected'],
    ['message', '554 Access denied: User is not authorized to perform ses:SendRawEmail'],
    ['recipient', '550 Dieses Konto ist gesperrt'],
  ])('an account that refuses each %s with "%s" fails no mail, and all of it goes later', async ([step, reply]) => {
    const team = [sales, 'second@vendor.example'];
    const { smtp, server } = await startMailingServer(engine, { SALES_EMAIL: team.join() });
    smtp.rules[step] = () => reply;
    for (const email of readers(6)) await postLead(server.url, demoRequest({ email }));
    await eventually(async () => expect(await pausedLanes(server)).toEqual(['acknowledgement', 'email']));
    await server.close();

    // Each start tries one mail, and its refusal must not fail it either.
    const again = await startTestServer(server.env);
    await eventually(() => expect(again.logLines.join('')).toMatch(/"email".*delivery pending/));
    await again.close();
    for (const outbox of ['deliveries', 'visitor_mail'])
      expect(await statesOf(server, outbox)).toEqual(Array(6).fill('pending'));

    smtp.rules[step] = undefined;
    await skipWaits(server.store);
    await allSent((await startTestServer(server.env)).store);
    expect([...team, ...readers(6)].map((address) => leadMails(smtp, address).length)).toEqual([
      6, 6, 1, 1, 1, 1, 1, 1,
    ]);
    expect(await pausedLanes(server)).toEqual([]);
  });

  test('mails that are still refused after another mail succeeds are marked as failed', async () => {
    const { smtp, server } = await startMailingServer(engine);
    smtp.rules.recipient = (address) => (address.startsWith('reader') ? 550 : undefined);
    for (const email of readers(3)) await postLead(server.url, demoRequest({ email }));
    await eventually(async () => expect(await pausedLanes(server)).toEqual(['acknowledgement']));
    await postLead(server.url, demoRequest({ email: 'real@example.com' }));
    await eventually(async () => expect(await statesOf(server, 'deliveries')).toEqual(Array(4).fill('delivered')));

    await skipWaits(server.store);
    await allSent(server.store);
    expect(await statesOf(server, 'visitor_mail')).toEqual(['delivered', 'failed', 'failed', 'failed']);
    expect([smtp.to('real@example.com').length, await pausedLanes(server)]).toEqual([1, []]);
  });
});

test('addresses that do not exist, or one person’s repeated tries, pause nothing', async () => {
  const { smtp, server } = await startMailingServer('sqlite');
  const replies = { reader: '550 5.1.1 No such user', vague: '550 No' };
  smtp.rules.recipient = (address) => replies[/^[a-z]+/.exec(address)[0]];
  for (const email of [...readers(4), ...Array(3).fill('vague@example.com')])
    await postLead(server.url, demoRequest({ email, submissionId: crypto.randomUUID() }));
  await allSent(server.store);

  expect([await statesOf(server, 'visitor_mail'), await pausedLanes(server)]).toEqual([Array(7).fill('failed'), []]);
});

test('a burst of leads keeps to the connections that Microsoft 365 allows, with one left for a mailing', async () => {
  let [sending, most] = [0, 0];
  const smtp = await startTestSmtp({
    onConnect(_session, done) {
      most = Math.max(most, ++sending);
      done();
    },
  });
  smtp.rules.message = () => void sending--;
  const server = await startTestServer(smtp.env);
  await Promise.all(
    readers(12).map((email, n) => postLead(server.url, n % 2 ? { form: 'subscribe', email } : demoRequest({ email }))),
  );
  await allSent(server.store);

  expect([smtp.received.length, await countLeads(server.store.db, { states: ['delivered'] })]).toEqual([24, 12]);
  expect(most).toBeLessThanOrEqual(2);
});
