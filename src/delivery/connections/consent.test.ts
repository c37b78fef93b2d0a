import { expect, test } from 'vitest';
import {
  acceptConsent,
  allowPrivate,
  comeBack,
  connect,
  connectionAt,
  startReceiver,
} from '../../../test/support/connections';
import { deskApi, signedIn, signInAs } from '../../../test/support/desk';
import { startServerOn, startTestServer } from '../../../test/support/server';
import { onEachDatabase } from '../../../test/support/stores';
import { startZohoApi } from '../../../test/support/zoho-api';

async function start(engine = undefined) {
  const zoho = await startZohoApi();
  const server = await startTestServer(allowPrivate, engine);
  const { ZOHO_REFRESH_TOKEN, ...typed } = zoho.env;
  const isConnected = async () => (await connectionAt(server, 'zoho')).isConnected;
  return { zoho, server, isConnected, values: { dataCentre: 'zoho.in', ...typed } };
}
const refused = (code) => `/destinations?connection=zoho&refused=${code}`;

onEachDatabase((engine) => {
  test('a consent connects Zoho once, on any instance, with every scope that the test needs', async () => {
    const { zoho, server, values, isConnected } = await start(engine);
    zoho.scope = [];
    const back = await acceptConsent(server, 'zoho', values, { returnTo: '/set-up?step=leads&refused=denied' });
    const waiting = await server.store.db.selectFrom('verifications').selectAll().execute();
    expect(waiting).toHaveLength(1);
    expect(JSON.stringify(waiting) + Buffer.from(waiting[0].value, 'base64url')).not.toContain('client-secret');
    expect(await isConnected()).toBe(false);

    const other = await startServerOn({ ...server.env, DESK_URL: server.desk.url });
    const headers = { ...signedIn(server), host: new URL(server.desk.url).host };
    const ends = await Promise.all([comeBack(server, back), comeBack(other, back, headers)]);
    expect(ends).toContain('/set-up?step=leads&connected=zoho');
    expect(await comeBack(server, back)).toBe('/set-up?step=leads&connected=zoho');
    expect(zoho.tokenRequests).toBe(1);

    expect(await deskApi(server, 'destinations/zoho/test', {})).toEqual({
      status: 200,
      arrived: true,
      verdict: 'delivered',
    });
    expect([zoho.records.length, zoho.notes.length, zoho.files.length]).toEqual([1, 1, 1]);
    expect(server.logLines.join() + other.logLines.join()).not.toMatch(/client-secret|1000\./);
  });
});

test('only the session that began a consent can finish it, and only in time', async () => {
  const { zoho, server, values, isConnected } = await start();
  const [asha, ravi] = [await signInAs(server, ['admin'], 'asha'), await signInAs(server, ['admin'], 'ravi')];
  const [back, late] = [
    await acceptConsent(server, 'zoho', values, {}, asha.api),
    await acceptConsent(server, 'zoho', values, {}, asha.api),
  ];
  expect(await comeBack(server, back, {})).toBe(401);
  expect(await comeBack(server, back, ravi.headers)).toBe(refused('expired'));
  expect(await comeBack(server, back)).toBe(refused('expired'));
  expect(await comeBack(server, back.replace('zoho.', 'zoho.0'), asha.headers)).toBe(refused('expired'));
  expect([await isConnected(), zoho.tokenRequests]).toEqual([false, 0]);

  expect(await comeBack(server, back, asha.headers)).toBe('/destinations?connected=zoho');
  await server.store.db
    .updateTable('verifications')
    .set({ expires_at: new Date(0).toISOString() })
    .execute();
  expect(await comeBack(server, late, asha.headers)).toBe(refused('expired'));
});

test('a consent that goes wrong says how, and changes nothing', async () => {
  const { zoho, server, values, isConnected } = await start();
  const elsewhere = await startReceiver();
  const begin = (more = {}) => acceptConsent(server, 'zoho', { ...values, ...more });

  expect(await comeBack(server, (await begin()).replace(/code=[^&]+/, 'error=access_denied'))).toBe(refused('denied'));
  const named = (await begin()).replace(/accounts-server=.*/, `accounts-server=${elsewhere.origin}`);
  expect(await comeBack(server, named)).toBe(refused('other-server'));
  expect([elsewhere.requests, zoho.tokenRequests]).toEqual([[], 0]);
  expect(await comeBack(server, await begin({ ZOHO_CLIENT_SECRET: 'mistyped' }))).toBe(refused('client'));
  expect(await isConnected()).toBe(false);

  const overtaken = await begin();
  const form = { ZOHO_FORM_URL: elsewhere.url, ZOHO_FORM_ID: 'id', ZOHO_FORM_KEY: 'key' };
  await connect(server, 'zoho', form, { method: 'form' });
  expect(await comeBack(server, overtaken)).toBe(refused('changed'));
  expect((await connectionAt(server, 'zoho')).method).toBe('form');
});

test('mistakes are named in the desk’s words before the consent screen, which is at the chosen data centre', async () => {
  const { server, values } = await start();
  const begin = (more, rest = {}) =>
    deskApi(server, 'connections/zoho/consent', {
      revision: null,
      method: 'api',
      values: { ...values, ...more },
      ...rest,
    });

  expect((await begin({ ZOHO_LEAD_ID_FIELD: 'Lead ID' })).error).toMatch(/^Lead ID field: It must be/);
  expect((await begin({ ZOHO_ACCOUNTS_URL: 'http://zoho.example' })).error).toMatch(/^Accounts address: .*https/);
  for (const returnTo of ['//site.example', '/\\site.example', '@site.example'])
    expect((await begin({}, { returnTo })).status).toBe(400);
  const form = {
    ZOHO_FORM_URL: values.ZOHO_ACCOUNTS_URL,
    ZOHO_FORM_ID: 'a',
    ZOHO_FORM_KEY: 'b',
    ZOHO_PARTNER_FORM_ID: 'c',
  };
  expect((await connect(server, 'zoho', form, { method: 'form' })).error).toBe(
    '“Partner form ID” is set, so set “Partner form key” too.',
  );

  const { url } = await begin({ ZOHO_ACCOUNTS_URL: '', dataCentre: 'zohocloud.ca' });
  expect(url).toMatch(/^https:\/\/accounts\.zohocloud\.ca\/oauth\/v2\/auth\?/);
  expect(url).not.toContain(values.ZOHO_CLIENT_SECRET);
  expect((await connectionAt(server, 'zoho')).methods[0].steps.join()).toContain(
    new URL(url).searchParams.get('redirect_uri'),
  );
});
