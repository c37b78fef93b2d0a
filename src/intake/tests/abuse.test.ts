import { once } from 'node:events';
import { connect } from 'node:net';
import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { eventually, startTestServer, startTestZoho } from '../../../test/support/server';
import { onEachDatabase, onPostgres } from '../../../test/support/stores';
import { demoRequest, postLead } from '../../../test/support/submissions';
import { campaignsPerDay } from '../../reports/queries/page-views';

const statusesOf = async (replies) => (await Promise.all(replies)).map(({ status }) => status).sort();

onEachDatabase((engine) => {
  test('a filled honeypot gets the usual reply and is held, and the clean lead is not its duplicate', async () => {
    const zoho = await startTestZoho();
    const server = await startTestServer(zoho.env, engine);
    const sent = demoRequest();

    const held = await postLead(server.url, { ...sent, leaveEmpty: 'https://example.com' });
    const clean = await postLead(server.url, { ...sent, leaveEmpty: '' });

    expect([held.status, clean.status]).toEqual([201, 201]);
    await eventually(() => expect(zoho.received.map(({ id }) => id)).toEqual([clean.id]));
    expect((await server.leads()).find(({ id }) => id === held.id)).toMatchObject({ held: true, deliveries: [] });
  });

  test('thirty colleagues behind one address get through, and the next is told how long to wait', async () => {
    const server = await startTestServer({ LEADS_PER_MINUTE: '' }, engine);
    expect(await statusesOf(Array.from({ length: 30 }, () => postLead(server.url, demoRequest())))).toEqual(
      Array(30).fill(201),
    );

    const { status, headers } = await postLead(server.url, demoRequest());
    expect(status).toBe(429);
    expect(Number(headers.get('retry-after'))).toSatisfy((seconds) => seconds >= 1 && seconds <= 60);
    expect(await server.leads()).toHaveLength(30);
  });
});

onPostgres(() => {
  test('instances share the rate limit, and store no IP address for it', async () => {
    const first = await startTestServer({ LEADS_PER_MINUTE: '3' }, 'postgres');
    const second = await startTestServer(first.env);
    expect(await statusesOf([first, second, first, second].map(({ url }) => postLead(url, demoRequest())))).toEqual([
      201, 201, 201, 429,
    ]);
    const rows = await first.store.db.selectFrom('rate_limits').select('key').execute();
    expect(rows).toEqual([{ key: expect.not.stringContaining('127.0.0.1') }]);
  });
});

test.for([
  ['', ['192.0.2.1', '192.0.2.2'], 201],
  ['', ['192.0.2.1, 127.0.0.1', '192.0.2.2, 127.0.0.1'], 429],
  ['false', ['192.0.2.1', '192.0.2.2'], 429],
  ['0', ['192.0.2.1', '192.0.2.2'], 429],
  ['true', ['192.0.2.1', '192.0.2.2'], 201],
  ['true', ['192.0.2.1, 192.0.2.9', '192.0.2.2, 192.0.2.9'], 429],
  ['2', ['192.0.2.1, 192.0.2.9', '192.0.2.2, 192.0.2.9'], 201],
  ['loopback', ['192.0.2.1', '192.0.2.2'], 201],
  ['192.0.2.0/24', ['192.0.2.1', '192.0.2.2'], 429],
])('with TRUST_PROXY=%s, the second of %j gets %i', async ([TRUST_PROXY, [first, second], status]) => {
  const { url } = await startTestServer({ LEADS_PER_MINUTE: '1', TRUST_PROXY });
  await postLead(url, demoRequest(), { 'x-forwarded-for': first });
  expect((await postLead(url, demoRequest(), { 'x-forwarded-for': second })).status).toBe(status);
});

test.for([
  [{ HOST: 'localhost' }, 201],
  [{ DESK_HOST: '0.0.0.0' }, 201],
  [{ HOST: '0.0.0.0' }, 429],
  [{ HOST: '0.0.0.0', TRUST_PROXY: 'true' }, 201],
])('with %j, a second visitor through a proxy gets %i', async ([env, status]) => {
  const { url } = await startTestServer({ LEADS_PER_MINUTE: '1', ...env });
  await postLead(url, demoRequest(), { 'x-forwarded-for': '192.0.2.1' });
  expect((await postLead(url, demoRequest(), { 'x-forwarded-for': '192.0.2.2' })).status).toBe(status);
});

test('only an Origin that names another site is refused', async () => {
  const server = await startTestServer({ SITE_URL: 'https://www.example.com' });
  const from = (origins) => statusesOf(origins.map((origin) => postLead(server.url, demoRequest(), { origin })));

  expect(await from(['null', 'https://www.example.com', server.url, server.url.replace('http', 'https')])).toEqual([
    201, 201, 201, 201,
  ]);
  expect(await from(['https://www.example.com.other.example', 'http://127.0.0.1:1', 'nonsense'])).toEqual([
    403, 403, 403,
  ]);
  expect(await server.leads()).toHaveLength(4);
});

const form = 'multipart/form-data; boundary=b';
const part = (name, rest = '') => `--b\r\nContent-Disposition: form-data; name="${name}"${rest}\r\n\r\n`;

test.for([
  ['application/json', '{"email":"anil@example.com', 400],
  ['application/json', '', 400],
  ['application/json', '{"__proto__":{"form":"smb"}}', 400],
  ['application/json', 'null', 422],
  ['application/json', '[1]', 422],
  ['application/x-www-form-urlencoded', 'form=%ZZ&%', 422],
  ['text/plain', 'form=smb', 415],
  ['multipart/form-data', 'no boundary', 400],
  [form, 'anil', 400],
  [form, `${part('form')}smb`, 400],
  [form, `${part('resume', '; filename="a.pdf"')}%PDF`, 400],
  [form, `${part('constructor')}x\r\n--b--`, 400],
])('%s holding %j gets %i', async ([type, body, status]) => {
  const server = await startTestServer();
  const headers = { accept: 'application/json', 'content-type': type };
  const response = await fetch(`${server.url}/api/leads`, { method: 'POST', headers, body });

  expect([response.status, await response.json()]).toEqual([status, { errors: { form: expect.any(String) } }]);
  expect(server.logLines.join('')).not.toContain('anil');
});

/** Sends a body that never ends, and returns the server's reply from before it closed the connection. */
async function sendEndless(
  url,
  { path = '/api/leads', type = form, accept = 'application/json', start = '', filler = 'x' },
) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  const chunk = (text) => `${text.length.toString(16)}\r\n${text}\r\n`;
  function* request() {
    yield `POST ${path} HTTP/1.1\r\nHost: a\r\nAccept: ${accept}\r\nContent-Type: ${type}\r\nTransfer-Encoding: chunked\r\n\r\n`;
    if (start) yield chunk(start);
    for (const block = chunk(filler.repeat(32_768 / filler.length)); ; ) yield block;
  }
  const body = Readable.from(request());
  body.pipe(socket);
  const reply = once(socket, 'data').then(([data]) => {
    // From here a trickle is enough to show that the server does not wait for the end.
    body.unpipe(socket);
    const trickle = setInterval(() => socket.write(chunk('x')), 100);
    socket.on('error', () => {}).once('close', () => clearInterval(trickle));
    return String(data);
  });
  await new Promise((resolve) => socket.once('close', resolve));
  return reply;
}

test('JSON of more values than any form has is refused unparsed', async () => {
  const { url } = await startTestServer();
  expect((await postLead(url, demoRequest({ other: Array(10_000).fill([]) }))).status).toBe(413);
  expect((await postLead(url, demoRequest({ message: ','.repeat(2000) }))).status).toBe(201);
});

test('an endless body of any shape is refused and cut off', async () => {
  const server = await startTestServer();
  const resume = `${part('form')}career\r\n${part('resume', '; filename="a.pdf"')}`;
  const shapes = [
    { type: 'application/json', start: '{"message":"' },
    { type: 'application/x-www-form-urlencoded', start: 'message=' },
    { type: 'text/plain', path: '/api/views' },
    { start: '' },
    { start: part('message') },
    { start: resume },
    { start: resume, accept: 'text/html' },
    { start: part('other', '; filename="a.pdf"') },
    { filler: `${part('a')}b\r\n` },
  ];
  for (const reply of await Promise.all(shapes.map((shape) => sendEndless(server.url, shape)))) {
    expect(reply).toMatch(/^HTTP\/1.1 413/);
  }
  expect((await postLead(server.url, demoRequest())).status).toBe(201);
});

test('invented campaigns cannot grow the view counter, and other sites cannot add to it', async () => {
  const server = await startTestServer();
  const view = (body, headers = {}) =>
    fetch(`${server.url}/api/views`, { method: 'POST', headers, body: JSON.stringify(body) });
  for (let n = 0; n < campaignsPerDay + 20; n++) await view({ path: '/', campaign: `${n}`.padEnd(1000, '\0x') });
  await view({ path: '/contact' }, { origin: 'https://other.example' });
  expect((await view({ path: 7 })).status).toBe(400);
  await server.close();

  const rows = await server.store.db.selectFrom('page_views').selectAll().execute();
  expect(rows).toHaveLength(campaignsPerDay + 1);
  expect(rows.reduce((sum, { views }) => sum + views, 0)).toBe(campaignsPerDay + 20);
});
