import { expect, test } from 'vitest';
import {
  allowPrivate,
  connect,
  connectionAt,
  disconnect,
  signingSecret,
  startReceiver,
} from '../../../test/support/connections';
import { askDesk, deskApi, signedIn, signInAs } from '../../../test/support/desk';
import { allSent } from '../../../test/support/mail';
import { eventually, startServerOn, startTestServer } from '../../../test/support/server';
import { sales, startTestSmtp } from '../../../test/support/smtp-server';
import { onEachDatabase } from '../../../test/support/stores';
import { demoRequest, postLead } from '../../../test/support/submissions';

const mailValues = ({ env }) => {
  const { hostname, port } = new URL(env.SMTP_URL);
  return { host: hostname, port, MAIL_FROM: env.MAIL_FROM, SALES_EMAIL: sales };
};
const trail = async ({ store }) =>
  (
    await store.db
      .selectFrom('audit_events')
      .selectAll()
      .where('action', 'like', 'connection-%')
      .orderBy('at')
      .execute()
  ).map(({ action, detail }) => `${action} ${detail}`);

onEachDatabase((engine) => {
  test('connecting, changing and removing reach another instance with no restart', async () => {
    const [first, second] = [await startReceiver(), await startReceiver()];
    const server = await startTestServer(allowPrivate, engine);
    const other = await startServerOn(server.env);
    const seenByOther = (count) =>
      eventually(() =>
        expect(other.logLines.filter((line) => line.includes('connections changed'))).toHaveLength(count),
      );

    expect(await connect(server, 'webhook', first.values)).toEqual({ status: 200 });
    await seenByOther(1);
    const one = await postLead(other.url, demoRequest());
    await allSent(server.store);
    await connect(server, 'webhook', second.values);
    await seenByOther(2);
    const two = await postLead(other.url, demoRequest());
    await allSent(server.store);
    await disconnect(server, 'webhook');
    await seenByOther(3);
    await postLead(other.url, demoRequest());

    expect([first, second].map(({ requests }) => requests.map(({ headers }) => headers['webhook-id']))).toEqual([
      [expect.stringContaining(one.id)],
      [expect.stringContaining(two.id)],
    ]);
    expect(await server.store.db.selectFrom('deliveries').selectAll().execute()).toHaveLength(2);
    expect(await trail(server)).toEqual([
      'connection-added Webhook: Signed webhook, 127.0.0.1',
      'connection-changed Webhook: Address',
      'connection-removed Webhook',
    ]);
  });

  test('of two admins who save at once, one is refused and nothing is mixed', async () => {
    const receivers = [await startReceiver(), await startReceiver()];
    const server = await startTestServer(allowPrivate, engine);
    const { methods } = await connectionAt(server, 'webhook');
    const replies = await Promise.all(
      receivers.map(({ values }) =>
        deskApi(server, 'connections/webhook', { revision: null, method: methods[0].id, values }),
      ),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    await deskApi(server, 'destinations/webhook/test', {});
    expect(receivers.map(({ requests }) => requests.length)).toEqual(replies.map(({ status }) => +(status === 200)));
  });
});

test('a secret stays when other things change, and is asked for again when the host does', async () => {
  const [first, second] = [await startReceiver(), await startReceiver()];
  const server = await startTestServer(allowPrivate);
  await connect(server, 'webhook', first.values);

  expect(await connect(server, 'webhook', {}, { forms: ['career'] })).toEqual({ status: 200 });
  expect(await connect(server, 'webhook', { WEBHOOK_URL: `${first.origin}/moved` })).toEqual({ status: 200 });
  expect(await connect(server, 'webhook', { WEBHOOK_URL: second.url })).toMatchObject({
    status: 400,
    fields: { WEBHOOK_SECRET: 'Enter it again, because the address has changed.' },
  });
  expect(await deskApi(server, 'destinations/webhook/test', {})).toMatchObject({ arrived: true });
  expect([first.requests.map(({ path }) => path), second.requests]).toEqual([['/moved'], []]);
});

test('a test that fails is remembered, until one arrives or the connection is changed', async () => {
  let status = 200;
  const server = await startTestServer(allowPrivate);
  await connect(server, 'webhook', (await startReceiver(() => ({ status }))).values);
  async function afterTest(reply) {
    status = reply;
    await deskApi(server, 'destinations/webhook/test', {});
    return (await deskApi(server, 'today/tasks')).connections.map(({ title }) => title);
  }
  expect(await afterTest(200)).toEqual([]);
  expect(await afterTest(500)).toEqual(['The last test lead did not reach Webhook']);
  await connect(server, 'webhook', {}, { forms: ['sales'] });
  expect((await connectionAt(server, 'webhook')).lastTest).toBeUndefined();
  expect(await afterTest(200)).toEqual([]);
});

test('the chosen forms and field mapping decide what is sent', async () => {
  const receiver = await startReceiver();
  const server = await startTestServer(allowPrivate);
  await connect(server, 'webhook', receiver.values, { forms: ['career'] });
  await postLead(server.url, demoRequest());
  for (const fieldMap of [{ company: 'email' }, { firstName: 'who', lastName: 'who' }])
    expect((await connect(server, 'webhook', {}, { fieldMap })).error).toContain('two fields would be named');
  await connect(server, 'webhook', {}, { forms: ['sales'], fieldMap: { company: 'organisation' } });
  await postLead(server.url, demoRequest({ company: 'Second Ltd' }));
  await allSent(server.store);
  expect(receiver.requests.map(({ text }) => text)).toEqual([expect.stringContaining('"organisation":"Second Ltd"')]);
});

test('leads that waited for a broken connection go as soon as it is corrected', async () => {
  const [gone, working] = [await startReceiver(() => ({ status: 503 })), await startReceiver()];
  const server = await startTestServer(allowPrivate);
  await connect(server, 'webhook', gone.values);
  await postLead(server.url, demoRequest());
  await eventually(() => expect(server.logLines.join()).toContain('delivery pending'));
  await disconnect(server, 'webhook');
  await connect(server, 'webhook', working.values);
  await allSent(server.store);
  expect(working.requests).toHaveLength(1);
});

test.for([
  [{ WEBHOOK_URL: 'hooks.vendor.test/x' }, 'WEBHOOK_URL', /begins with http/],
  [{ WEBHOOK_SECRET: 'not base64!' }, 'WEBHOOK_SECRET', /base64/],
  [{ WEBHOOK_SECRET: '' }, 'WEBHOOK_SECRET', /Fill this in/],
  [{ WEBHOOK_SECRET: 'two\nlines' }, 'WEBHOOK_SECRET', /single line/],
])('%o is refused by its field, and nothing is stored', async ([wrong, field, message]) => {
  const server = await startTestServer(allowPrivate);
  const reply = await connect(server, 'webhook', { ...(await startReceiver()).values, ...wrong });
  expect(reply).toMatchObject({ status: 400, fields: { [field]: expect.stringMatching(message) } });
  expect(await server.store.db.selectFrom('connections').selectAll().execute()).toEqual([]);
});

test('a connection of the environment is fixed, shows no secret, and still takes its forms from the desk', async () => {
  const [fixed, typed] = [await startReceiver(), await startReceiver()];
  const first = await startTestServer(allowPrivate);
  await connect(first, 'webhook', typed.values);
  await first.close();
  const server = await startServerOn({ ...first.env, ...fixed.values });

  expect(await connect(server, 'webhook', typed.values, { forms: ['sales'] })).toEqual({ status: 200 });
  expect(await disconnect(server, 'webhook')).toMatchObject({ status: 409 });
  await postLead(server.url, demoRequest());
  await allSent(first.store);

  expect([fixed.requests.length, typed.requests.length]).toEqual([1, 0]);
  const shown = await connectionAt(server, 'webhook');
  expect(shown).toMatchObject({ isFixed: true, forms: { listed: ['sales'], isFixed: false } });
  expect(shown.methods[0].fields).toMatchObject([{ isFixed: true, host: '127.0.0.1' }, { isFixed: true }]);
  expect((await askDesk(server, '/api/connections', signedIn(server))).text).not.toMatch(/a-path-that|YSBzaWduaW5n/);
});

test("one value from the environment wins over the desk's, and its secret cannot be sent elsewhere", async () => {
  const [first, second] = [await startReceiver(), await startReceiver()];
  const before = await startTestServer(allowPrivate);
  await connect(before, 'hubspot', { HUBSPOT_FORM_URL: first.url, HUBSPOT_TOKEN: 'typed-token' }, { method: 'form' });
  await before.close();
  const server = await startServerOn({ ...before.env, HUBSPOT_TOKEN: 'token-of-the-server' });

  expect(await connect(server, 'hubspot', { HUBSPOT_FORM_URL: second.url })).toMatchObject({ status: 400 });
  await deskApi(server, 'destinations/hubspot/test', {});
  expect(first.requests.map(({ headers }) => headers.authorization)).toEqual(['Bearer token-of-the-server']);
});

test('the other admins are told of a change, and of a change to mail through the account before it too', async () => {
  const [old, next, receiver] = [await startTestSmtp(), await startTestSmtp(), await startReceiver()];
  const server = await startTestServer(allowPrivate);
  await connect(server, 'email', mailValues(old), { method: 'smtp' });
  const [asha, bala] = [await signInAs(server, ['admin'], 'asha'), await signInAs(server, ['admin'], 'bala')];
  const seller = await signInAs(server, ['sales']);
  const notices = (smtp, { email }) => smtp.to(email).filter(({ subject }) => /has changed/.test(subject));

  await connect(server, 'webhook', receiver.values, {}, asha.api);
  await eventually(() => expect(notices(old, bala)).toHaveLength(1));
  expect(notices(old, bala)[0].text).toContain(`${asha.email} added a connection. Webhook`);
  expect(notices(old, bala)[0].raw).not.toContain(signingSecret);

  const onToday = async ({ api }) => (await api('today/tasks')).changed.map(({ title }) => title);
  expect(await onToday(bala)).toContain(`${asha.email} added a connection`);
  expect(await onToday(asha)).not.toContain(`${asha.email} added a connection`);

  await connect(server, 'email', mailValues(next), {}, asha.api);
  await eventually(() => expect([notices(old, bala).length, notices(next, bala).length]).toEqual([2, 1]));
  expect([asha, seller].flatMap((person) => [...notices(old, person), ...notices(next, person)])).toEqual([]);
});
