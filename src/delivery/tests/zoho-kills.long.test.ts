import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { drained, sendLeads } from '../../../test/support/load';
import { serve } from '../../../test/support/processes';
import { eventually, skipWaits } from '../../../test/support/server';
import { onEachDatabase, scratchEnv, storeAt } from '../../../test/support/stores';
import { idField, startZohoApi } from '../../../test/support/zoho-api';

onEachDatabase((engine) => {
  test('20 kills under load leave exactly one Zoho record for each lead', { timeout: 240_000 }, async () => {
    const zoho = await startZohoApi();
    // Only our id may be what prevents a second record.
    zoho.unique = [idField];
    const env = { ...(await scratchEnv(engine)), ...zoho.env };
    const store = await storeAt(env);
    const acknowledged = [];
    let upserts = 0;
    let kill;
    // Each kill comes after Zoho has stored a lead, and before the site has heard so.
    zoho.around = async (_asked, handle) => {
      const reply = await handle();
      upserts++;
      await (kill?.() ?? sleep(5));
      return reply;
    };

    for (let round = 0; round < 20; round++) {
      const server = await serve(env);
      const load = sendLeads([server.url]);
      await eventually(() => expect(load.acknowledged.length).toBeGreaterThan(5 + round));
      kill = () => server.stop('SIGKILL');
      await load.finished;
      await kill();
      kill = undefined;
      acknowledged.push(...load.acknowledged);
      await skipWaits(store);
    }
    await serve(env);
    const leads = await drained(store);

    expect(leads.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
    expect(zoho.records.map((record) => `${record[idField]} ${record.id} delivered`).sort()).toEqual(
      leads.map(({ id, deliveries: [{ record, state }] }) => `${id} ${record?.id} ${state}`).sort(),
    );
    expect(upserts - leads.length).toBeGreaterThanOrEqual(20);
    expect(zoho.tokenRequests).toBeLessThanOrEqual(10);
  });
});
