import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { signedIn } from './support/desk';
import { drained, drainedSoon, sendLeads } from './support/load';
import { startOwnPostgres } from './support/own-postgres';
import { serve } from './support/processes';
import { pdf } from './support/resumes';
import { allLeads, eventually, spoolEmptied, startTestServer, startTestZoho } from './support/server';
import { shared } from './support/shared-documents';
import { onEachDatabase, onPostgres, scratchEnv, storeAt } from './support/stores';
import { application, demoRequest, newLead, postLead, postPlainForm } from './support/submissions';
import { accepted } from './support/zoho-server';

const statusOf = async (url) => (await fetch(url)).status;
const idsOf = (leads) => leads.map(({ id }) => id).sort();

async function expectHonestRefusal(url) {
  expect((await postLead(url, demoRequest())).status).toBe(503);
  const page = await postPlainForm(url, demoRequest({ company: 'Typed Company' }));
  expect(page.status).toBe(503);
  expect(await page.text()).toSatisfy(
    (html) => html.includes('Typed Company') && html.includes(shared.vendor.email.sales),
  );
  expect(await statusOf(url)).toBe(200);
}

onEachDatabase((engine) => {
  async function start() {
    const zoho = await startTestZoho();
    const env = { ...(await scratchEnv(engine)), ...zoho.env, DELIVERY_TIMEOUT_SECONDS: '5' };
    return { zoho, env, server: await serve(env), store: await storeAt(env) };
  }

  test('with Zoho down the visitor sees success, and the lead arrives once, even across a restart', async () => {
    const { zoho, env, server, store } = await start();
    await zoho.stop();
    const { status, id } = await postLead(server.url, demoRequest());
    expect(status).toBe(201);
    await eventually(async () => expect((await allLeads(store))[0].deliveries[0].lastError).toContain('No connection'));

    await server.stop('SIGTERM');
    await zoho.restart();
    await serve(env);

    expect(await drained(store)).toMatchObject([{ deliveries: [{ state: 'delivered' }] }]);
    expect(idsOf(zoho.received)).toEqual([id]);
  });

  test('a destination that misbehaves loses nothing, and visitors are answered while it hangs', async () => {
    const { zoho, server, store } = await start();
    const cases = {
      hangs: [['hang'], 'delivered', 2],
      resets: [['reset'], 'delivered', 2],
      'keeps resetting': [['reset', 'reset'], 'unconfirmed', 2],
      'is busy': [[{ status: 429 }, { status: 500 }], 'delivered', 3],
      refuses: [[{ body: { actionsubmit: 'error_msg', message: "Bad name: D'Souza" } }], 'failed', 1],
      babbles: [[{ body: '\0<a '.repeat(500_000) }], 'unconfirmed', 1],
    };
    const sendsOf = (company) => zoho.received.filter(({ fields }) => fields.Company === company).length;
    zoho.replyAlways(({ fields: { Company } }) => cases[Company][0][sendsOf(Company) - 1] ?? accepted);

    for (const company of Object.keys(cases)) {
      expect((await postLead(server.url, demoRequest({ company }))).status).toBe(201);
    }
    expect((await allLeads(store))[0].deliveries).toMatchObject([{ state: 'pending', lastError: null }]);

    const ends = (await drainedSoon(store)).map(({ fields: { company }, deliveries }) => [
      company,
      deliveries[0].state,
      sendsOf(company),
    ]);
    expect(ends).toEqual(Object.entries(cases).map(([company, [, state, sends]]) => [company, state, sends]));
    expect(server.output.stderr).not.toContain('Souza');
  });

  test('a server that is stopping takes leads for as long as a slow send holds it up', async () => {
    const { zoho, env, server, store } = await start();
    let answer = () => {};
    zoho.replyAlways(() => new Promise((resolve) => (answer = () => resolve(accepted))));
    const first = await postLead(server.url, demoRequest({ company: 'First' }));
    await eventually(() => expect(zoho.received).toHaveLength(1));

    const stopped = server.stop('SIGTERM');
    await eventually(() => expect(server.output.stderr).toContain('server stopping'));
    const second = await postLead(server.url, demoRequest({ company: 'Second' }));
    expect(second.status).toBe(201);
    answer();
    expect(await stopped).toBe(0);

    zoho.replyAlways();
    await serve(env);
    await drained(store);
    expect(idsOf(zoho.received)).toEqual(idsOf([first, second]));
  });

  test('SIGTERM under load finishes the sends under way, so nothing is lost or sent twice', async () => {
    const { zoho, env, server, store } = await start();
    zoho.replyAlways(() => new Promise((resolve) => setTimeout(resolve, 200, accepted)));
    const load = sendLeads([server.url]);
    await eventually(() => expect(zoho.received.length).toBeGreaterThan(4));

    expect(await server.stop('SIGTERM')).toBe(0);
    await load.finished;
    expect(await store.db.selectFrom('deliveries').selectAll().where('claim', 'is not', null).execute()).toEqual([]);
    const log = server.output.stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(log.at(-1)).toMatchObject({ level: 'info', msg: 'server stopped' });

    zoho.replyAlways();
    await serve(env);
    expect(idsOf(await drained(store))).toEqual(load.acknowledged.sort());
    expect(idsOf(zoho.received)).toEqual(load.acknowledged);
  });
});

// A limit on file size fails writes as a full disk does, and needs no privilege to set or lift.
test.runIf(process.platform === 'linux')(
  'a full disk gives 503, pages are still served, and it recovers unaided',
  async () => {
    const zoho = await startTestZoho();
    const env = { ...(await scratchEnv()), ...zoho.env };
    const server = await serve(env);
    const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);

    limitFiles(1_000_000);
    expect((await postLead(server.url, application(new File([pdf(2_000_000)], 'cv.pdf')))).status).toBe(503);
    const load = sendLeads([server.url]);
    await load.finished;
    expect(load.acknowledged).not.toEqual([]);
    limitFiles(0);
    await expectHonestRefusal(server.url);

    limitFiles('unlimited');
    const stored = [...load.acknowledged, (await postLead(server.url, demoRequest())).id].sort();
    expect(idsOf(await drained(await storeAt(env)))).toEqual(stored);
    expect(idsOf(zoho.received)).toEqual(stored);
  },
);

onPostgres(() => {
  test('a stopped database gives 503, pages are still served, and it recovers unaided', async () => {
    const [zoho, database] = [await startTestZoho(), await startOwnPostgres()];
    const env = { ...(await scratchEnv()), ...zoho.env, DATABASE_URL: database.url, LEADS_PER_MINUTE: '100000' };
    const server = await serve(env);
    const load = sendLeads([server.url]);
    await eventually(() => expect(load.acknowledged.length).toBeGreaterThan(20));

    await database.stop();
    await load.finished;
    await expectHonestRefusal(server.url);
    expect(await statusOf(`${server.url}/healthz`)).toBe(503);

    await database.start();
    expect(await statusOf(`${server.url}/healthz`)).toBe(200);
    const stored = [...load.acknowledged, (await postLead(server.url, demoRequest())).id];
    expect(idsOf(await drained(await storeAt(env)))).toEqual(expect.arrayContaining(stored));
    expect(idsOf(zoho.received)).toEqual(expect.arrayContaining(stored));
  });

  test('a lead that is held up by a lock waits in the spool, and the retry makes no second lead', async () => {
    const env = await scratchEnv('postgres');
    const [server, store] = [await serve(env), await storeAt(env)];
    const sent = demoRequest();
    const lead = await newLead(sent);

    const reply = await store.db.transaction().execute(async (trx) => {
      await store.lock(trx, [lead.contentHash]);
      return postLead(server.url, sent);
    });

    expect(reply.status).toBe(201);
    expect(await postLead(server.url, sent)).toMatchObject({ status: 200, id: reply.id });
    await spoolEmptied(store);
    expect(await allLeads(store)).toHaveLength(1);
  });

  test('a plain form that got 503 from a slow store, and was stored after all, is not doubled by its retry', async () => {
    const { url, store, logLines } = await startTestServer({}, 'postgres');
    const sent = demoRequest();
    const page = await store.db.transaction().execute(async (trx) => {
      await store.lock(trx, [(await newLead(sent)).contentHash]);
      await sql`lock table spool in exclusive mode`.execute(trx);
      return postPlainForm(url, sent);
    });
    const { submissionId } = await page.json();

    expect(page.status).toBe(503);
    expect((await postPlainForm(url, { ...sent, submissionId })).status).toBe(303);

    // The store still counts as away, so the retry is answered from the spool.
    const [lead, ...doubles] = await drained(store);
    expect(doubles).toEqual([]);
    expect(logLines.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({ lead: lead.id, msg: 'lead stored' }),
    );
  });
});

/** A post whose body, of nine bytes, has not been sent yet. */
async function stall(address, more = {}) {
  const { host, hostname, port, pathname } = new URL(address);
  const socket = connect(Number(port), hostname).on('error', () => {});
  const headers = { ...more, host, 'content-type': 'application/json', 'content-length': 9, expect: '100-continue' };
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  socket.write(`POST ${pathname} HTTP/1.1\r\n${lines.join('')}\r\n`);
  await once(socket, 'data');
  return socket;
}

test('a server that is stopping keeps its port open while a visitor finishes sending', async () => {
  const server = await startTestServer();
  const visitor = await stall(`${server.url}/api/leads`);

  const closed = server.close();
  for (const company of ['First', 'Second', 'Third'])
    expect((await postLead(server.url, demoRequest({ company }))).status).toBe(201);
  visitor.write('{"a":"b"}');
  expect(String(await once(visitor, 'data'))).toMatch(/^HTTP\/1.1 422/);
  await closed;
});

test('a server that is stopping takes leads while the desk is held up, and cuts off a stalled visitor', async () => {
  const server = await startTestServer();
  const visitor = await stall(`${server.url}/api/leads`);
  const colleague = await stall(`${server.desk.url}/api/erase`, { ...signedIn(server), origin: server.desk.url });

  const closed = Promise.all([server.close(), once(visitor, 'close')]);
  await eventually(() => expect(fetch(server.desk.url)).rejects.toThrow());
  expect((await postLead(server.url, demoRequest())).status).toBe(201);
  colleague.destroy();
  await closed;
});
