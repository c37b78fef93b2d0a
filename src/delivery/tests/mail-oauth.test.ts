import { expect, test } from 'vitest';
import { acceptConsent, allowPrivate, comeBack, connect, connectionAt } from '../../../test/support/connections';
import { deskApi } from '../../../test/support/desk';
import { allSent, destinationAt } from '../../../test/support/mail';
import { client, mailbox, startOAuthMail } from '../../../test/support/oauth-mail';
import { eventually, skipWaits, startServerOn, startTestServer } from '../../../test/support/server';
import { shared } from '../../../test/support/shared-documents';
import { sales, startTestSmtp } from '../../../test/support/smtp-server';
import { onEachDatabase } from '../../../test/support/stores';
import { demoRequest, newLead, postLead } from '../../../test/support/submissions';
import { openMailer, sendMail } from '../../mail/smtp';
import { transportOptions } from '../../mail/transport';
import { listAccount } from '../../settings/mail';
import { mailMethods } from '../mail/methods';
import { readPauses } from '../queries/pauses';

const sendTest = (server) => deskApi(server, 'destinations/email/test', {});
const message = { id: 'one', to: sales, subject: 'Hello', paragraphs: ['Hello'] };

test('one token serves every mail, until it is revoked or expires', async () => {
  const provider = await startOAuthMail();
  const email = await destinationAt(provider.env);
  const send = async () => (await email.send(await newLead())).kind;
  expect(await Promise.all([send(), send(), send()])).toEqual(['delivered', 'delivered', 'delivered']);
  expect(provider.tokenRequests).toMatchObject([{ grant_type: 'client_credentials' }]);

  provider.tokens.clear();
  provider.expiresIn = 0.0001;
  const mailer = openMailer(email.mail, { pool: true });
  expect((await mailer.send(shared.vendor, message).finally(mailer.close)).kind).toBe('delivered');
  expect(await send()).toBe('delivered');
  expect([provider.tokenRequests.length, provider.signIns.length, provider.smtp.received.length]).toEqual([3, 6, 5]);
});

onEachDatabase((engine) => {
  test('a rotated refresh token is stored encrypted, and outlasts a restart', async () => {
    const provider = await startOAuthMail();
    provider.rotates = true;
    const server = await startTestServer({ ...provider.env, SMTP_OAUTH_REFRESH_TOKEN: provider.refreshToken }, engine);
    expect(await sendTest(server)).toMatchObject({ arrived: true });
    const rows = await server.store.db.selectFrom('access_tokens').selectAll().execute();
    expect(rows.map(({ sealed }) => sealed + Buffer.from(sealed, 'base64url')).join()).not.toMatch(/refresh-|access-/);
    await server.close();

    provider.tokens.clear();
    expect(await sendTest(await startServerOn(server.env))).toMatchObject({ arrived: true });
    expect(provider.tokenRequests).toHaveLength(2);
  });
});

test('a refused token pauses mail and is shown nowhere, and the lead goes once the mailbox may send', async () => {
  const provider = await startOAuthMail();
  provider.maySend = false;
  const server = await startTestServer(provider.env);
  await postLead(server.url, demoRequest());
  await eventually(async () =>
    expect(await readPauses(server.store.db)).toContainEqual(expect.objectContaining({ cause: 'account' })),
  );
  const { reason } = await sendTest(server);
  expect(reason).toMatch(/may use SMTP.*535 5\.7\.3/);
  expect(reason + JSON.stringify(await server.leads()) + server.logLines).not.toContain('access-');

  provider.maySend = true;
  await eventually(async () => {
    await skipWaits(server.store);
    expect(provider.smtp.to(sales)).not.toEqual([]);
  });
  await allSent(server.store);
  expect(provider.smtp.to(sales)).toHaveLength(1);
});

test('without a token nothing is sent, and the reason says what to check', async () => {
  const provider = await startOAuthMail();
  const sendWith = async (more) => (await destinationAt({ ...provider.env, ...more })).send(await newLead());
  const waits = (pause, words) => ({ kind: 'retry', pause, reason: expect.stringContaining(words) });
  expect(await sendWith({ SMTP_OAUTH_CLIENT_SECRET: 'old' })).toMatchObject(waits('account', 'OAUTH_CLIENT_SECRET'));
  expect(await sendWith({ SMTP_OAUTH_REFRESH_TOKEN: 'old' })).toMatchObject(waits('account', 'was withdrawn'));
  await provider.accounts.stop();
  expect(await sendWith({})).toMatchObject(waits('rate', 'No connection'));
  expect(provider.signIns).toEqual([]);
});

test('a token needs TLS beyond this machine, and never goes to the mailings’ own account', async () => {
  const provider = await startOAuthMail();
  await expect(destinationAt({ ...provider.env, SMTP_OAUTH_TOKEN_URL: 'http://login.example/token' })).rejects.toThrow(
    'SMTP_OAUTH_TOKEN_URL must be an address that begins with https://',
  );
  const list = await startOAuthMail({ authOptional: true });
  const { mail } = await destinationAt({ ...provider.env, LIST_SMTP_URL: list.env.SMTP_URL });
  expect(
    transportOptions({ ...mail, url: 'smtp://a%40b.example@mail.example?requireTLS=false' }, () => ''),
  ).toMatchObject({
    url: 'smtp://mail.example',
    requireTLS: true,
    auth: { user: 'a@b.example' },
  });
  expect((await sendMail(listAccount(mail), shared.vendor, message)).kind).toBe('delivered');
  expect([list.signIns, provider.tokenRequests]).toEqual([[], []]);
});

test('Google connects by consent, unless mail was unticked, and Microsoft 365 by its client alone', async () => {
  const provider = await startOAuthMail();
  const server = await startTestServer(allowPrivate);
  const values = { ...provider.values, consentUrl: `${provider.accounts.origin}/auth` };
  const consent = async () => comeBack(server, await acceptConsent(server, 'email', values));
  provider.grantedScope = 'openid';
  expect(await consent()).toBe('/destinations?connection=email&refused=scope');
  provider.grantedScope = 'https://mail.google.com/';
  expect(await consent()).toBe('/destinations?connected=email');
  expect(await sendTest(server)).toMatchObject({ arrived: true });
  expect(provider.tokenRequests.at(-1).grant_type).toBe('refresh_token');

  const microsoft = (more) =>
    connect(server, 'email', { ...provider.values, tenant: 'vendor.example', ...more }, { method: 'microsoft' });
  await microsoft({ SMTP_OAUTH_CLIENT_SECRET: 'mistyped' });
  expect((await sendTest(server)).reason).toMatch(/Check the client ID, and that the client secret is right/);
  await microsoft({});
  expect(await sendTest(server)).toMatchObject({ arrived: true });
  expect(provider.tokenRequests.at(-1).grant_type).toBe('client_credentials');
  expect(provider.smtp.received.map(({ from }) => from.value[0].address)).toEqual([mailbox, mailbox]);
});

test('each preset knows its provider’s servers', () => {
  const values = { ...client, user: 'a@b.example', tenant: 'T', plan: 'smtppro', dataCentre: 'zoho.in' };
  const settingsOf = (id, more = {}) => mailMethods.find((each) => each.id === id).toSettings({ ...values, ...more });
  expect(settingsOf('google')).toEqual({
    SMTP_URL: 'smtp://a%40b.example@smtp.gmail.com:587',
    SMTP_OAUTH_TOKEN_URL: 'https://oauth2.googleapis.com/token',
    MAIL_FROM: 'a@b.example',
  });
  expect(settingsOf('microsoft')).toMatchObject({
    SMTP_URL: 'smtp://a%40b.example@smtp.office365.com:587',
    SMTP_OAUTH_TOKEN_URL: 'https://login.microsoftonline.com/T/oauth2/v2.0/token',
  });
  expect(settingsOf('google-password', { password: 'ab cd' }).SMTP_URL).toContain(':abcd@smtp.gmail.com:587');
  expect(settingsOf('zoho-mail', { password: 'p' }).SMTP_URL).toContain(':p@smtppro.zoho.in:587');
});

test('what is typed stays a user name or a password, and never becomes one of Nodemailer’s options', async () => {
  const logins = [];
  const onAuth = ({ username, password }, _session, done) => done(null, { user: logins.push([username, password]) });
  const smtp = await startTestSmtp({ authOptional: false, onAuth });
  const server = await startTestServer(allowPrivate);
  const [user, password] = ['a@b/?jsonTransport=true#', 'p%41:@/?jsonTransport=true&é'];
  const values = { ...smtp.env, host: '127.0.0.1', port: new URL(smtp.env.SMTP_URL).port, user, password };
  const save = (more) => connect(server, 'email', { ...values, ...more }, { method: 'smtp' });

  for (const name of ['host', 'port'])
    expect((await save({ [name]: `${values[name]}?jsonTransport=true` })).fields).toHaveProperty(name);
  expect((await save({ user: '' })).error).toBe('User name: It is needed with a password.');
  await save({ SMTP_URL: `${smtp.env.SMTP_URL}?jsonTransport=true` });
  expect(await sendTest(server)).toMatchObject({ arrived: true });
  expect(logins).toEqual([[user, password]]);
});

test('mail from the environment is not shown as a preset', async () => {
  const server = await startTestServer((await startOAuthMail()).env);
  expect(await connectionAt(server, 'email')).toMatchObject({ isFixed: true, method: 'smtp' });
});
