import { once } from 'node:events';
import { request } from 'node:http';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { askDesk, cookiesOf, deskApi, signInAs, spendLink } from '../../../test/support/desk';
import { createPasskey } from '../../../test/support/passkey';
import { runCli } from '../../../test/support/processes';
import { eventually, startTestServer } from '../../../test/support/server';
import { startTestSmtp } from '../../../test/support/smtp-server';
import { onEachDatabase } from '../../../test/support/stores';

const statusAs = async (server, cookie) => (await askDesk(server, '/api/summary', { cookie })).status;
const handLink = async (server, { id }) => (await deskApi(server, `people/${id}/link`, {})).link;

async function statusesOf(server, links) {
  const statuses = [];
  for (const link of links) statuses.push((await spendLink(server, link)).status);
  return statuses;
}

async function withMail(engine) {
  const mail = await startTestSmtp();
  const server = await startTestServer(mail.env, engine);
  async function mailLink({ email }) {
    const before = mail.received.length;
    await askDesk(server, '/api/sign-in/mail', {}, { email });
    return eventually(() => /http\S+/.exec(mail.received[before].text)[0]);
  }
  return { server, mailLink };
}

onEachDatabase((engine) => {
  test('a link from an admin revokes all earlier links, and a mailed one only those that were mailed', async () => {
    const { server, mailLink } = await withMail(engine);
    const [asha, other] = [await signInAs(server, ['sales'], 'asha'), await signInAs(server, ['sales'])];
    const others = [await handLink(server, other), await mailLink(other)];

    const earlier = [await handLink(server, asha), await mailLink(asha)];
    const printed = (await runCli(['users', 'link', asha.email], server.env)).stdout.trim();
    expect(await statusesOf(server, earlier)).toEqual([400, 400]);

    const later = [printed, await handLink(server, asha), await mailLink(asha), await mailLink(asha)];
    expect(await statusesOf(server, later)).toEqual([400, 200, 400, 200]);
    expect(await statusesOf(server, others)).toEqual([200, 200]);
    expect(await statusAs(server, asha.headers.cookie)).toBe(200);
  });

  test.for([
    ['themselves', (_server, asha) => asha.api('account/sign-out', {}), 'person'],
    ['an admin', (server, asha) => deskApi(server, `people/${asha.id}/sign-out`, {}), 'token'],
    ['the command', (server, asha) => runCli(['users', 'sign-out', asha.email], server.env), 'command'],
  ])('signed out everywhere by %s, a person has no session, link or passkey left', async ([, signOut, via]) => {
    const { server, mailLink } = await withMail(engine);
    const [asha, other] = [await signInAs(server, ['sales'], 'asha'), await signInAs(server, ['sales'])];
    const [added, othersPasskey] = [createPasskey(server), createPasskey(server)];
    await added.add(asha.headers.cookie);
    await othersPasskey.add(other.headers.cookie);
    const second = cookiesOf(await added.signIn());
    expect(await statusAs(server, second)).toBe(200);
    const links = [await handLink(server, asha), await mailLink(asha), await handLink(server, other)];

    await signOut(server, asha);

    for (const cookie of [asha.headers.cookie, second]) expect(await statusAs(server, cookie)).toBe(401);
    expect(await statusesOf(server, links)).toEqual([400, 400, 200]);
    expect([(await added.signIn()).status, (await othersPasskey.signIn()).status]).toEqual([400, 200]);
    expect(await statusAs(server, other.headers.cookie)).toBe(200);
    expect((await deskApi(server, 'audit?action=signed-out-everywhere')).rows).toMatchObject([
      { via, person: asha.email },
    ]);
    expect(await statusAs(server, cookiesOf(await spendLink(server, await mailLink(asha))))).toBe(200);
  });

  test.for([
    ['sign-out', {}],
    ['remove', {}],
    ['roles', { roles: ['sales'] }],
  ])('after %s, the links that an admin made for others end, and no other', async ([change, body]) => {
    const server = await startTestServer({}, engine);
    const [admin, staying] = [await signInAs(server, ['admin']), await signInAs(server, ['admin'], 'staying')];
    const invite = (email) => admin.api('people', { email, roles: ['admin'] });
    const { link: theirs } = await invite('new@bank.test');
    await admin.api(`people/${staying.id}/link`, {});
    const replacement = await handLink(server, staying);

    await deskApi(server, `people/${admin.id}/${change}`, body);

    expect(await statusesOf(server, [theirs, replacement])).toEqual([400, 200]);
  });
});

test('a request that was begun before the sign-out, and finished after it, is refused', async () => {
  const server = await startTestServer();
  const admin = await signInAs(server, ['admin']);
  const headers = { ...admin.headers, 'content-type': 'application/json', expect: '100-continue' };
  const slow = request(`${server.desk.url}/api/account`, { method: 'POST', headers });
  await once(slow, 'continue');
  // The store answers queries in order, so once this request is answered the slow one has been authenticated.
  await admin.api('summary');

  await deskApi(server, `people/${admin.id}/sign-out`, {});

  const [reply] = await once(slow.end('{"name":"Thief"}'), 'response');
  expect(reply.resume().statusCode).toBe(401);
});

/** The trigger simulates a sign-out between checking one credential and creating the next. */
const deleteOnInsert = ({ store }, insertedTable, clearedTable) =>
  sql
    .raw(`create trigger race before insert on ${insertedTable} begin delete from ${clearedTable}; end`)
    .execute(store.db);

test('a passkey that is being added as its session ends is not kept', async () => {
  const server = await startTestServer();
  const [asha, passkey] = [await signInAs(server, ['sales']), createPasskey(server)];
  await deleteOnInsert(server, 'passkeys', 'sessions');

  expect((await passkey.add(asha.headers.cookie)).status).toBe(401);
  expect((await passkey.signIn()).status).toBe(400);
});

test('a passkey that is revoked as it signs in gives no session', async () => {
  const server = await startTestServer();
  const [asha, passkey] = [await signInAs(server, ['sales']), createPasskey(server)];
  expect((await passkey.add(asha.headers.cookie)).status).toBe(200);
  await deleteOnInsert(server, 'sessions', 'passkeys');

  const reply = await passkey.signIn();
  expect([reply.status, cookiesOf(reply)]).toEqual([400, '']);
});

test('a link that is being made as its maker’s session ends is not shown', async () => {
  const server = await startTestServer();
  const admin = await signInAs(server, ['admin']);
  await deleteOnInsert(server, 'sign_in_links', 'sessions');

  const reply = await admin.ask(`/api/people/${admin.id}/link`, {});
  expect([reply.status, reply.text]).toEqual([401, expect.not.stringContaining('sign-in#')]);
});
