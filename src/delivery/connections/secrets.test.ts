import { readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  allowPrivate,
  connect,
  connectionAt,
  disconnect,
  signingSecret,
  startReceiver,
} from '../../../test/support/connections';
import { askDesk, deskApi, signedIn } from '../../../test/support/desk';
import { allSent } from '../../../test/support/mail';
import { eventually, startServerOn, startTestServer } from '../../../test/support/server';
import { sales, startTestSmtp } from '../../../test/support/smtp-server';
import { onPostgres, scratchFolder } from '../../../test/support/stores';
import { demoRequest, postLead } from '../../../test/support/submissions';
import { backUp } from '../../backup/backup';
import { restore } from '../../backup/restore';
import { loadSettings } from '../../settings/settings';

const SECRET_KEY = 'a-key-that-every-instance-has';
const stateOf = async (server, name) =>
  (await deskApi(server, 'destinations')).states.find((each) => each.name === name);
const backupOf = async ({ env }) => {
  const file = join(scratchFolder(), 'backup.db');
  await backUp(loadSettings(env), file);
  return file;
};

test('no secret and no key is in the store, a backup, the log or a reply', async () => {
  const receiver = await startReceiver(() => ({ status: 400, body: `no such hook as ${receiver.url}` }));
  const server = await startTestServer(allowPrivate);
  await connect(server, 'webhook', receiver.values);
  await postLead(server.url, demoRequest());
  await eventually(() => expect(server.logLines.join()).toContain('delivery pending'));

  const keyFile = join(server.env.DATA_DIR, 'secret.key');
  const databases = readdirSync(server.env.DATA_DIR).filter((name) => name.includes('.db'));
  const replies = ['connections', 'destinations', 'audit'].map((path) =>
    askDesk(server, `/api/${path}`, signedIn(server)),
  );
  const everything = [
    ...[await backupOf(server), ...databases.map((name) => join(server.env.DATA_DIR, name))].map((file) =>
      readFileSync(file, 'latin1'),
    ),
    ...(await Promise.all(replies)).map(({ text }) => text),
    ...server.logLines,
  ].join();
  expect(everything).toContain('Signed webhook');
  for (const secret of [signingSecret, 'a-path-that-is-a-secret', readFileSync(keyFile, 'utf8').trim()])
    expect(everything.includes(secret)).toBe(false);
  expect(statSync(keyFile).mode & 0o077).toBe(0);
});

test('without its key a connection is paused and says so, and its leads go once the key is back', async () => {
  const smtp = await startTestSmtp({ onAuth: ({ username }, _session, done) => done(null, { user: username }) });
  const { hostname: host, port } = new URL(smtp.env.SMTP_URL);
  const first = await startTestServer(allowPrivate);
  const values = {
    host,
    port,
    user: 'site',
    password: 'p@ss/word#1',
    MAIL_FROM: 'site@vendor.example',
    SALES_EMAIL: sales,
  };
  await connect(first, 'email', values, { method: 'smtp' });
  await first.close();
  const [keyFile, away] = [join(first.env.DATA_DIR, 'secret.key'), join(scratchFolder(), 'key')];
  renameSync(keyFile, away);

  const server = await startServerOn(first.env);
  const lead = demoRequest();
  await postLead(server.url, lead);
  expect(await stateOf(server, 'email')).toMatchObject({
    status: 'paused',
    pending: 1,
    problem: expect.stringContaining('SECRET_KEY'),
  });
  expect(await deskApi(server, 'destinations/email/test', {})).toMatchObject({
    arrived: false,
    reason: expect.stringContaining('key'),
  });
  expect(server.logLines.join()).toContain('destination needs attention');
  expect(await connect(server, 'email', { ...values, password: '' })).toMatchObject({
    fields: { password: expect.stringContaining('cannot read the saved one') },
  });

  renameSync(away, keyFile);
  await eventually(() => expect([smtp.to(sales).length, smtp.to(lead.email).length]).toEqual([1, 1]));
});

test('after a restore on a new machine, entering the secrets again sends what waited', async () => {
  const receiver = await startReceiver();
  const old = await startTestServer(allowPrivate);
  await connect(old, 'webhook', receiver.values, { forms: ['sales'] });
  const server = await startTestServer(allowPrivate);
  await restore(server.store, await backupOf(old));

  expect(await connectionAt(server, 'webhook')).toMatchObject({
    problem: expect.stringContaining('key'),
    forms: { listed: ['sales'] },
  });
  await postLead(server.url, demoRequest());
  expect(await connect(server, 'webhook', {})).toMatchObject({ status: 400 });
  await connect(server, 'webhook', receiver.values);
  await allSent(server.store);
  expect(receiver.requests).toHaveLength(1);
});

test('a restore does not bring back a connection that was removed', async () => {
  const server = await startTestServer(allowPrivate);
  await connect(server, 'webhook', (await startReceiver()).values);
  const backup = await backupOf(server);
  await disconnect(server, 'webhook');
  await restore(server.store, backup);
  expect(await connectionAt(server, 'webhook')).toMatchObject({ isConnected: false });
});

test('setting SECRET_KEY later still opens what the generated key encrypted', async () => {
  const first = await startTestServer(allowPrivate);
  await connect(first, 'webhook', (await startReceiver()).values);
  await first.close();
  const server = await startServerOn({ ...first.env, SECRET_KEY });
  expect(await deskApi(server, 'destinations/webhook/test', {})).toMatchObject({ arrived: true });
});

test('an address that was changed in the store gets no secret', async () => {
  const [real, other] = [await startReceiver(), await startReceiver()];
  const server = await startTestServer(allowPrivate);
  await connect(server, 'hubspot', { HUBSPOT_FORM_URL: real.url, HUBSPOT_TOKEN: 'typed-token' }, { method: 'form' });
  const settings = JSON.stringify({ HUBSPOT_FORM_URL: other.url });
  await server.store.db.updateTable('connections').set({ settings, revision: 'edited' }).execute();
  expect(await deskApi(server, 'destinations/hubspot/test', {})).toMatchObject({ arrived: false });
  expect(other.requests).toEqual([]);
});

onPostgres(() => {
  test('an instance without the key takes leads, and one with it sends them', async () => {
    const receiver = await startReceiver();
    const server = await startTestServer({ ...allowPrivate, SECRET_KEY }, 'postgres');
    await connect(server, 'webhook', receiver.values);
    const keyless = await startServerOn({ ...server.env, SECRET_KEY: '', DATA_DIR: scratchFolder() });
    await postLead(keyless.url, demoRequest());
    await allSent(server.store);
    expect(receiver.requests).toHaveLength(1);
  });
});
