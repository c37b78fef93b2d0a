import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { askDesk, signedIn } from './support/desk';
import { drained, sendLeads } from './support/load';
import { startOwnPostgres } from './support/own-postgres';
import { serve } from './support/processes';
import { startRelay } from './support/relay';
import { allLeads, eventually, spoolEmptied, startServerOn, startTestServer, startTestZoho } from './support/server';
import { onPostgres, scratchEnv, scratchFolder, storeAt } from './support/stores';
import { demoRequest, postLead } from './support/submissions';

const idsOf = (leads) => leads.map(({ id }) => id).sort();
const spooled = (folder) => readdirSync(folder).filter((file) => file.endsWith('.lead'));

onPostgres(() => {
  test('kills during an outage, and during the move after it, lose and repeat no lead', {
    timeout: 120_000,
  }, async () => {
    const database = await startOwnPostgres();
    const env = { ...(await scratchEnv()), DATABASE_URL: database.url, SPOOL_DIR: scratchFolder() };
    const acknowledged = [];

    for (let round = 0; round < 3; round++) {
      const server = await serve(env);
      expect((await fetch(server.url)).status).toBe(200);
      const load = sendLeads([server.url]);
      if (round === 0) await database.stop();
      await eventually(() => expect(spooled(env.SPOOL_DIR).length).toBeGreaterThan(100 * (round + 1)));
      await server.stop('SIGKILL');
      await load.finished;
      acknowledged.push(...load.acknowledged);
    }
    await database.start();
    const waiting = spooled(env.SPOOL_DIR).length;
    const moving = await serve(env);
    await eventually(() => expect(spooled(env.SPOOL_DIR).length).toBeLessThan(waiting));
    await moving.stop('SIGKILL');
    await serve(env);
    await eventually(() => expect(spooled(env.SPOOL_DIR)).toEqual([]));

    const leads = await allLeads(await storeAt(env));
    expect(idsOf(leads)).toEqual(expect.arrayContaining(acknowledged));
    expect(new Set(leads.map(({ fields }) => fields.email)).size).toBe(leads.length);
  });

  async function behindRelay(settings) {
    const [zoho, env] = [await startTestZoho(), await scratchEnv('postgres')];
    const relay = await startRelay(env.DATABASE_URL);
    const server = await startServerOn({ ...env, ...zoho.env, ...settings, DATABASE_URL: relay.url });
    const store = await storeAt(env);
    const first = await postLead(server.url, demoRequest());
    await drained(store);
    return { zoho, relay, server, store, first };
  }

  test('when open connections go silent, leads are stored and delivered with no restart', async () => {
    const { zoho, relay, server, store, first } = await behindRelay({ LEADS_PER_MINUTE: '100' });
    relay.failOver();
    const second = await postLead(server.url, demoRequest());

    expect(second.status).toBe(201);
    await drained(store);
    expect(idsOf(zoho.received)).toEqual(idsOf([first, second]));
  });

  test('when new connections are silent too, the spool takes the leads', async () => {
    const SPOOL_DIR = scratchFolder();
    const { zoho, relay, server, first } = await behindRelay({ SPOOL_DIR, LEADS_PER_MINUTE: '100' });
    relay.vanish();
    const later = [await postLead(server.url, demoRequest()), await postLead(server.url, demoRequest())];

    expect(later.map(({ status }) => status)).toEqual([201, 201]);
    relay.up();
    await eventually(() => expect(idsOf(zoho.received)).toEqual(idsOf([first, ...later])));
    await eventually(() => expect(spooled(SPOOL_DIR)).toEqual([]));
  });
});

test('while another program holds the lock on SQLite, leads wait in its spool', async () => {
  const server = await startTestServer();
  const reply = await server.store.db.transaction().execute(async () => {
    const sent = await postLead(server.url, demoRequest());
    expect(await (await fetch(`${server.url}/healthz`)).json()).toEqual({ status: 'spooling' });
    expect((await askDesk(server, '/api/summary', signedIn(server))).status).toBe(200);
    return sent;
  });

  expect(reply.status).toBe(201);
  await spoolEmptied(server.store);
  expect(idsOf(await server.leads())).toEqual([reply.id]);
});
