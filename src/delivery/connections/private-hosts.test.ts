import { expect, test } from 'vitest';
import { allowPrivate, connect, signingSecret, startReceiver } from '../../../test/support/connections';
import { deskApi } from '../../../test/support/desk';
import { startServerOn, startTestServer } from '../../../test/support/server';
import { sales, startTestSmtp } from '../../../test/support/smtp-server';
import { scratchEnv } from '../../../test/support/stores';
import { publicHostsOnly } from '../../lib/private-addresses';

// Each address here is that of a server which the test has started, so a broken rule reaches nothing else.
const refusal = expect.stringContaining('leads to this server or a private network');
const loopback = [{ address: '127.0.0.1', family: 4 }];
const mailAt = (host, { env }) => ({
  host,
  port: new URL(env.SMTP_URL).port,
  MAIL_FROM: env.MAIL_FROM,
  SALES_EMAIL: sales,
});
const hookAt = (host, { url }) => ({ WEBHOOK_URL: url.replace('127.0.0.1', host), WEBHOOK_SECRET: signingSecret });
const serverWith = async (typedHosts) => startServerOn(await scratchEnv(), undefined, { typedHosts });

test('by default, an address on this machine cannot be saved', async () => {
  const [server, receiver, smtp] = [await startTestServer(), await startReceiver(), await startTestSmtp()];
  expect(await connect(server, 'webhook', receiver.values)).toMatchObject({ fields: { WEBHOOK_URL: refusal } });
  expect(await connect(server, 'email', mailAt('localhost', smtp), { method: 'smtp' })).toMatchObject({
    fields: { host: refusal },
  });
});

test('a name that resolves to this machine only after it was saved gets nothing', async () => {
  let resolve = async () => Promise.reject(Object.assign(new Error(), { code: 'ENOTFOUND' }));
  const server = await serverWith(publicHostsOnly(() => resolve()));
  const [receiver, smtp] = [await startReceiver(), await startTestSmtp()];
  expect(await connect(server, 'webhook', hookAt('hooks.vendor.test', receiver))).toEqual({ status: 200 });
  expect(await connect(server, 'email', mailAt('mail.vendor.test', smtp), { method: 'smtp' })).toEqual({ status: 200 });

  resolve = async () => loopback;
  for (const name of ['webhook', 'email'])
    expect(await deskApi(server, `destinations/${name}/test`, {})).toMatchObject({ arrived: false, reason: refusal });
  expect([receiver.requests, smtp.received]).toEqual([[], []]);
});

test('a connection goes to the address that the rule gives, and follows no redirect', async () => {
  const [behind, smtp] = [await startReceiver(), await startTestSmtp({ hideSTARTTLS: true })];
  const front = await startReceiver(() => ({ status: 307, headers: { location: behind.url } }));
  const server = await serverWith(
    async () =>
      (_name, { all }, done) =>
        all ? done(null, loopback) : done(null, '127.0.0.1', 4),
  );
  await connect(server, 'webhook', hookAt('hooks.vendor.test', front));
  await connect(server, 'email', mailAt('mail.vendor.test', smtp), { method: 'smtp' });

  expect(await deskApi(server, 'destinations/webhook/test', {})).toMatchObject({ arrived: false });
  expect(await deskApi(server, 'destinations/email/test', {})).toMatchObject({ arrived: true });
  expect([front.requests.length, behind.requests.length, smtp.received.length]).toEqual([1, 0, 1]);
});

test('what was saved while private addresses were allowed stops once they are not', async () => {
  const [first, receiver] = [await startTestServer(allowPrivate), await startReceiver()];
  await connect(first, 'webhook', receiver.values);
  await first.close();
  const server = await startServerOn({ ...first.env, ALLOW_PRIVATE_CONNECTIONS: '' });
  expect(await deskApi(server, 'destinations/webhook/test', {})).toMatchObject({ arrived: false, reason: refusal });
  expect(receiver.requests).toEqual([]);
});
