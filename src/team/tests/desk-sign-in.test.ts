import { expect, test } from 'vitest';
import { askDesk, cookiesOf, deskApi, signedIn, signInAs, spendLink } from '../../../test/support/desk';
import { runCli } from '../../../test/support/processes';
import { eventually, startTestServer } from '../../../test/support/server';
import { startTestSmtp } from '../../../test/support/smtp-server';
import { onEachDatabase } from '../../../test/support/stores';
import { loadSettings } from '../../settings/settings';
import { addPerson } from '../people';
import { commandLine } from '../queries/audit';
import { replaceLinkToken } from '../queries/sign-in-links';

const whoIs = async (server, cookie) => JSON.parse((await askDesk(server, '/api/session', { cookie })).text).me;

onEachDatabase((engine) => {
  test('a link is not used up by a GET, signs in once even when raced, and signing out ends the session', async () => {
    const server = await startTestServer({}, engine);
    const { link } = await deskApi(server, 'people', { email: ' Asha <ASHA@bank.test>', roles: ['sales'] });
    await fetch(link);

    const replies = await Promise.all([1, 2, 3].map(() => spendLink(server, link)));

    expect(replies.map(({ status }) => status).sort()).toEqual([200, 400, 400]);
    const won = replies.find(({ status }) => status === 200);
    expect(won.headers['set-cookie'].find((line) => line.includes('session'))).toMatch(/HttpOnly; SameSite=Lax/);
    const cookie = cookiesOf(won);
    expect(await whoIs(server, cookie)).toMatchObject({ email: 'asha@bank.test', roles: ['sales'] });
    await askDesk(server, '/api/sign-out', { cookie }, {});
    expect(await whoIs(server, cookie)).toBeUndefined();
    expect(server.logLines.join()).not.toMatch(/asha/i);
  });

  test('a change of role counts at once, and a removal ends only that person’s sessions and links', async () => {
    const server = await startTestServer({}, engine);
    const [admin, leaver, other] = [
      await signInAs(server, ['admin']),
      await signInAs(server, ['sales'], 'leaver'),
      await signInAs(server, ['sales']),
    ];
    const { link } = await admin.api(`people/${leaver.id}/link`, {});

    await admin.api(`people/${leaver.id}/roles`, { roles: ['recruiter'], seen: ['sales'] });
    expect((await leaver.api('leads?view=leads')).status).toBe(403);
    expect((await admin.api(`people/${leaver.id}/roles`, { roles: ['admin'], seen: ['sales'] })).status).toBe(409);
    await admin.api(`people/${leaver.id}/remove`, {});

    expect((await leaver.api('summary')).status).toBe(401);
    expect((await other.api('summary')).status).toBe(200);
    await admin.api('people', { email: leaver.email, roles: ['sales'] });
    expect((await leaver.api('summary')).status).toBe(401);
    expect((await spendLink(server, link)).status).toBe(400);

    const { rows } = await admin.api('audit?text=leaver');
    expect(rows.map(({ action }) => action)).toEqual(expect.arrayContaining(['signed-in', 'person-removed']));
    expect(rows).toContainEqual(
      expect.objectContaining({ actor: admin.email, person: leaver.email, detail: 'from sales to recruiter' }),
    );
  });

  test('two admins who remove each other at once leave one', async () => {
    const server = await startTestServer({ DESK_TOKEN: 'off' }, engine);
    const admins = [await signInAs(server, ['admin'], 'one'), await signInAs(server, ['admin'], 'two')];

    const replies = await Promise.all(
      admins.map((admin, index) => admin.api(`people/${admins[1 - index].id}/remove`, {})),
    );

    expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
    const last = admins[replies.findIndex(({ status }) => status === 200)];
    const refusal = { status: 409, error: expect.stringContaining('last admin') };
    expect(await last.api(`people/${last.id}/remove`, {})).toEqual(refusal);
    expect(await last.api(`people/${last.id}/roles`, { roles: ['sales'] })).toEqual(refusal);
  });
});

test('asking for a link answers a stranger as it does a colleague, up to the same rate limit', async () => {
  const mail = await startTestSmtp();
  const server = await startTestServer(mail.env);
  await addPerson(server.store, commandLine, { email: 'asha@bank.test', roles: ['sales'] });

  const answers = {};
  for (const email of ['stranger@bank.test', 'Asha@Bank.test ']) {
    answers[email] = [];
    for (let attempt = 0; attempt < 6; attempt++) {
      const { status, text } = await askDesk(server, '/api/sign-in/mail', {}, { email });
      answers[email].push([status, text]);
    }
  }

  expect(answers['stranger@bank.test']).toEqual(answers['Asha@Bank.test ']);
  expect(answers['stranger@bank.test'].map(([status]) => status)).toEqual([200, 200, 200, 200, 200, 429]);
  await eventually(() => expect(mail.received).toHaveLength(5));
  expect(mail.received.map(({ to }) => to.text)).toEqual(Array(5).fill('asha@bank.test'));
  const replies = await Promise.all(mail.received.map(({ text }) => spendLink(server, /http\S+/.exec(text)[0])));
  const people = await Promise.all(replies.map((reply) => whoIs(server, cookiesOf(reply))));
  expect(people.filter(Boolean)).toMatchObject([{ email: 'asha@bank.test' }]);
});

test('an expired link is refused, and wrong links are rate limited', async () => {
  const server = await startTestServer();
  const { id } = await addPerson(server.store, commandLine, { email: 'asha@bank.test', roles: ['sales'] });
  const link = `${server.desk.url}/sign-in#${await replaceLinkToken(server.store.db, id, 'handed', -1)}`;

  const replies = [];
  for (let attempt = 0; attempt < 31; attempt++) replies.push(await spendLink(server, link));

  expect(replies.map(({ status }) => status)).toEqual([...Array(30).fill(400), 429]);
  expect(Number(replies[30].headers['retry-after'])).toBeGreaterThan(0);
});

test.for([
  [{}, 400],
  [{ HOST: '0.0.0.0' }, 400],
  [{ DESK_HOST: '0.0.0.0' }, 429],
  [{ TRUST_PROXY: 'false' }, 429],
])('with %j, after 30 attempts through a proxy, another client’s gets %i', async ([env, status]) => {
  const server = await startTestServer(env);
  const attempt = (from) => askDesk(server, '/api/sign-in/link', { 'x-forwarded-for': from }, { token: 'wrong' });
  for (let count = 0; count < 30; count++) await attempt('192.0.2.1');
  expect((await attempt('192.0.2.2')).status).toBe(status);
});

test('the addresses of one IPv6 network share their attempts', async () => {
  const server = await startTestServer();
  const attempt = (from) => askDesk(server, '/api/sign-in/link', { 'x-forwarded-for': from }, { token: 'wrong' });
  for (let count = 1; count <= 30; count++) await attempt(`2001:db8::${count}`);
  expect([(await attempt('2001:db8::ff')).status, (await attempt('2001:db8:1::1')).status]).toEqual([429, 400]);
});

test('there is no sign-up or password route', async () => {
  const server = await startTestServer();
  const body = { email: 'new@bank.test', password: 'a long password', name: 'New' };
  for (const path of ['/auth/sign-up/email', '/auth/sign-in/email', '/auth/update-user']) {
    expect((await askDesk(server, path, signedIn(server), body)).status).toBe(404);
  }
});

test('with DESK_TOKEN=off neither the stored token nor "off" opens anything, and the commands manage people', async () => {
  const first = await startTestServer();
  const server = await startTestServer({ ...first.env, DESK_TOKEN: 'off' });
  const run = (line) => runCli(line.split(' '), server.env);
  for (const headers of [signedIn(first), { authorization: 'Bearer off' }]) {
    expect((await askDesk(server, '/api/summary', headers)).status).toBe(401);
  }
  expect(await run('desk')).toMatchObject({ code: 1, stderr: expect.stringContaining('users link') });

  const added = await run('users add Asha@bank.test --role sales --role marketer');
  const cookie = cookiesOf(await spendLink(server, added.stdout.trim()));
  expect(await whoIs(server, cookie)).toMatchObject({ roles: ['marketer', 'sales'] });
  expect((await run('users list')).stdout).toMatch(/asha@bank.test +marketer,sales +20/);
  expect((await spendLink(server, (await run('users link asha@bank.test')).stdout.trim())).status).toBe(200);
  expect((await run('users remove ASHA@bank.test')).code).toBe(0);
  expect(await whoIs(server, cookie)).toBeUndefined();
});

test('a company service that is down says so, and links still work', async () => {
  const closed = await startTestServer();
  await closed.close();
  const server = await startTestServer({ OIDC_ISSUER: closed.url, OIDC_CLIENT_ID: 'desk', OIDC_CLIENT_SECRET: 'x' });

  expect(await deskApi(server, 'sign-in/company', {})).toEqual({ status: 424, error: expect.stringMatching(/answer/) });
  expect((await (await signInAs(server, ['sales'])).api('summary')).status).toBe(200);
});

test.each([
  [{ OIDC_ISSUER: 'https://id.example.com' }, /set OIDC_CLIENT_ID and OIDC_CLIENT_SECRET too/],
  [{ OIDC_ISSUER: 'http://id.example.com' }, /OIDC_ISSUER must begin with https/],
])('%o is refused', (env, message) => expect(() => loadSettings(env)).toThrow(message));
