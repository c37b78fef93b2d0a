import { describe, expect, onTestFinished, test } from 'vitest';
import { startServer } from '../src/app/start';
import { loadSettings } from '../src/settings/settings';
import { deskAddress, deskGreeting } from '../src/team/shared-token';
import { askDesk, deskApi, signedIn, tokenOf } from './support/desk';
import { runCli, serve } from './support/processes';
import { bareSite, startTestServer } from './support/server';
import { onEachDatabase, scratchEnv, storeAt } from './support/stores';
import { demoRequest, postLead } from './support/submissions';

test('without the token, every request gets 401 and the usual headers, and changes nothing', async () => {
  const server = await startTestServer();
  const sent = demoRequest();
  const { id } = await postLead(server.url, sent);
  const cookie = `desk${new URL(server.desk.url).port}`;
  const reads = ['/', '/overview', '/assets/index.js', '/api/summary', '/api/leads?view=leads', `/api/leads/${id}`];
  reads.push('/api/export?view=leads&format=csv', '/?token=', '/?token=wrong', '/%zz', `/api/leads/${'a'.repeat(200)}`);

  for (const headers of [{}, { cookie: `${cookie}=wrong` }, { cookie: `${cookie}=` }, { authorization: 'Bearer x' }]) {
    const replies = await Promise.all([
      ...reads.map((path) => askDesk(server, path, headers)),
      askDesk(server, '/api/erase', headers, { email: sent.email }),
    ]);
    for (const reply of replies) {
      expect(reply.status).toBe(401);
      expect(reply.text).not.toContain(sent.email);
      expect(reply.headers).toMatchObject({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' });
      expect(reply.headers['content-security-policy']).toMatch(/script-src 'self';/);
    }
  }
  expect(await server.leads()).toHaveLength(1);
});

test('an address that is no screen, file or route is a 404, even with the token', async () => {
  const server = await startTestServer();
  for (const path of ['/oauth2/auth', '/auth', '/lead', '/leads/a/b', '/held/x', '/assets/none.js', '/api/none']) {
    expect([path, (await askDesk(server, path, signedIn(server))).status]).toEqual([path, 404]);
  }
});

test('text past the limit is refused before any work on it', async () => {
  const server = await startTestServer();
  const long = `a@${'\u0301'.repeat(600)}`;
  const replies = [
    await deskApi(server, `leads?${new URLSearchParams({ view: 'leads', text: long })}`),
    await deskApi(server, `holdings?${new URLSearchParams({ email: long })}`),
    await deskApi(server, 'erase', { email: long }),
  ];
  for (const reply of replies) expect(reply).toEqual({ status: 400, error: expect.stringContaining('at most 500') });
  expect((await deskApi(server, 'erase', { email: long.repeat(100) })).status).toBe(413);
});

test('a request too large to read is refused with the same headers', async () => {
  const { status, headers } = await askDesk(await startTestServer(), '/', { cookie: 'a'.repeat(20_000) });
  expect([status, headers['cache-control'], headers['x-frame-options']]).toEqual([431, 'no-store', 'DENY']);
});

test('the link becomes a cookie and leaves the address, and the log never has the token', async () => {
  const server = await startTestServer();

  const { status, headers } = await askDesk(server, `//example.com/held?q=rao&token=${tokenOf(server)}`);

  expect([status, headers.location]).toEqual([303, `${server.desk.url}//example.com/held?q=rao`]);
  expect(headers['set-cookie'][0]).toMatch(/HttpOnly; SameSite=Lax$/);
  const cookie = headers['set-cookie'][0].split(';')[0];
  expect((await askDesk(server, '/api/summary', { cookie })).status).toBe(200);
  expect(server.logLines.join()).not.toContain(tokenOf(server));
});

test.each([
  { host: 'example.com' },
  { origin: 'https://example.com' },
  { origin: 'null' },
  { 'sec-fetch-site': 'same-site' },
  { 'sec-fetch-site': 'cross-site' },
])('a signed-in request with %o is refused', async (headers) => {
  const server = await startTestServer();
  const { email } = demoRequest();
  await postLead(server.url, demoRequest({ email }));

  expect((await askDesk(server, '/api/erase', { ...signedIn(server), ...headers }, { email })).status).toBe(403);
  expect(await server.leads()).toHaveLength(1);
});

test('behind a proxy it answers only as DESK_URL, with a secure cookie', async () => {
  const server = await startTestServer({ DESK_URL: 'https://Desk.example.com/', DESK_TOKEN: 'a+long/token&of=ours;' });
  const { search } = new URL(server.desk.link);

  const { headers } = await askDesk(server, `/${search}`, { host: 'desk.example.com' });

  expect(headers).toMatchObject({ location: 'https://desk.example.com/', 'strict-transport-security': /max-age/ });
  expect(headers['set-cookie'][0]).toContain('Secure');
  const cookie = headers['set-cookie'][0].split(';')[0];
  expect((await askDesk(server, '/api/summary', { cookie, host: 'desk.example.com:443' })).status).toBe(200);
  expect((await askDesk(server, '/api/summary', { cookie })).status).toBe(403);
});

test('the public port has none of it', async () => {
  const server = await startTestServer();
  for (const path of ['/api/summary', '/api/leads?view=leads', '/api/export?view=leads&format=csv']) {
    expect((await fetch(server.url + path, { headers: signedIn(server) })).status).toBeOneOf([404, 405]);
  }
});

test('a port that is taken stops the start and names its setting', async () => {
  const first = await startTestServer();
  await expect(startTestServer({ DESK_PORT: new URL(first.desk.url).port })).rejects.toThrow(/Set DESK_PORT/);
});

test('when the default port is taken, the desk moves to a free one and its link follows', async () => {
  const { desk: first } = await startTestServer();
  const env = await scratchEnv();
  const settings = loadSettings({ ...env, PORT: '0', LOG_LEVEL: 'silent' });
  expect([settings.desk.port, settings.desk.mayMove]).toEqual([3001, true]);
  expect(loadSettings({ DESK_URL: 'https://desk.example.com' }).desk.mayMove).toBe(false);
  // Stands in for 3001, which may be anyone's on this machine.
  settings.desk.port = Number(new URL(first.url).port);

  const server = await startServer({ settings, site: bareSite });
  onTestFinished(server.close);

  expect(server.desk.url).not.toBe(first.url);
  expect((await deskApi(server, 'summary')).status).toBe(200);
  expect(await deskAddress((await storeAt(env)).db, settings.desk)).toBe(server.desk.url);
});

test.each([
  [{ DESK_TOKEN: 'short' }, /DESK_TOKEN must be at least 16/],
  [{ DESK_URL: 'https://example.com/desk' }, /DESK_URL must have no path/],
  [{ DESK_URL: 'desk' }, /DESK_URL must be an address/],
])('%o is refused', (env, message) => expect(() => loadSettings(env)).toThrow(message));

onEachDatabase((engine) => {
  test('instances that start together agree on the token, and --new-token signs everyone out', async () => {
    const env = await scratchEnv(engine);
    const servers = await Promise.all([1, 2, 3].map(() => startTestServer(env)));
    expect(new Set(servers.map(tokenOf)).size).toBe(1);

    const { stdout } = await runCli(['desk', '--new-token'], env);

    for (const server of servers) {
      expect((await askDesk(server, '/api/summary', signedIn(server))).status).toBe(401);
      expect((await deskApi({ desk: { ...server.desk, link: stdout } }, 'summary')).status).toBe(200);
    }
  });
});

describe('the link', () => {
  test('is printed by `desk`, and by `serve` not into a pipe', async () => {
    const env = { ...(await scratchEnv()), DESK_PORT: '0' };
    const server = await serve(env);

    const link = new URL((await runCli(['desk'], env)).stdout);

    expect((await fetch(link, { redirect: 'manual' })).status).toBe(303);
    await server.stop('SIGTERM');
    expect(server.output.stdout).toContain(link.origin);
    expect(server.output.stdout + server.output.stderr).not.toContain(link.searchParams.get('token'));
  });

  test('is shown on a terminal', async () => {
    const { desk } = await startTestServer();
    expect(deskGreeting(desk, true)).toContain(desk.link);
  });
});
