import { expect, test } from 'vitest';
import { onEachDatabase, scratchStore } from '../../test/support/stores';
import { demoRequest, newLead } from '../../test/support/submissions';
import { insertLeads } from '../leads/queries/insert';
import { setOutcome } from '../leads/queries/update';
import { dayMs, timestamp } from '../store/schema';
import { countEarlierLeads, sendEarlierLeads } from './earlier-leads';

const by = { via: 'command' };
const crm = { name: 'hubspot', forms: ['sales'] };
const daysOld = async (days) => ({ ...(await newLead()), receivedAt: timestamp(-days * dayMs) });

onEachDatabase((engine) => {
  test('the earlier leads that are counted are those that are sent, once, and spam is not', async () => {
    const store = await scratchStore(engine);
    const leads = await Promise.all([1, 20, 90, 2].map(daysOld));
    const held = await newLead(demoRequest({ leaveEmpty: 'x' }));
    await insertLeads(store.db, [...leads, held, await newLead({ form: 'subscribe', email: 'a@example.com' })]);
    await setOutcome(store.db, by, leads[3].id, 'open', 'spam');

    expect(await countEarlierLeads(store.db, crm)).toEqual({ week: 1, month: 2, ever: 3 });
    expect(await sendEarlierLeads(store, by, crm, 'month')).toBe(2);
    expect(await countEarlierLeads(store.db, crm)).toEqual({ week: 0, month: 0, ever: 1 });
    const twice = await Promise.all([1, 2].map(() => sendEarlierLeads(store, by, crm, 'ever')));
    expect(twice.sort()).toEqual([0, 1]);
    expect(await countEarlierLeads(store.db, { name: 'webhook' })).toMatchObject({ ever: 4 });
  });
});
