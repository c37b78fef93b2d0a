import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { strFromU8, unzipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { deskApi, signInAs } from '../../../test/support/desk';
import { allSent } from '../../../test/support/mail';
import { bareSite, eventually, skipWaits, startTestServer } from '../../../test/support/server';
import { shared } from '../../../test/support/shared-documents';
import { sales, startTestSmtp } from '../../../test/support/smtp-server';
import { onEachDatabase, scratchStore } from '../../../test/support/stores';
import { demoRequest, postLead } from '../../../test/support/submissions';
import { readers, storeSubscribers } from '../../../test/support/subscribers';
import { backUp } from '../../backup/backup';
import { restore } from '../../backup/restore';
import { erasePerson } from '../../privacy/erase';
import { exportPerson } from '../../privacy/export-person';
import { loadSettings } from '../../settings/settings';
import { timestamp } from '../../store/schema';
import { commandLine } from '../../team/queries/audit';
import { listMailings } from '../queries/progress';
import { unsubscribe } from '../unsubscribe';

const title = 'Printers & <b>spoolers</b>';
const printers = { slug: 'printers', title, description: 'छपाई का लॉग', published: '2025-10-01', minutes: 3, tags: [] };
const mailing = { article: 'printers', list: 'threat-alerts' };
const fast = { LIST_MAILS_PER_MINUTE: '60000' };

/** A server that has one article, its mail server, and a list of confirmed readers. */
async function start(engine, count: number, settings = {}, smtpOptions = {}) {
  const snapshot = { shared, articles: [printers] };
  const served = vi.spyOn(bareSite, 'served').mockReturnValue({ ...bareSite.served(), snapshot });
  onTestFinished(() => served.mockRestore());
  const smtp = await startTestSmtp(smtpOptions);
  const server = await startTestServer({ ...smtp.env, ...fast, ...settings }, engine);
  await storeSubscribers(server.store, readers(count));
  const progress = async () => (await listMailings(server.store.db, 5))[0];
  return {
    ...{ smtp, server, snapshot, progress },
    send: (change = {}) => deskApi(server, 'mailings/send', { ...mailing, ...change }),
    steer: (step) => deskApi(server, 'mailings/steer', { ...mailing, step }),
    finished: () => eventually(async () => expect(await progress()).toMatchObject({ state: 'finished' })),
    recipients: () => smtp.received.flatMap(({ recipients }) => recipients),
  };
}

/** Keeps the mail server from answering for the addresses that match, until `open` is called. */
function gate(matches: (address: string) => boolean) {
  let waiting = [];
  let closed = true;
  return {
    options: { onRcptTo: ({ address }, _session, done) => (closed && matches(address) ? waiting.push(done) : done()) },
    reached: () => eventually(() => expect(waiting).not.toEqual([])),
    open() {
      closed = false;
      for (const done of waiting) done();
      waiting = [];
    },
  };
}

onEachDatabase((engine) => {
  test('each person who may be mailed gets one copy, through two instances, two presses and two lists', async () => {
    const { smtp, server, send, finished, progress, recipients } = await start(engine, 6);
    const second = await startTestServer(server.env);
    await storeSubscribers(server.store, ['unverified@example.com'], 'unverified');
    await storeSubscribers(server.store, ['pending@example.com'], 'pending');
    await storeSubscribers(server.store, ['left@example.com'], 'unsubscribed');
    await storeSubscribers(server.store, ['reader.0@example.com', 'partner@example.com'], 'confirmed', 'mssp');

    const presses = await Promise.all([send(), deskApi(second, 'mailings/send', mailing)]);
    expect(presses.map(({ queued }) => queued).sort()).toEqual([0, 6]);
    await finished();
    expect((await progress()).copies).toMatchObject({ delivered: 6, pending: 0 });
    expect([(await send()).queued, (await send({ list: 'mssp' })).queued]).toEqual([0, 1]);
    await finished();
    expect(recipients().sort()).toEqual(['partner@example.com', ...readers(6)]);
    expect(server.logLines.join('')).not.toContain('@example.com');

    const [mail] = smtp.to('reader.1@example.com');
    const [, leave] = /^List-Unsubscribe: <(.+)>$/m.exec(mail.raw);
    expect(mail.subject).toBe(title);
    expect(mail.html).toContain('Printers &amp; &lt;b&gt;spoolers');
    expect(mail.html).not.toMatch(/<img|<link|<script|url\(|src=/);
    for (const part of [mail.html, mail.text]) {
      for (const text of [printers.description, '/blogs/printers?utm_source=', leave]) expect(part).toContain(text);
    }
    expect(mail.raw).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
    await fetch(leave, { method: 'POST', body: new URLSearchParams({ 'List-Unsubscribe': 'One-Click' }) });
    expect(await deskApi(server, 'subscribers/total?state=unsubscribed&text=reader.1')).toMatchObject({ total: 1 });
  });

  test('a pause holds the mailing, and whoever leaves or is erased before their turn is not mailed', async () => {
    const first = gate(() => true);
    const { server, send, steer, finished, progress, recipients } = await start(engine, 5, {}, first.options);
    await send();
    await first.reached();
    await steer('pause');
    first.open();
    await eventually(async () => expect(await progress()).toMatchObject({ state: 'paused', copies: { delivered: 1 } }));
    const [gone, erased, ...rest] = readers(5).filter((email) => !recipients().includes(email));
    await unsubscribe(server.store.db, commandLine, gone);
    await erasePerson(server.store, erased, { dataDir: server.env.DATA_DIR });
    expect([(await send()).queued, (await progress()).state]).toEqual([0, 'paused']);

    await steer('resume');
    await finished();
    expect(recipients().slice(1).sort()).toEqual(rest);
    expect((await progress()).copies).toMatchObject({ delivered: 3, skipped: 1 });
    expect((await steer('pause')).status).toBe(409);
    const { rows } = await deskApi(server, 'audit?text=printers');
    expect(rows.map(({ action }) => action).sort()).toEqual(['mailing-paused', 'mailing-resumed', 'mailing-started']);
  });

  test('a backup keeps who was mailed, a person is told of it, and erasure removes it', async () => {
    const { server, smtp, send, progress } = await start(engine, 2);
    smtp.rules.recipient = (address) => (address === 'reader.1@example.com' ? 450 : undefined);
    await send();
    await eventually(async () => expect((await progress()).copies.delivered).toBe(1));
    await server.close();
    const file = join(server.env.DATA_DIR, 'backup.db');
    await backUp(loadSettings(server.env), file);
    const other = await scratchStore(engine);
    await restore(other, file);
    expect((await listMailings(other.db, 1))[0].copies).toMatchObject({ delivered: 1, unconfirmed: 1, pending: 0 });

    const { zip } = await exportPerson(server.store, commandLine, 'Reader.0@example.com');
    expect(JSON.parse(strFromU8(unzipSync(await buffer(zip))['list-mail.json']))).toMatchObject([
      { ...mailing, state: 'delivered' },
    ]);
    const { advice } = await erasePerson(server.store, 'Reader.0@example.com', { dataDir: server.env.DATA_DIR });
    expect(advice).toEqual([expect.stringContaining('mail provider')]);
    await restore(server.store, file);
    const left = await server.store.db.selectFrom('list_mail').select('email_key').execute();
    expect(left).toEqual([{ email_key: 'reader.1@example.com' }]);
  });
});

test("a lead's mail passes a copy that hangs, and the list waits until it has gone", async () => {
  const [list, team] = [gate((address) => address.startsWith('reader')), gate((address) => address === sales)];
  const onRcptTo = (to, session, done) =>
    list.options.onRcptTo(to, session, () => team.options.onRcptTo(to, session, done));
  const { server, send, finished, progress, recipients } = await start('sqlite', 20, {}, { onRcptTo });
  await send();
  await list.reached();
  await postLead(server.url, demoRequest());
  await team.reached();
  list.open();
  await eventually(async () => expect((await progress()).copies.delivered).toBe(1));
  // A second instance must not send list mail meanwhile either.
  const second = await startTestServer(server.env);
  await deskApi(second, 'mailings');
  await second.close();
  team.open();
  await finished();
  await allSent(server.store);
  expect(
    recipients()
      .filter((address) => address === sales || address.startsWith('reader'))
      .indexOf(sales),
  ).toBe(1);
});

test('copies go no faster than the set rate, on one connection of the lists’ own account', async () => {
  let connections = 0;
  const own = await startTestSmtp({ onConnect: (_session, done) => done(void connections++) });
  const { smtp, server, send, finished } = await start('sqlite', 4, {
    LIST_MAILS_PER_MINUTE: '200',
    LIST_SMTP_URL: own.env.SMTP_URL,
  });
  await send();
  await finished();
  const turn = await server.store.db.selectFrom('turns').selectAll().where('name', '=', 'list-mail').executeTakeFirst();
  const { queued_at } = await server.store.db.selectFrom('list_mail').selectAll().executeTakeFirst();
  expect(Date.parse(turn.next_at) - Date.parse(queued_at)).toBeGreaterThanOrEqual(4 * 300);
  expect([own.received.length, connections, smtp.received.length]).toEqual([4, 1, 0]);
});

test('a refusal fails one copy, a refused account holds all, and a cut-off copy goes only once more', async () => {
  const { smtp, server, send, finished, progress, recipients } = await start('sqlite', 4);
  const [refused, cut] = readers(2);
  smtp.rules.recipient = () => 535;
  await send();
  await eventually(async () => expect(await deskApi(server, 'mailings')).toMatchObject({ holdUp: 'account' }));
  expect(await progress()).toMatchObject({ hasProblems: true, copies: { pending: 4 } });

  smtp.rules.recipient = (address) => (address === refused ? 550 : undefined);
  smtp.rules.message = (address) => (address === cut ? 'cut' : undefined);
  await skipWaits(server.store);
  await finished();
  expect((await progress()).copies).toMatchObject({ delivered: 2, failed: 1, unconfirmed: 1 });
  expect(smtp.to(cut).map(({ messageId }) => messageId)).toEqual(Array(2).fill(smtp.to(cut)[0].messageId));
  const problems = await deskApi(server, `mailings/problems?${new URLSearchParams(mailing)}`);
  expect(Object.values(problems)).toContainEqual({
    email: refused,
    state: 'failed',
    reason: expect.stringContaining('550'),
  });

  smtp.rules.recipient = undefined;
  expect((await send()).queued).toBe(1);
  await finished();
  expect(
    recipients()
      .filter((address) => address.startsWith('reader'))
      .sort(),
  ).toEqual([...readers(4), cut].sort());
});

test('an account that is blocked at DATA holds the mailing, and fails no copy', async () => {
  const { smtp, server, send, finished, progress, recipients } = await start('sqlite', 8);
  let refused = 0;
  smtp.rules.message = (to) => {
    if (to.startsWith('reader')) refused++;
    return '550 5.4.6 Unusual sending activity detected';
  };
  await send();
  await eventually(async () => expect(await deskApi(server, 'mailings')).toMatchObject({ holdUp: 'account' }));
  await server.close();
  expect([refused < 8, (await progress()).copies]).toMatchObject([true, { pending: 8, failed: 0 }]);

  smtp.rules.message = undefined;
  await skipWaits(server.store);
  await startTestServer(server.env);
  await finished();
  expect(
    recipients()
      .filter((address) => address !== sales)
      .sort(),
  ).toEqual(readers(8));
});

test('an address that does not exist leaves every list, and a full mailbox does not', async () => {
  const { smtp, server, send, finished, progress } = await start('sqlite', 6);
  const [full, well, ...dead] = readers(6);
  await storeSubscribers(server.store, dead, 'confirmed', 'mssp');
  smtp.rules.recipient = (to) => (to === well ? undefined : to === full ? '552 5.2.2 Full' : '550 5.1.1 No such user');
  await send();
  await finished();
  expect((await progress()).copies).toMatchObject({ delivered: 1, failed: 5 });
  expect(await deskApi(server, 'subscribers/total?state=bounced')).toMatchObject({ total: 8 });
  expect([(await send({ list: 'mssp' })).queued, (await send()).queued]).toEqual([0, 1]);
});

test('a mailing takes only what lead mail leaves of the minute’s rate, and does not wait for capped mail', async () => {
  const settings = { LIST_MAILS_PER_MINUTE: '', VISITOR_MAILS_PER_HOUR: '1' };
  const { server, send, finished } = await start('sqlite', 1, settings);
  const { db } = server.store;
  const waiting = (outbox) => db.selectFrom(outbox).selectAll().where('state', '=', 'pending').execute();
  await Promise.all(Array.from({ length: 19 }, () => postLead(server.url, demoRequest())));
  await eventually(async () =>
    expect([await waiting('deliveries'), (await waiting('visitor_mail')).length]).toEqual([[], 18]),
  );
  // Dated ahead, so that they count as the last minute's however slow the machine is.
  for (const outbox of ['deliveries', 'visitor_mail'])
    await db
      .updateTable(outbox)
      .set({ due_at: timestamp(55_000) })
      .where('state', '=', 'delivered')
      .execute();
  await send();
  await finished();

  const turn = await db.selectFrom('turns').selectAll().where('name', '=', 'list-mail').executeTakeFirst();
  const { queued_at } = await db.selectFrom('list_mail').selectAll().executeTakeFirst();
  expect(Date.parse(turn.next_at) - Date.parse(queued_at)).toBeGreaterThanOrEqual(60_000 / (30 - 20));
});

test('a withdrawn article is not sent, a corrected one is, and cancelling spares the copy under way', async () => {
  const first = gate(() => true);
  const { smtp, server, snapshot, send, steer, finished, progress } = await start('sqlite', 3, {}, first.options);
  await send();
  await first.reached();
  await steer('cancel');
  expect((await progress()).state).toBe('cancelled');
  expect((await send()).queued).toBe(2);
  snapshot.articles = [];
  first.open();
  await eventually(async () => expect((await progress()).copies).toMatchObject({ delivered: 1, pending: 2 }));
  expect((await send()).status).toBe(404);
  await server.close();

  snapshot.articles = [{ ...printers, title: 'Corrected' }];
  await startTestServer(server.env);
  await finished();
  expect(smtp.received.map(({ subject }) => subject)).toEqual([title, 'Corrected', 'Corrected']);
});

test('a test goes to the person who asks, and says so when the mail server refuses it', async () => {
  const { smtp, server, progress, recipients } = await start('sqlite', 1);
  const marketer = await signInAs(server, ['marketer']);
  expect((await deskApi(server, 'mailings/test', mailing)).status).toBe(409);
  await marketer.api('mailings/test', mailing);
  expect([recipients(), smtp.received[0].subject, await progress()]).toEqual([
    [marketer.email],
    `[Test] ${title}`,
    undefined,
  ]);

  smtp.rules.message = () => 554;
  expect(await marketer.api('mailings/test', mailing)).toMatchObject({
    status: 424,
    error: expect.stringContaining('554'),
  });
});
