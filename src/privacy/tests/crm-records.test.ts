import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { day, startReadBack } from '../../../test/support/read-back';
import { onEachDatabase, scratchFolder, scratchStore } from '../../../test/support/stores';
import { demoRequest } from '../../../test/support/submissions';
import { backUp } from '../../backup/backup';
import { restore } from '../../backup/restore';
import { readBack } from '../../delivery/read-back';
import { deleteSpam } from '../../leads/queries/spam';
import { loadSettings } from '../../settings/settings';
import { crmRecords } from '../../store/migrations/015-crm-records';
import { backedUpTables } from '../../store/tables';
import { deletePerson } from '../queries/erasures';
import { purgeExpired } from '../retention';

const purge = (store) => purgeExpired(store, { retentionDays: 30 });
const rowsOf = ({ db }, table) => db.selectFrom(table).selectAll().execute();
const linked = async (store) => (await rowsOf(store, 'crm_records')).map(({ lead_id }) => lead_id);
const again = (lead) => demoRequest({ email: lead.fields.email, message: 'One more question.' });

async function backupOf(env) {
  const file = join(scratchFolder(), 'backup.db');
  await backUp(loadSettings(env), file);
  return file;
}

onEachDatabase((engine) => {
  test('a deal won months after the purge counts for its campaign, also in a restored store, with nothing typed kept', async () => {
    const { zoho, env, store, context, deliver, pass } = await startReadBack(engine);
    const lead = await deliver(demoRequest(), { utm_campaign: 'diwali' });
    pass(31 * day);
    expect(await purge(store)).toBe(1);
    const copy = await scratchStore(engine);
    await restore(copy, await backupOf(env));
    pass(150 * day);
    zoho.win(lead.record);

    for (const each of [store, copy]) {
      await readBack({ ...context, store: each });
      expect(await rowsOf(each, 'purged_leads')).toMatchObject([{ campaign: 'diwali', outcome: 'won' }]);
      const everything = JSON.stringify(
        await Promise.all(Object.keys(backedUpTables).map((table) => rowsOf(each, table))),
      );
      for (const name of ['email', 'lastName', 'company']) expect(everything).not.toContain(lead.fields[name]);
    }
    pass(550 * day);
    await purge(store);
    expect([await linked(store), await rowsOf(store, 'purged_leads')]).toMatchObject([[], [{ outcome: 'won' }]]);
  });

  test('retention runs from the change in Zoho, not from the read', async () => {
    const { zoho, store, deliver, read, pass } = await startReadBack(engine);
    const leads = [await deliver(), await deliver(), await deliver()];
    zoho.setStatus(leads[1].record, 'Lost Lead');
    pass(20 * day);
    zoho.setStatus(leads[2].record, 'Contacted');
    pass(11 * day);
    expect(await read(...leads)).toEqual(['waiting', 'lost', 'answered']);
    expect(await purge(store)).toBe(2);
    pass(20 * day);
    await read(leads[2]);
    expect(await purge(store)).toBe(1);
  });

  test("erasure takes the person's links, also of a purged lead, and no backup brings them back", async () => {
    const { env, store, deliver, pass } = await startReadBack(engine);
    const first = await deliver();
    pass(31 * day);
    await purge(store);
    const [second, bystander, junk] = [await deliver(again(first)), await deliver(), await deliver()];
    await deleteSpam(store.db, [junk.id]);
    const before = await backupOf(env);
    await deletePerson(store, second.fields.email);
    expect(await linked(store)).toEqual([bystander.id]);
    const after = await backupOf(env);

    for (const files of [
      [before, after],
      [after, before],
    ]) {
      const copy = await scratchStore(engine);
      for (const file of files) await restore(copy, file);
      expect(await linked(copy)).toEqual([bystander.id]);
    }
  });

  test('leads delivered before the upgrade are read, and a returning one is not judged by the old status', async () => {
    const { zoho, store, context, deliver, read, pass, rowOf } = await startReadBack(engine);
    const [contacted, won, wonByHand] = [await deliver(), await deliver(), await deliver()];
    const contactedAt = pass(0);
    zoho.setStatus(contacted.record, 'Contacted');
    zoho.setStatus(wonByHand.record, 'Lost Lead');
    await store.db.updateTable('leads').set({ outcome: 'won' }).where('id', '=', wonByHand.id).execute();
    pass(60 * day);
    zoho.win(won.record);
    pass(60 * day);
    const [returning, customer] = [await deliver(again(contacted)), await deliver(again(won))];
    for (const statement of ['drop table crm_records', ...crmRecords()]) await sql.raw(statement).execute(store.db);

    await readBack(context);
    expect(await Promise.all([contacted, won, wonByHand].map(rowOf))).toMatchObject([
      { outcome: null, answered_at: contactedAt },
      { outcome: 'won', answered_at: null },
      { outcome: 'won', answered_at: null },
    ]);
    expect(await read(returning, customer)).toEqual(['waiting', 'waiting']);
    zoho.setStatus(contacted.record, 'Contact in Future');
    zoho.addDeal(zoho.contacts[0], 'Closed Won');
    expect(await read(returning, customer)).toEqual(['answered', 'won']);
  });
});
