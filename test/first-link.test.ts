import { expect, onTestFinished, test, vi } from 'vitest';
import { addPerson } from '../src/team/people';
import { commandLine } from '../src/team/queries/audit';
import { replaceDeskToken } from '../src/team/shared-token';
import { askDesk, tokenOf } from './support/desk';
import { serve } from './support/processes';
import { eventually, startTestServer } from './support/server';
import { onEachDatabase, scratchEnv } from './support/stores';
import { demoRequest, postLead } from './support/submissions';

const linkIn = (message) => new URL(/Set up the desk at (\S+)/.exec(message)[1]);
const firstToken = async ({ desk }) => linkIn(await desk.firstLinkMessage()).searchParams.get('token');
const opens = async (server, token) =>
  (await askDesk(server, '/api/summary', { authorization: `Bearer ${token}` })).status === 200;

onEachDatabase((engine) => {
  test('the first link signs in as an admin, however often it is opened, until there is an admin', async () => {
    const server = await startTestServer(await scratchEnv(engine));
    const link = linkIn(await server.desk.firstLinkMessage());
    expect(link.href).not.toContain(tokenOf(server));

    await askDesk(server, `/${link.search}`);
    const { headers } = await askDesk(server, `/${link.search}`);
    expect(headers.location).toBe(`${server.desk.url}/`);
    const cookie = headers['set-cookie'][0].split(';')[0];
    expect(cookie).not.toContain(tokenOf(server));
    await addPerson(server.store, commandLine, { email: 'sales@example.com', roles: ['sales'] });
    expect(JSON.parse((await askDesk(server, '/api/session', { cookie })).text).me.roles).toEqual(['admin']);

    await addPerson(server.store, commandLine, { email: 'admin@example.com', roles: ['admin'] });
    expect((await askDesk(server, '/api/summary', { cookie })).status).toBe(401);
    expect((await askDesk(server, `/${link.search}`)).status).toBe(401);
    expect(await server.desk.firstLinkMessage()).toBeUndefined();
  });
});

test('it expires, cannot be extended, and ends with the shared token', async () => {
  const server = await startTestServer();
  const token = await firstToken(server);
  expect(await opens(server, token)).toBe(true);
  expect(await opens(server, token.replace(/^\d/, '9'))).toBe(false);

  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 24 * 3_600_000);
  onTestFinished(() => clock.mockRestore());
  expect(await opens(server, token)).toBe(false);
  clock.mockRestore();

  await replaceDeskToken(server.store.db);
  expect(await opens(server, token)).toBe(false);
});

test('a command is named instead when the token is off, or the store already holds leads', async () => {
  const env = await scratchEnv();
  const [server, withoutToken] = [await startTestServer(env), await startTestServer({ ...env, DESK_TOKEN: 'off' })];
  const token = await firstToken(server);
  expect(await withoutToken.desk.firstLinkMessage()).toContain('users add');
  expect(await opens(withoutToken, token)).toBe(false);

  await postLead(server.url, demoRequest());
  expect(await server.desk.firstLinkMessage()).toContain('users add');
  expect(await opens(server, token)).toBe(true);
});

test('`serve` prints it into a pipe, and it outlasts a restart', async () => {
  const env = await scratchEnv();
  const first = await serve(env);
  const { search } = await eventually(() => linkIn(first.output.stdout));
  await first.stop('SIGTERM');

  const second = await serve(env);
  const { origin } = await eventually(() => linkIn(second.output.stdout));
  expect((await fetch(`${origin}/${search}`, { redirect: 'manual' })).status).toBe(303);
});
