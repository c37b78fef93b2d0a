import { expect, test } from 'vitest';
import { deskApi } from '../../../test/support/desk';
import { runCli } from '../../../test/support/processes';
import { allLeads, startTestServer } from '../../../test/support/server';
import { onEachDatabase, scratchEnv, storeAt } from '../../../test/support/stores';
import { demoRequest, newLead, partnerApplication } from '../../../test/support/submissions';
import { crmRecord } from '../../delivery/crm-record';
import { insertLeads } from '../../leads/queries/insert';
import { addNote } from '../../leads/queries/notes';

async function storePeople(db) {
  const asha = { firstName: 'Asha', lastName: 'Rao', email: 'asha@bank.test', phone: '055501-00123' };
  const people = {
    asha: await newLead(partnerApplication(asha), { page: '/blogs/crypto-fraud' }),
    natasha: await newLead(demoRequest({ firstName: 'Natasha', lastName: 'Rao', email: 'natasha@bank.test' })),
    abroad: await newLead(demoRequest({ firstName: 'José', email: 'asha@bank.test.in' })),
    arun: await newLead(demoRequest({ firstName: 'Arun', message: 'Call 55501 00999, or write to (desk@bank.test).' })),
    spammer: await newLead(demoRequest({ message: 'Cheap crypto at shop.ru' })),
  };
  await insertLeads(db, Object.values(people));
  await addNote(db, people.natasha.id, undefined, 'Asked about crypto. Her deputy is ravi.k@bank.test, 55501-00777.');
  const namesOf = (leads) => Object.keys(people).filter((name) => leads.some(({ id }) => id === people[name].id));
  return { ...people, namesOf };
}

onEachDatabase((engine) => {
  test('a person is found by what is pasted from a signature, a mail or the CRM, and nobody else is', async () => {
    const server = await startTestServer({}, engine);
    const { asha, namesOf } = await storePeople(server.store.db);
    const found = async (text) =>
      namesOf((await deskApi(server, `leads?${new URLSearchParams({ view: 'search', text })}`)).rows);

    for (const text of [
      'Asha Rao +91 55501 00123',
      '+91 (55501) 00123 Asha',
      'Rao, Asha - 5550100123',
      'Asha Rao Mob. 0091-55501-00123',
      'tel:+915550100123',
      `Lead ID: ${asha.id}`,
      `Lead ID:${asha.id.toUpperCase()}`,
      `Lead ID: ${asha.id.slice(0, 8)}`,
      crmRecord(asha, undefined, { names: {}, description: 'text' }).text.slice(0, 200),
      `In the desk: https://desk.example.com/leads/${asha.id}?from=mail`,
      'asha@bank.test',
      'asha@bank.test Pune',
      'mailto:asha@bank.test?subject=Hello',
      'From: "Rao, A. (CISO)" <Asha@Bank.test>',
      'Asha Rao | Head of Security | M: +91 55501 00123 | E: asha.rao@home.test | www.bank.test',
      'Asha Rao\nCISO\nasha@bank.test',
      'Asha Rao Head of Security +91 55501 00123',
      'First name: Asha, Title: Director',
    ]) {
      expect(await found(text), text).toEqual(['asha']);
    }
    for (const [text, names] of Object.entries({
      'Arun +91 55501 00999': ['arun'],
      'desk@bank.test': ['arun'],
      'ravi.k@bank.test': ['natasha'],
      '+91 55501 00777': ['natasha'],
      '@bank.test': ['asha', 'natasha', 'abroad', 'arun'],
      'Arun +91 55501 00123': [],
      'asha@bank.test Mumbai': [],
      'Lead ID:': [],
      '|': [],
    })) {
      expect(await found(text), text).toEqual(names);
    }
  });
});

test('the commands find what the desk does', async () => {
  const env = await scratchEnv();
  const { db } = await storeAt(env);
  const { asha, namesOf } = await storePeople(db);
  await db.updateTable('leads').set({ find_text: null }).execute();

  for (const [text, names] of Object.entries({
    'jose dsouza': ['abroad'],
    crypto: ['asha', 'natasha', 'spammer'],
    [`Lead ID: ${asha.id}`]: ['asha'],
  })) {
    expect(namesOf(JSON.parse((await runCli(['leads', 'export', '--search', text], env)).stdout)), text).toEqual(names);
  }
});

test('discard never matches by source, notes or another spelling, and ignores no word of the search', async () => {
  const env = await scratchEnv();
  const store = await storeAt(env);
  const { arun, namesOf } = await storePeople(store.db);
  const discard = (text) => runCli(['leads', 'discard', '--search', text, '--yes'], env);
  const left = async () => namesOf(await allLeads(store));

  for (const text of ['Name: Rao', 'casino | asha@bank.test']) await discard(text);
  expect(await left()).toHaveLength(5);
  expect((await discard('crypto')).stderr).toContain('Left alone: 2 leads');
  await discard('.ru');
  expect(await left()).toEqual(['asha', 'natasha', 'abroad', 'arun']);
  for (const text of ['Asha <asha@bank.test>', `Lead ID: ${arun.id}`]) await discard(text);
  expect(await left()).toEqual(['natasha', 'abroad']);
});
