import { expect, test } from 'vitest';
import { allSent, linkIn, startMailingServer } from '../../../test/support/mail';
import { runCli } from '../../../test/support/processes';
import { startTestServer } from '../../../test/support/server';
import { shared } from '../../../test/support/shared-documents';
import { onEachDatabase } from '../../../test/support/stores';
import { demoRequest, multipart, postLead } from '../../../test/support/submissions';
import { storeSubscribers } from '../../../test/support/subscribers';
import { raiseAlerts } from '../../delivery/queries/alerts';
import { releaseLead } from '../../inbox/release';
import { erasePerson } from '../../privacy/erase';
import { purgeExpired } from '../../privacy/retention';
import { listSubscribers } from '../queries/subscribers';
import { unsubscribePath } from '../subscription-links';

const email = 'asha@example.com';
const oneClick = { 'List-Unsubscribe': 'One-Click' };

const subscribers = ({ store }) => listSubscribers(store.db, {}, { limit: 100, oldestFirst: true });
const states = async (server) => (await subscribers(server)).map(({ state }) => state);
const press = (url, options = {}) => fetch(url, { method: 'POST', redirect: 'manual', ...options });
const leave = ({ url }, { unsubscribeToken }) => press(url + unsubscribePath(unsubscribeToken));

async function signUp(server, changes = {}) {
  const reply = await postLead(server.url, { form: 'subscribe', email, submissionId: crypto.randomUUID(), ...changes });
  await allSent(server.store);
  return reply;
}

onEachDatabase((engine) => {
  test('opening a link changes nothing; its button confirms, and signing up again undoes and reveals nothing', async () => {
    const { smtp, server } = await startMailingServer(engine);
    const first = await signUp(server);
    const [mail] = smtp.to(email);
    const links = [linkIn(mail, 'confirm'), linkIn(mail, 'unsubscribe')];
    expect(links.join()).not.toContain('asha');

    for (const link of links)
      for (const method of ['GET', 'HEAD']) expect((await fetch(link, { method })).status).toBe(200);
    expect(await states(server)).toEqual(['pending']);

    const page = await fetch(links[0]);
    expect(Object.fromEntries(page.headers)).toMatchObject({
      'cache-control': 'no-store',
      'referrer-policy': 'no-referrer',
    });
    const pressed = await press(server.url + (await page.json()).action.url, { body: new URLSearchParams() });
    expect(await pressed.json()).toEqual({ kind: 'notice', title: 'Subscription confirmed', text: expect.any(String) });
    const confirmed = await subscribers(server);
    expect(confirmed).toMatchObject([{ state: 'confirmed', leadId: first.id, consent: { method: 'notice' } }]);

    const { headers, ...again } = await signUp(server);
    await press(links[0]);
    expect(again).toEqual({ status: first.status, id: expect.any(String), confirm: first.confirm });
    expect(await subscribers(server)).toEqual(confirmed);
    expect(smtp.to(email)).toHaveLength(1);
    for (const link of links) expect(server.logLines.join('')).not.toContain(link.split('=')[1]);
  });

  test.for([
    ['multipart', multipart(oneClick)],
    ['urlencoded', new URLSearchParams(oneClick)],
  ])('a one-click %s post from a mail provider unsubscribes, with no redirect', async ([, body]) => {
    const { smtp, server } = await startMailingServer(engine);
    await signUp(server);
    const [{ headers, raw }] = smtp.to(email);
    expect(raw).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');

    const reply = await press(headers.get('list').unsubscribe.url, {
      body,
      headers: { origin: 'https://mail.example' },
    });

    expect(reply.status).toBe(200);
    expect(await subscribers(server)).toMatchObject([{ state: 'unsubscribed', unsubscribedAt: expect.any(String) }]);
  });

  test('someone who left stays out until they confirm a new mail', async () => {
    const { smtp, server } = await startMailingServer(engine);
    await signUp(server);
    await leave(server, (await subscribers(server))[0]);
    await signUp(server);
    const [oldLink, newLink] = smtp.to(email).map((mail) => linkIn(mail, 'confirm'));

    expect((await press(oldLink)).status).toBe(404);
    expect(await states(server)).toEqual(['unsubscribed']);
    await press(newLink);
    expect(await subscribers(server)).toMatchObject([{ state: 'confirmed', unsubscribedAt: null }]);
  });

  test('with no mail, a sign-up is unverified, but never brings back a mailbox that left', async () => {
    const server = await startTestServer({}, engine);
    await signUp(server);
    expect(await states(server)).toEqual(['unverified']);
    await leave(server, (await subscribers(server))[0]);
    await signUp(server);
    await signUp(server, { email: 'Asha+again@example.com' });
    await signUp(server, { form: 'mssp-subscribe' });
    expect(await states(server)).toEqual(['unsubscribed', 'pending', 'unverified']);

    await erasePerson(server.store, email, { dataDir: server.env.DATA_DIR });
    await signUp(server);
    expect(await states(server)).toEqual(['pending', 'pending']);
  });

  test('someone who left under an older version stays out after retention has taken their row', async () => {
    const server = await startTestServer({}, engine);
    await storeSubscribers(server.store, [email], 'unsubscribed');
    await purgeExpired(server.store, { retentionDays: -1 });
    expect(await states(server)).toEqual([]);
    await signUp(server);
    expect(await states(server)).toEqual(['pending']);
  });

  test('every spelling, at once on two instances, is one subscriber of each list', async () => {
    const first = await startTestServer({}, engine);
    const second = await startTestServer(first.env);
    const spellings = ['asha@bücher.example', 'ASHA@BÜCHER.example', 'Asha@xn--bcher-kva.example'];

    await Promise.all(
      spellings.flatMap((email) => [
        signUp(first, { email }),
        signUp(second, { email }),
        signUp(second, { email, form: 'mssp-subscribe' }),
      ]),
    );

    expect((await subscribers(first)).map(({ list }) => list).sort()).toEqual(['mssp', 'threat-alerts']);
  });

  test('a link with stray characters works, and a wrong token or the other link’s does nothing', async () => {
    const { smtp, server } = await startMailingServer(engine);
    await signUp(server);
    const [route, token] = linkIn(smtp.to(email)[0], 'confirm').split('=');
    const [{ unsubscribeToken }] = await subscribers(server);

    for (const wrong of ['', '%00', '%', token.slice(1), unsubscribeToken]) {
      expect((await press(`${route}=${wrong}`)).status).toBe(404);
    }
    expect(await states(server)).toEqual(['pending']);
    await press(`${route}=${token.slice(0, 9)}%0A${token.slice(9)}>.`);
    expect(await states(server)).toEqual(['confirmed']);
  });

  test('a held sign-up subscribes nobody and sends nothing until it is released', async () => {
    const { smtp, server } = await startMailingServer(engine);
    await signUp(server, { leaveEmpty: 'x' });
    expect([await states(server), smtp.to(email)]).toEqual([[], []]);

    await releaseLead(
      server.store,
      { via: 'command' },
      [{ name: 'email', visitorMailsPerHour: 200 }],
      shared,
      (await server.leads())[0],
    );
    await allSent(server.store);

    expect([await states(server), smtp.to(email).length]).toEqual([['pending'], 1]);
  });

  test('releasing a sign-up from before someone left does not bring them back', async () => {
    const server = await startTestServer({}, engine);
    await signUp(server, { leaveEmpty: 'x' });
    await signUp(server);
    await leave(server, (await subscribers(server))[0]);

    await releaseLead(
      server.store,
      { via: 'command' },
      [],
      shared,
      (await server.leads()).find(({ held }) => held),
    );

    expect(await states(server)).toEqual(['unsubscribed']);
  });

  test('erasure leaves no subscription, queued mail or alert', async () => {
    const { smtp, server } = await startMailingServer(engine);
    smtp.rules.recipient = () => 450;
    await postLead(server.url, { form: 'subscribe', email });
    await postLead(server.url, demoRequest({ email }));
    await postLead(server.url, demoRequest({ email, leaveEmpty: 'x' }));
    await server.close();
    await raiseAlerts(server.store.db, 10);
    const rowCounts = () =>
      Promise.all(
        ['subscribers', 'visitor_mail', 'alerts'].map(
          async (table) => (await server.store.db.selectFrom(table).selectAll().execute()).length,
        ),
      );
    expect(await rowCounts()).toEqual([1, 2, 1]);

    await erasePerson(server.store, email.toUpperCase(), { dataDir: server.env.DATA_DIR });

    expect(await rowCounts()).toEqual([0, 0, 0]);
  });

  test('when the store fails, an unsubscribe gets 503 and its token is not logged', async () => {
    const server = await startTestServer({}, engine);
    await signUp(server);
    const [subscriber] = await subscribers(server);
    await server.store.db.schema.alterTable('subscribers').renameTo('elsewhere').execute();

    expect((await leave(server, subscriber)).status).toBe(503);
    expect(server.logLines.join('')).not.toContain(subscriber.unsubscribeToken);
  });

  test('retention spares active subscribers and their sign-ups, and takes the rest', async () => {
    const { smtp, server } = await startMailingServer(engine);
    const { id } = await signUp(server);
    await press(linkIn(smtp.to(email)[0], 'confirm'));
    await signUp(server, { email: 'never@example.com' });
    await signUp(server, { email: 'left@example.com' });
    await press(linkIn(smtp.to('left@example.com')[0], 'unsubscribe'));

    expect(await purgeExpired(server.store, { retentionDays: -1 })).toBe(2);

    expect(await subscribers(server)).toMatchObject([{ email, state: 'confirmed' }]);
    expect(await server.leads()).toMatchObject([{ id }]);
  });

  test('the export gives state, consent and a working unsubscribe link, and no formula', async () => {
    const server = await startTestServer({}, engine);
    await signUp(server, { email: '+1-2@example.com' });
    await signUp(server, { form: 'mssp-subscribe' });
    const run = async (...args) =>
      (await runCli(['subscribers', 'export', ...args], { ...server.env, SITE_URL: server.url })).stdout;

    const [first, second] = JSON.parse(await run());
    expect(second).toMatchObject({
      email,
      list: 'mssp',
      state: 'unverified',
      consent: (await server.leads())[1].consent,
    });
    await press(first.unsubscribeUrl);

    const [heading, ...rows] = (await run('--format', 'csv', '--state', 'unsubscribed')).trim().split('\r\n');
    expect(heading).toMatch(/^email,list,state,.*,unsubscribeUrl,.*,consentWording,/);
    expect(rows).toEqual([expect.stringMatching(/^'\+1-2@example.com,threat-alerts,unsubscribed,/)]);
    for (const part of [first.consent.wording, first.unsubscribeUrl]) expect(rows[0]).toContain(part);
  });
});
