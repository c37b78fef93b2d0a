import { expect, test } from 'vitest';
import { askDesk, deskApi, signedIn, signInAs } from '../../../test/support/desk';
import { startIdentityProvider } from '../../../test/support/identity-provider';
import { runCli } from '../../../test/support/processes';
import { startTestServer } from '../../../test/support/server';
import { onEachDatabase } from '../../../test/support/stores';
import { loadSettings } from '../../settings/settings';

const tid = '11111111-2222-3333-4444-555555555555';
const [google, entra] = ['https://accounts.google.com', `https://login.microsoftonline.com/${tid}/v2.0`];
const email = 'asha@team.example.com';

async function deskAt(issuer, engine = undefined) {
  const provider = await startIdentityProvider(issuer);
  const server = await startTestServer(provider.env, engine);
  const asha = await signInAs(server, ['sales'], 'asha');
  const signIn = (claims, more = undefined) => provider.signIn(server, { sub: 'first', email, ...claims }, more);
  const warnings = () => server.logLines.map((line) => JSON.parse(line)).filter(({ level }) => level === 'warn');
  return { server, asha, signIn, warnings };
}

test.for([
  [google, { email_verified: true, hd: 'team.example.com' }, email],
  [google, { email_verified: true, email: 'someone@gmail.com' }, 'someone@gmail.com'],
  [google, { email_verified: true }, 'address_not_vouched_for'],
  [google, { email_verified: false, hd: 'team.example.com' }, 'account_not_linked'],
  [entra, { tid }, email],
  [entra, { tid, idp: `https://sts.windows.net/${tid}/`, acct: 0, xms_edov: true }, email],
  [entra, { tid, idp: 'https://sts.windows.net/99999999-2222-3333-4444-555555555555/' }, 'guest_account'],
  [entra, { tid, idp: 'live.com' }, 'guest_account'],
  [entra, { tid, acct: 1 }, 'guest_account'],
  [entra, { tid, xms_edov: false }, 'address_not_vouched_for'],
  ['https://id.example.com', { idp: 'a directory behind it' }, email],
])('at %s, %j gives %s', async ([issuer, claims, outcome]) => {
  const { server, signIn } = await deskAt(issuer);
  await deskApi(server, 'people', { email: 'someone@gmail.com', roles: ['sales'] });
  expect(await signIn(claims)).toBe(outcome);
  expect(await server.store.db.selectFrom('accounts').select('id').execute()).toHaveLength(
    outcome.includes('@') ? 1 : 0,
  );
});

test('a guest is refused when the address comes from the user-info endpoint too', async () => {
  const { signIn } = await deskAt(entra);
  expect(await signIn({ tid, idp: 'live.com', email: undefined }, { inUserInfo: { email } })).toBe('guest_account');
});

onEachDatabase((engine) => {
  test('once linked, a person is known by their account and not its address, until an admin unlinks it', async () => {
    const { server, asha, signIn } = await deskAt(entra, engine);
    const admin = await signInAs(server, ['admin']);
    expect(await signIn({ tid })).toBe(email);
    expect(JSON.parse((await askDesk(server, '/api/people', signedIn(server))).text)).toMatchObject([
      { email: admin.email, linked: false },
      { email, linked: true },
    ]);

    expect(await signIn({ tid, email: admin.email })).toBe(email);
    await admin.api(`people/${asha.id}/sign-out`, {});
    expect(await signIn({ tid, sub: 'second' })).toBe('another_account_linked');
    expect(await signIn({ tid })).toBe(email);

    expect((await admin.api(`people/${asha.id}/unlink`, {})).status).toBe(200);
    expect(await server.store.db.selectFrom('sessions').select('user_id').execute()).toEqual([{ user_id: admin.id }]);
    expect((await admin.api(`people/${asha.id}/unlink`, {})).status).toBe(409);
    expect(await signIn({ tid, sub: 'second' })).toBe(email);
    expect(await signIn({ tid })).toBe('another_account_linked');

    await runCli(['users', 'unlink', email], server.env);
    expect(await signIn({ tid })).toBe(email);
    expect((await admin.api('audit?action=company-account-unlinked')).rows).toMatchObject([
      { via: 'command', person: email },
      { actor: admin.email, person: email },
    ]);
  });
});

test('the log says why a sign-in failed, and names nobody', async () => {
  const { server, signIn, warnings } = await deskAt(entra);
  await signIn({ tid, idp: 'live.com' });
  await signIn({ tid, iss: 'https://id.example.com' });
  await signIn({}, { refusal: { error: 'invalid_client', error_description: `AADSTS7000222: Expired, for ${email}` } });

  for (const line of [
    { msg: 'company sign-in refused', reason: 'guest_account' },
    { cause: expect.stringMatching(/^id_token failed verification against/) },
    { reason: 'invalid_client', code: 'AADSTS7000222' },
  ]) {
    expect(warnings()).toContainEqual(expect.objectContaining(line));
  }
  expect(server.logLines.join()).not.toMatch(/asha/i);
});

test.for(['common/v2.0', 'organizations/v2.0/.well-known/openid-configuration', 'consumers/v2.0', 'Common'])(
  'Entra’s /%s is refused as the issuer',
  (path) => {
    const env = {
      OIDC_ISSUER: `https://login.microsoftonline.com/${path}`,
      OIDC_CLIENT_ID: 'a',
      OIDC_CLIENT_SECRET: 'b',
    };
    expect(() => loadSettings(env)).toThrow('OIDC_ISSUER must name your own tenant');
    expect(loadSettings({ ...env, OIDC_ISSUER: entra }).desk.oidc.issuer).toBe(entra);
  },
);
