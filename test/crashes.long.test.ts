import { expect, test } from 'vitest';
import { drained, sendLeads } from './support/load';
import { serve } from './support/processes';
import { eventually, skipWaits, startTestZoho } from './support/server';
import { onEachDatabase, onPostgres, scratchEnv, storeAt } from './support/stores';
import { accepted } from './support/zoho-server';

const timeout = 240_000;
const idsOf = (leads) => leads.map(({ id }) => id);
const stateOf = (lead) => lead.deliveries[0].state;

onEachDatabase((engine) => {
  test('20 rounds of kill -9 under load lose no acknowledged lead', { timeout }, async () => {
    const zoho = await startTestZoho();
    const env = { ...(await scratchEnv(engine)), ...zoho.env };
    const store = await storeAt(env);
    const acknowledged = [];

    for (let round = 0; round < 20; round++) {
      const server = await serve(env);
      const load = sendLeads([server.url]);
      await eventually(() => expect(load.acknowledged.length).toBeGreaterThan(5 + round));
      await server.stop('SIGKILL');
      await load.finished;
      acknowledged.push(...load.acknowledged);
      await skipWaits(store);
    }
    await serve(env);
    const leads = await drained(store);

    expect(idsOf(leads)).toEqual(expect.arrayContaining(acknowledged));
    const arrived = idsOf(zoho.received);
    for (const lead of leads) {
      const copies = arrived.filter((id) => id === lead.id).length;
      expect(copies).toBeLessThanOrEqual(2);
      if (stateOf(lead) === 'delivered') expect(copies).toBeGreaterThan(0);
      else
        expect(lead.deliveries).toMatchObject([
          { state: 'unconfirmed', lastError: expect.stringContaining('cut off') },
        ]);
    }
  });
});

onPostgres(() => {
  async function threeInstances() {
    const zoho = await startTestZoho();
    const env = { ...(await scratchEnv('postgres')), ...zoho.env };
    const servers = await Promise.all([serve(env), serve(env), serve(env)]);
    return {
      zoho,
      servers,
      store: await storeAt(env),
      load: sendLeads(
        servers.map(({ url }) => url),
        1000,
      ),
    };
  }

  test('three instances that start together deliver 1,000 leads exactly once each', { timeout }, async () => {
    const { zoho, servers, store, load } = await threeInstances();
    await load.finished;
    const leads = await drained(store);

    expect(load.acknowledged).toHaveLength(1000);
    expect(idsOf(zoho.received).sort()).toEqual(load.acknowledged.sort());
    expect(new Set(leads.map(stateOf))).toEqual(new Set(['delivered']));
    for (const { output } of servers) expect(output.stderr).toContain('delivery delivered');
  });

  test('when one is killed in the middle of a send, the others take up its work unaided', { timeout }, async () => {
    const { zoho, servers, store, load } = await threeInstances();
    const [victim] = servers;
    let cutOff;
    zoho.replyAlways(async ({ id, headers }) => {
      if (!cutOff && headers.origin === victim.url && load.acknowledged.length > 100) {
        cutOff = id;
        await victim.stop('SIGKILL');
      }
      return accepted;
    });
    await load.finished;
    const leads = await drained(store);

    expect(load.acknowledged).toHaveLength(1000);
    expect(idsOf(zoho.received)).toEqual(expect.arrayContaining(load.acknowledged));
    expect(idsOf(zoho.received).filter((id) => id === cutOff)).toHaveLength(2);
    expect(new Set(leads.map(stateOf))).toEqual(new Set(['delivered']));
  });
});
