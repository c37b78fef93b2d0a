import { expect, test } from 'vitest';
import { deskApi, signInAs } from '../../test/support/desk';
import { fixturePage } from '../../test/support/documents';
import { editorFor, startEditor } from '../../test/support/editor';
import { sampleLead } from '../../test/support/sample-leads';
import { startTestServer } from '../../test/support/server';
import { onEachDatabase } from '../../test/support/stores';
import { insertLeads } from '../leads/queries/insert';
import { timestamp } from '../store/schema';

const titles = (tasks) => tasks.map(({ title }) => title);

onEachDatabase((engine) => {
  test('each person gets their own waiting leads and the unowned ones of their role, longest wait first', async () => {
    const server = await startTestServer({}, engine);
    const [sales, other] = [await signInAs(server, ['sales']), await signInAs(server, ['sales'], 'other')];
    const leads = Array.from({ length: 22 }, (_, index) => sampleLead(index));
    await insertLeads(server.store.db, leads);
    const changes = [
      { owner_id: sales.id },
      { owner_id: sales.id },
      { owner_id: sales.id, outcome: 'won' },
      { owner_id: sales.id, answered_at: timestamp() },
      { owner_id: other.id },
      { held: 1 },
      { kind: 'application' },
      { kind: 'registration' },
      { kind: 'subscription' },
    ] as const;
    for (const [index, change] of changes.entries())
      await server.store.db.updateTable('leads').set(change).where('id', '=', leads[index].id).execute();
    const placesOf = (queue) => queue.leads.map(({ id }) => leads.findIndex((lead) => lead.id === id));

    const seen = await sales.api('today/leads');
    expect(placesOf(seen.mine)).toEqual([1, 0]);
    expect(placesOf(seen.leads)).toEqual([21, 20, 19, 18, 17, 16, 15, 14, 13, 12]);
    expect(seen.leads).toMatchObject({ count: 13, hasMore: true });
    expect(seen.applications).toBeUndefined();

    const recruiting = await (await signInAs(server, ['recruiter'])).api('today/leads');
    expect([placesOf(recruiting.applications), recruiting.leads]).toEqual([[6], undefined]);
    expect(await (await signInAs(server, ['marketer'])).api('today/leads')).toEqual({ status: 200 });
  });

  test('a set-up step goes once it is done, and only admins see any', async () => {
    const server = await startTestServer({}, engine);
    const steps = async () => titles((await deskApi(server, 'today/tasks')).setup);
    expect(await steps()).toContain('Nobody is in sales');
    const sales = await signInAs(server, ['sales']);
    expect(await steps()).not.toContain('Nobody is in sales');
    expect(await sales.api('today/tasks')).toMatchObject({ setup: [], connections: [], drafts: [] });
  });

  test('a marketer gets their own drafts, every schedule, and what needs fixing', async () => {
    const { server, asha } = await startEditor(engine);
    const ravi = await editorFor(server, 'ravi');
    const page = (name, more = {}) => [`pages/${name}.yaml`, { ...fixturePage(`/${name}`), name, ...more }];
    await asha.create(...page('own'));
    await asha.create(...page('wrong', { title: '' }));
    await ravi.create(...page('theirs'));
    await ravi.create(...page('later'));
    await ravi.schedule('pages/later.yaml');
    const tasks = async () => JSON.parse((await asha.ask('/api/today/tasks')).text);

    const { drafts, scheduled, toFix } = await tasks();
    expect([drafts, scheduled, toFix].map(titles)).toEqual([['own'], ['later'], ['wrong']]);
    expect(toFix[0]).toMatchObject({ to: '/edit/pages/wrong.yaml', goTo: { field: ['title'] } });

    await server.store.content.updateTable('schedules').set({ failure: 'It has a fault.' }).execute();
    expect(titles((await tasks()).toFix).sort()).toEqual(['later', 'wrong']);
  });
});
