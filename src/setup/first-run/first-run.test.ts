import { expect, test } from 'vitest';
import { askDesk, cookiesOf, deskApi, signedIn, signInAs } from '../../../test/support/desk';
import { allSent, startMailingServer } from '../../../test/support/mail';
import { startServerOn, startTestServer } from '../../../test/support/server';
import { onEachDatabase, scratchEnv, storeAt } from '../../../test/support/stores';
import { demoRequest, newLead, postLead } from '../../../test/support/submissions';
import { insertLeads } from '../../leads/queries/insert';
import { timestamp } from '../../store/schema';
import { listUsers } from '../../team/queries/users';

const sessionOf = async (server, headers) => JSON.parse((await askDesk(server, '/api/session', headers)).text);
const opensOnSetUp = async (server, headers = signedIn(server)) => (await sessionOf(server, headers)).opensOnSetUp;
const asha = { name: 'Asha', email: 'asha@team.test' };

async function openFirstLink(server) {
  const { search } = new URL(/http\S+/.exec(await server.desk.firstLinkMessage())[0]);
  return { cookie: cookiesOf(await askDesk(server, `/${search}`)) };
}

test('a new site opens on the set-up until that is ended, though a lead has come', async () => {
  const server = await startTestServer();
  await postLead(server.url, demoRequest());
  expect(await opensOnSetUp(server)).toBe(true);
  await deskApi(server, 'first-run/step', { step: 'team' });
  const colleague = await signInAs(server, ['admin']);
  expect([await opensOnSetUp(server), await opensOnSetUp(server, colleague.headers)]).toEqual([true, false]);
  expect(await deskApi(server, 'first-run')).toMatchObject({ step: 'team' });
  await deskApi(server, 'first-run/end', {});
  await deskApi(server, 'first-run/step', { step: 'company' });
  expect(await opensOnSetUp(server)).toBe(false);
});

test('a store that had leads before this release ran on it opens on Today, also after a look at the set-up', async () => {
  const env = await scratchEnv();
  await insertLeads((await storeAt(env)).db, [{ ...(await newLead(demoRequest())), receivedAt: timestamp(-1000) }]);
  const server = await startServerOn(env);
  expect(await opensOnSetUp(server)).toBe(false);
  const made = await askDesk(server, '/api/first-run/admin', signedIn(server), asha);
  expect(await sessionOf(server, { cookie: cookiesOf(made) })).toMatchObject({ me: asha, opensOnSetUp: false });
});

onEachDatabase((engine) => {
  test('two tabs with the first link make one admin, who is signed in and is mailed nothing', async () => {
    const server = await startTestServer({}, engine);
    const headers = await openFirstLink(server);
    const people = [asha, { name: 'Ravi', email: 'ravi@team.test' }];
    const replies = await Promise.all(people.map((each) => askDesk(server, '/api/first-run/admin', headers, each)));
    const [made, ...others] = replies.filter(({ status }) => status === 200);
    expect(others).toEqual([]);
    const me = { ...people[replies.indexOf(made)], roles: ['admin'] };
    expect(await listUsers(server.store.db)).toMatchObject([me]);
    expect(await sessionOf(server, { cookie: cookiesOf(made) })).toMatchObject({ me, opensOnSetUp: true });
    expect(await server.store.db.selectFrom('notices').selectAll().execute()).toEqual([]);
  });

  test('a test lead is stored once and delivered, with no owner, no wait and no place in a report', async () => {
    const { smtp, server } = await startMailingServer(engine);
    await signInAs(server, ['sales']);
    await Promise.all([1, 2].map(() => deskApi(server, 'first-run/test-lead', {})));
    await allSent(server.store);
    const [lead, ...others] = await server.leads();
    expect([lead.deliveries, others]).toMatchObject([[{ destination: 'email', state: 'delivered' }], []]);
    expect(lead.fields.email).toMatch(/@example\.com$/);
    expect(smtp.received.map(({ recipients }) => recipients)).toEqual([[smtp.env.SALES_EMAIL]]);
    expect((await deskApi(server, `leads/${lead.id}`)).lead.owner).toBeNull();
    expect(await deskApi(server, 'leads/total?view=leads')).toMatchObject({ total: 1 });
    expect(await deskApi(server, 'leads/total?view=leads&answered=no')).toMatchObject({ total: 0 });

    await deskApi(server, 'first-run/test-lead', { after: lead.id });
    await postLead(server.url, demoRequest());
    expect(await server.leads()).toHaveLength(3);
    const { days } = await deskApi(server, 'overview');
    expect(days.reduce((sum, { leads }) => sum + leads, 0)).toBe(1);
  });
});

test('an owner who came by the first link and makes no account is not shut out', async () => {
  const server = await startTestServer();
  const skipped = await askDesk(server, '/api/first-run/end', await openFirstLink(server), {});
  const headers = { cookie: cookiesOf(skipped) };
  expect(Number(/=(\d+)\./.exec(headers.cookie)[1])).toBeGreaterThan(Date.now() + 29 * 86_400_000);
  const add = (role) => askDesk(server, '/api/people', headers, { email: `${role}@team.test`, roles: [role] });
  expect(await add('admin')).toMatchObject({ status: 409, text: expect.stringContaining('your own account') });
  expect(await add('sales')).toMatchObject({ status: 200 });
});
