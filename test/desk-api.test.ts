import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { router } from '../src/app/router';
import { askDesk, deskApi, signedIn, signInAs } from './support/desk';
import { eventually, startTestServer, startTestZoho } from './support/server';
import { application, demoRequest, postLead } from './support/submissions';

const procedures = Object.values(router).flatMap((group) => Object.values(group).map((each) => each['~orpc']));

test('/api/openapi.json describes exactly the routes that the manual lists', async () => {
  const manual = readFileSync('docs/api.md', 'utf8').split("## The desk's API")[1];
  const listed = [...manual.matchAll(/`(GET|POST) ([\w/{}]+)[`?]/g)].map(([, method, path]) => `${method} /${path}`);

  const { paths } = await deskApi(await startTestServer(), 'openapi.json');

  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(described.sort()).toEqual(listed.sort());
  // This is how the generator writes a schema that it cannot describe, and no value matches it.
  expect(JSON.stringify(paths)).not.toContain('"not":{}');
  expect(Object.keys(paths['/export'].get.responses[200].content)).toEqual(['*/*']);
  const { requestBody, responses } = paths['/leads/{id}/outcome'].post;
  expect(requestBody.content['application/json'].schema.required).toEqual(['outcome', 'seen']);
  expect(responses['4XX'].content['application/json'].schema.required).toEqual(['error']);
  expect(paths['/leads'].get.parameters.find(({ name }) => name === 'view')).toMatchObject({ required: true });
});

test('real replies match their output schemas, with no field left undescribed', async () => {
  const zoho = await startTestZoho();
  const server = await startTestServer(zoho.env);
  const email = 'asha@bank.test';
  const { id } = await postLead(server.url, demoRequest({ email, utm_campaign: 'diwali' }));
  await postLead(server.url, application(new File(['%PDF-1.4\nsample'], 'cv.pdf'), { email }));
  await postLead(server.url, demoRequest({ email, company: 'Held', leaveEmpty: 'x' }));
  await postLead(server.url, { form: 'subscribe', email });
  const delivered = async () => (await deskApi(server, `leads/${id}`)).lead.deliveries[0].state;
  await eventually(async () => expect(await delivered()).toBe('delivered'));
  await deskApi(server, `leads/${id}/resend`, { destination: 'zoho' });
  await deskApi(server, `leads/${id}/notes`, { text: 'Called' });

  // Publishing needs a built site, so its reply is checked in its own tests.
  const withJson = procedures.filter(
    ({ route, outputSchema }) => route.path !== '/content' && Object.keys(outputSchema?.shape ?? {}).length > 0,
  );
  expect(withJson.length).toBeGreaterThan(10);
  for (const { route, outputSchema } of withJson) {
    const path = route.path.replace('{id}', route.path.startsWith('/leads') ? id : 'zoho');
    const body = route.method === 'POST' ? { email } : undefined;
    const { status, text } = await askDesk(server, `/api${path}?view=search&email=${email}`, signedIn(server), body);
    expect([path, status]).toEqual([path, 200]);
    expect(outputSchema.parse(JSON.parse(text)), path).toEqual(JSON.parse(text));
  }
});

test('every path that a procedure says it changes is that of a procedure', () => {
  const paths = procedures.map(({ route }) => route.path);
  const changed = procedures.flatMap(({ meta }) => meta.changes ?? []);
  expect(changed).toContain('/leads');
  expect(changed.filter((path) => !paths.includes(path))).toEqual([]);
});

/** Sends the headers and `start`, and never finishes the body. */
async function statusBeforeBodyEnds(server, path, headers, start = '') {
  const sent = request(server.desk.listeningUrl, {
    path,
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
  });
  sent.on('error', () => {}).flushHeaders();
  sent.write(start);
  const [response] = await once(sent, 'response');
  sent.destroy();
  return response.statusCode;
}

test('a request is refused for its role or its size before its body has arrived', async () => {
  const server = await startTestServer();
  const sales = await signInAs(server, ['sales']);
  const [chunked, long] = [{ 'transfer-encoding': 'chunked' }, { 'content-length': 100_000_000 }];
  const upload = { ...signedIn(server), 'content-type': 'application/octet-stream' };

  expect(
    await Promise.all([
      statusBeforeBodyEnds(server, '/api/editor/save', chunked),
      statusBeforeBodyEnds(server, '/api/editor/save', { ...sales.headers, ...chunked }),
      statusBeforeBodyEnds(server, '/api/editor/save', { ...sales.headers, 'content-length': 100 }),
      statusBeforeBodyEnds(server, '/api/editor/save', { ...signedIn(server), ...long }),
      statusBeforeBodyEnds(server, '/api/erase', { ...signedIn(server), ...chunked }, ' '.repeat(5000)),
      statusBeforeBodyEnds(server, '/api/media/upload?name=a.png', { ...upload, ...long }),
      statusBeforeBodyEnds(server, '/api/media/upload?name=a.png', { ...upload, ...chunked }),
    ]),
  ).toEqual([401, 403, 403, 413, 413, 413, 411]);
});

test('an id that reads as a path reaches no other procedure', async () => {
  const server = await startTestServer();
  const sales = await signInAs(server, ['sales']);
  for (const id of ['..\\people', '%2e%2e\\people', '..%2fpeople', '..']) {
    expect([id, (await sales.ask(`/api/leads/${id}`)).status]).toEqual([id, 404]);
  }
});

test('a body that is not JSON, or not an object, gets the usual error body', async () => {
  const server = await startTestServer();
  for (const body of ['{"email":', '[]', 'null', '']) {
    const headers = { ...signedIn(server), 'content-type': 'application/json' };
    const reply = await fetch(`${server.desk.url}/api/erase`, { method: 'POST', headers, body });
    expect([reply.status, await reply.json()]).toEqual([400, { error: expect.any(String) }]);
  }
});

test('the desk compresses its files and lists, for those who accept that', async () => {
  const server = await startTestServer();
  await Promise.all([1, 2, 3].map(() => postLead(server.url, demoRequest())));
  const [script] = /\/assets\/[^"]+\.js/.exec((await askDesk(server, '/sign-in')).text);

  for (const path of [script, '/api/leads?view=leads']) {
    const plain = await askDesk(server, path, signedIn(server));
    expect(plain.headers['content-encoding']).toBeUndefined();
    for (const [encoding, unpack] of Object.entries({ br: brotliDecompressSync, gzip: gunzipSync })) {
      const { headers, bytes } = await askDesk(server, path, { ...signedIn(server), 'accept-encoding': encoding });
      expect([headers['content-encoding'], String(unpack(bytes))]).toEqual([encoding, plain.text]);
    }
  }
});
