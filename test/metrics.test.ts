import { expect, test } from 'vitest';
import { timestamp } from '../src/store/schema';
import { askDesk, signedIn } from './support/desk';
import { startRelay } from './support/relay';
import { startServerOn, startTestServer, startTestZoho } from './support/server';
import { onEachDatabase, onPostgres, scratchEnv, scratchFolder, storeAt } from './support/stores';
import { demoRequest, newLead, postLead } from './support/submissions';

const METRICS_TOKEN = 'for-prometheus-only';
const scraper = { authorization: `Bearer ${METRICS_TOKEN}`, host: 'any-name.example:3001' };
const age = 'xdr_oldest_undelivered_lead_age_seconds';

async function scrape(server) {
  const { text } = await askDesk(server, '/metrics', scraper);
  return Object.fromEntries([...text.matchAll(/^(\w\S*) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]));
}

test('the token opens /metrics and nothing else, and nothing else opens /metrics', async () => {
  const [server, withNone] = [await startTestServer({ METRICS_TOKEN }), await startTestServer()];
  expect((await askDesk(server, '/metrics', scraper)).headers['content-type']).toMatch(/^text\/plain/);
  for (const [at, path, headers] of [
    [server, '/metrics', {}],
    [server, '/metrics', signedIn(server)],
    [server, '/api/export?format=json&view=leads', { authorization: scraper.authorization }],
    [withNone, '/metrics', scraper],
  ]) {
    expect((await askDesk(at, path, headers)).status).toBe(401);
  }
  expect((await fetch(`${server.url}/metrics`, { headers: scraper })).status).toBe(404);
});

onEachDatabase((engine) => {
  test('the age is that of the oldest lead that has not arrived', async () => {
    const zoho = await startTestZoho();
    await zoho.stop();
    const server = await startTestServer({ METRICS_TOKEN, ...zoho.env }, engine);
    expect(await scrape(server)).toMatchObject({ [age]: 0, xdr_store_up: 1, xdr_accepting_leads: 1 });

    await postLead(server.url, demoRequest());
    await server.store.db
      .updateTable('leads')
      .set({ received_at: timestamp(-3_600_000) })
      .execute();
    const figures = await scrape(server);

    expect(Math.floor(figures[age] / 600)).toBe(6);
    expect(figures).toMatchObject({
      'xdr_undelivered{destination="zoho",state="pending"}': 1,
      'xdr_lead_replies_total{status="201"}': 1,
      process_resident_memory_bytes: expect.any(Number),
    });
  });
});

onPostgres(() => {
  test('with the database away it still answers, and counts the spool', async () => {
    const env = { ...(await scratchEnv('postgres')), METRICS_TOKEN, SPOOL_DIR: scratchFolder() };
    const relay = await startRelay(env.DATABASE_URL);
    relay.down();
    const server = await startServerOn({ ...env, DATABASE_URL: relay.url });
    expect(await scrape(server)).not.toHaveProperty(age);

    await (await storeAt(env)).spool.add({ ...(await newLead()), receivedAt: timestamp(-3_600_000) });
    const figures = await scrape(server);

    expect(figures).toMatchObject({ xdr_store_up: 0, xdr_accepting_leads: 1, xdr_spooled_leads: 1 });
    expect(Math.floor(figures[age] / 600)).toBe(6);
  });
});
