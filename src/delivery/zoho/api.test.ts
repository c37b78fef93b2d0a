import { expect, test } from 'vitest';
import { allSent, destinationAt } from '../../../test/support/mail';
import { pdf } from '../../../test/support/resumes';
import { eventually, startTestServer } from '../../../test/support/server';
import { shared } from '../../../test/support/shared-documents';
import { onEachDatabase } from '../../../test/support/stores';
import { application, demoRequest, newLead, partnerApplication, postLead } from '../../../test/support/submissions';
import { idField, startZohoApi } from '../../../test/support/zoho-api';
import { purgeExpired } from '../../privacy/retention';
import { readPauses } from '../queries/pauses';
import { resendLeads } from '../resend';
import { testLead } from '../test-lead';

const resend = async ({ store }, id) => {
  await resendLeads(store, [{ name: 'zoho' }], {
    by: { via: 'command' },
    filter: { id },
    statuses: ['delivered', 'failed', 'unconfirmed'],
  });
  await allSent(store);
};
const drain = ({ store }) =>
  eventually(async () => {
    await store.db.updateTable('deliveries').set({ due_at: '' }).where('claim', 'is', null).execute();
    expect(await store.db.selectFrom('deliveries').selectAll().where('state', '=', 'pending').execute()).toEqual([]);
  });
const known = 'kavitha@example.com';
const withResume = () => application(new File([pdf()], 'cv.pdf'));

/** A server, and a way to send it a lead that gives the delivery once it has ended. */
async function start(settings = {}, engine = undefined) {
  const zoho = await startZohoApi();
  const server = await startTestServer({ ...zoho.env, ...settings }, engine);
  const deliveryOf = async (id) => (await server.leads()).find((lead) => lead.id === id).deliveries[0];
  async function deliver(submission) {
    const { id } = await postLead(server.url, submission);
    await drain(server);
    return { id, ...(await deliveryOf(id)) };
  }
  return { zoho, server, deliver, deliveryOf };
}

onEachDatabase((engine) => {
  test('a record has the source, campaign and consent, the desk gets its link, and a resend changes nothing', async () => {
    const zoho = await startZohoApi();
    const server = await startTestServer(zoho.env, engine);
    const sent = demoRequest({ message: 'We have <500 hosts 🙏🏽', utm_campaign: 'diwali' });
    const { id } = await postLead(server.url, sent);
    await allSent(server.store);
    zoho.records[0].Company = 'Corrected by sales';
    await resend(server, id);

    const [{ consent, deliveries }] = await server.leads();
    expect(zoho.records).toMatchObject([
      { [idField]: id, Last_Name: "D'Souza", Email: sent.email, Lead_Source: 'Website', Company: 'Corrected by sales' },
    ]);
    const [record] = zoho.records;
    for (const part of ['utm_campaign: diwali', consent.wording, sent.message])
      expect(record.Description).toContain(part);
    const url = `${zoho.env.ZOHO_ACCOUNTS_URL}/crm/tab/Leads/${record.id}`;
    expect(deliveries).toMatchObject([{ state: 'delivered', record: { id: record.id, url } }]);
    expect(zoho.notes).toEqual([]);
  });

  test("a returning person's enquiry is a note and their resume a file, each once, through a retry and a resend", async () => {
    const zoho = await startZohoApi();
    const server = await startTestServer({ ...zoho.env, ZOHO_FORMS: 'sales,application' }, engine);
    await postLead(server.url, demoRequest({ email: 'kavitha@example.com' }));
    await allSent(server.store);
    const before = structuredClone(zoho.records);
    const outages = [{ status: 500 }];
    zoho.around = ({ path }, handle) => (path.endsWith('Attachments') && outages.shift()) || handle();

    const { id } = await postLead(server.url, application(new File([pdf()], 'கவிதா résumé.pdf')));
    await drain(server);
    await resend(server, id);

    expect(zoho.records).toEqual(before);
    expect(zoho.notes).toMatchObject([{ Note_Title: 'Career Application', Parent_Id: { id: before[0].id } }]);
    for (const part of [id, 'Kavitha', 'AI/ML Engineer', 'Consent:'])
      expect(zoho.notes[0].Note_Content).toContain(part);
    expect(zoho.files).toEqual([{ id: before[0].id, name: 'கவிதா résumé.pdf', content: Buffer.from(pdf()) }]);

    expect(await purgeExpired(server.store, { retentionDays: -1 })).toBe(2);
  });

  test("without the Contacts scope a customer's enquiry is a lead of its own, once, and costs no token", async () => {
    const { zoho, server, deliver, deliveryOf } = await start({}, engine);
    zoho.scope = ['Leads', 'Notes', 'Attachments'];
    zoho.addContact({ Last_Name: 'Iyer', Email: known });
    const { id, ...delivery } = await deliver(demoRequest({ email: known, message: 'We need 200 more seats.' }));

    expect(delivery).toMatchObject({ state: 'delivered', attempts: 1, record: { id: zoho.records[0].id } });
    expect(delivery.lastError).toMatch(/in Contacts.*OAUTH_SCOPE_MISMATCH.*a lead of its own/);
    await resend(server, id);
    expect(await deliveryOf(id)).toMatchObject({ state: 'delivered' });
    expect(zoho.records).toMatchObject([{ [idField]: id, Secondary_Email: known, Company: 'Rao & Sons' }]);
    for (const part of [`: ${known}`, '200 more seats']) expect(zoho.records[0].Description).toContain(part);
    expect([zoho.tokenRequests, await readPauses(server.store.db)]).toEqual([1, []]);
  });

  test.for([
    ['', false],
    ['all', false],
    ['application', true],
    ['all, career', true],
  ])('with ZOHO_FORMS=%s, that the resume goes is %s, and retention knows', async ([ZOHO_FORMS, goes]) => {
    const { zoho, server, deliver } = await start({ ZOHO_FORMS }, engine);
    expect(await deliver(withResume())).toMatchObject({ state: 'delivered' });
    expect(zoho.records).toMatchObject([{ Email: known, Description: expect.stringContaining('Resume: cv.pdf') }]);
    expect(zoho.files).toHaveLength(Number(goes));

    await server.store.db.updateTable('leads').set({ received_at: '2020-01-01T00:00:00.000Z' }).execute();
    expect(await purgeExpired(server.store, { retentionDays: 30 })).toBe(Number(goes));
  });

  test('one token serves every send and a restart, is not stored in the clear, and is renewed when revoked', async () => {
    const zoho = await startZohoApi();
    const first = await startTestServer(zoho.env, engine);
    await Promise.all(Array.from({ length: 12 }, () => postLead(first.url, demoRequest())));
    await allSent(first.store);
    await first.close();
    const server = await startTestServer(first.env);
    await postLead(server.url, demoRequest());
    await allSent(server.store);
    expect([zoho.records.length, zoho.tokenRequests]).toEqual([13, 1]);
    const { sealed } = await server.store.db.selectFrom('access_tokens').selectAll().executeTakeFirst();
    expect(sealed + Buffer.from(sealed, 'base64url')).not.toContain([...zoho.tokens][0]);

    zoho.tokens.clear();
    await Promise.all(Array.from({ length: 4 }, () => postLead(server.url, demoRequest())));
    await allSent(server.store);
    expect([zoho.records.length, zoho.tokenRequests]).toEqual([17, 2]);
  });
});

test('a resume whose upload keeps being cut off is sent twice and then flagged; a deleted record is made again', async () => {
  const zoho = await startZohoApi();
  const server = await startTestServer({ ...zoho.env, ZOHO_FORMS: 'career' });
  const well = zoho.around;
  zoho.around = async ({ path }, handle) => {
    const reply = await handle();
    return path.endsWith('Attachments') ? 'reset' : reply;
  };
  const { id } = await postLead(server.url, application(new File([pdf()], 'cv.pdf')));
  await drain(server);
  expect([zoho.records.length, zoho.files.length]).toEqual([1, 2]);
  expect((await server.leads())[0].deliveries).toMatchObject([
    { state: 'unconfirmed', lastError: expect.stringContaining('not the resume'), record: { id: zoho.records[0].id } },
  ]);

  Object.assign(zoho, { around: well, records: [], files: [] });
  await resend(server, id);
  expect(zoho.files).toMatchObject([{ id: zoho.records[0].id }]);
});

test('a resend that meets an outage still makes a deleted record again', async () => {
  const zoho = await startZohoApi();
  const server = await startTestServer(zoho.env);
  const { id } = await postLead(server.url, demoRequest());
  await allSent(server.store);

  const outages = [{ status: 503 }];
  zoho.records = [];
  zoho.around = ({ method }, handle) => (method === 'POST' && outages.shift()) || handle();
  await resend(server, id);
  expect([outages, zoho.records]).toMatchObject([[], [{ [idField]: id }]]);
});

test('values that Zoho refuses move to Description, and the lead arrives', async () => {
  const zoho = await startZohoApi();
  zoho.dependent = { Industry: { dependee: 'Lead_Source', values: ['Banking'] } };
  const typed = { phone: '(+91) 555 / 0100', company: 'C'.repeat(150) };
  const { send } = await destinationAt(zoho.env);
  expect(await send(await newLead(partnerApplication(typed)))).toMatchObject({ kind: 'delivered' });

  const [record] = zoho.records;
  expect(record).toMatchObject({ Company: 'Not provided', City: 'Pune' });
  expect([record.Phone, record.Industry]).toEqual([undefined, undefined]);
  expect(record.Description).toContain('Industry: Distributors');
  for (const line of [`Phone: ${typed.phone}`, `Company: ${typed.company}`]) expect(record.Description).toContain(line);
});

test("a customer's enquiry is a note on their contact, even among other errors", async () => {
  const { zoho, deliver } = await start();
  const { id } = zoho.addContact({ Last_Name: 'Iyer', Email: known });
  const { state, record } = await deliver(partnerApplication({ email: known, phone: '(+91) 555 / 0100' }));

  expect([state, record.url]).toEqual(['delivered', expect.stringContaining(`/Contacts/${id}`)]);
  expect(zoho.notes).toMatchObject([{ Parent_Id: { id }, Note_Content: expect.stringContaining('555 / 0100') }]);
  expect(zoho.records).toEqual([]);
});

test('a lead whose reply was lost is known by its id among several duplicates, and gets no note', async () => {
  const { zoho, deliver } = await start();
  const breaks = ['reset'];
  zoho.around = async (_asked, handle) => {
    const reply = await handle();
    return breaks.shift() ?? reply;
  };
  expect(await deliver(demoRequest())).toMatchObject({ state: 'delivered', attempts: 2 });
  expect([zoho.records.length, zoho.notes]).toEqual([1, []]);
});

test('someone who shares only a phone number with a record gets one of their own', async () => {
  const { zoho, deliver } = await start();
  zoho.unique.push('Phone');
  await deliver(partnerApplication());
  await deliver(partnerApplication({ email: known }));
  expect(zoho.records[1]).toMatchObject({ Email: known, Description: expect.stringContaining('(040) 5550-1234') });
  expect(zoho.notes).toEqual([]);
});

test('after a conversion, a resend makes no record and the next enquiry goes to the contact', async () => {
  const { zoho, server, deliver, deliveryOf } = await start();
  const { id } = await deliver(demoRequest({ email: known }));
  const contact = zoho.convert(zoho.records[0]);
  await resend(server, id);
  expect([(await deliveryOf(id)).state, zoho.notes]).toEqual(['delivered', []]);

  zoho.checksConverted = true;
  const next = await deliver(demoRequest({ email: known, message: 'Again' }));
  await resend(server, next.id);
  expect(await deliveryOf(next.id)).toMatchObject({ state: 'delivered', record: { id: contact.id } });
  expect(zoho.notes).toMatchObject([{ Parent_Id: { id: contact.id, module: { api_name: 'Contacts' } } }]);
  expect(zoho.records).toHaveLength(1);
});

test.for(['names no contact', 'CONVERTED_RECORD'])(
  'a converted lead that takes no note (%s) strands nothing',
  async (why) => {
    const { zoho, deliver } = await start();
    await deliver(demoRequest({ email: known }));
    zoho.checksConverted = true;
    // The second is converted just after it was looked up.
    zoho.around = async ({ method }, handle) => {
      const reply = await handle();
      if (why === 'names no contact' || method === 'GET') zoho.conversions.set(zoho.records[0].id, null);
      return reply;
    };
    const { id, state, lastError } = await deliver(demoRequest({ email: known, message: 'Again' }));
    expect([state, lastError]).toEqual(['delivered', expect.stringContaining(why)]);
    expect(zoho.records[1]).toMatchObject({ [idField]: id, Secondary_Email: known });
  },
);

test.for([
  ['names its contact', true, 1],
  ['names none', false, 0],
])(
  'a lead that is converted before its lost reply is made up for, and %s, makes no second record',
  async ([, isNamed, notes]) => {
    const { zoho, deliver } = await start();
    const well = zoho.around;
    zoho.around = async (_asked, handle) => {
      await handle();
      zoho.around = well;
      zoho.convert(zoho.records[0]);
      if (!isNamed) zoho.conversions.set(zoho.records[0].id, null);
      return 'reset';
    };
    expect(await deliver(demoRequest())).toMatchObject({ state: 'delivered' });
    expect([zoho.records.length, zoho.notes.length]).toEqual([1, notes]);
  },
);

test('a resume that Zoho refuses waits alone, and follows the lead to its contact once it may', async () => {
  const { zoho, server, deliveryOf } = await start({ ZOHO_FORMS: 'career' });
  zoho.scope = ['Leads'];
  const { id } = await postLead(server.url, withResume());
  await eventually(async () => expect((await deliveryOf(id)).lastError).toContain('OAUTH_SCOPE_MISMATCH'));
  expect([(await deliveryOf(id)).state, await readPauses(server.store.db)]).toEqual(['pending', []]);

  const contact = zoho.convert(zoho.records[0]);
  zoho.scope = ['Leads', 'Contacts', 'Attachments'];
  await drain(server);
  expect([zoho.files, zoho.tokenRequests]).toMatchObject([[{ id: contact.id }], 1]);
});

test("a sign-up does not swallow the person's later enquiry", async () => {
  const { zoho, deliver } = await start();
  await deliver({ form: 'subscribe', email: known });
  const { id } = await deliver(demoRequest({ email: known }));

  expect(zoho.records).toMatchObject([
    { Email: known },
    { [idField]: id, Last_Name: "D'Souza", Secondary_Email: known },
  ]);
  expect(zoho.notes).toEqual([]);
});

test('the assignment rule runs, and leads wait while its id is wrong', async () => {
  const zoho = await startZohoApi();
  const { send } = await destinationAt({ ...zoho.env, ZOHO_ASSIGNMENT_RULE_ID: '5725767000000123001' });
  const reason = expect.stringContaining('ZOHO_ASSIGNMENT_RULE_ID');
  expect(await send(await newLead())).toEqual({ kind: 'retry', reason, pause: 'account' });

  zoho.rules = { '5725767000000123001': 'West region' };
  await send(await newLead());
  expect(zoho.records).toMatchObject([{ Owner: 'West region' }]);
});

test.for([
  ['City', 'delivered', undefined],
  ['Phone', 'retry', undefined],
  ['Rating', 'retry', 'account'],
])('where the account requires %s, a lead without it is %s, with the pause %s', async ([field, kind, pause]) => {
  const zoho = await startZohoApi();
  zoho.mandatory.push(field);
  const outcome = await (await destinationAt(zoho.env)).send(await newLead());
  expect([outcome.kind, outcome.pause]).toEqual([kind, pause]);
  expect(zoho.records.map(({ City }) => City)).toEqual(kind === 'delivered' ? ['Not provided'] : []);
});

const error = (code, details = {}) => ({ status: 'error', code, message: 'No', details });

test.for([
  [{ status: 200, body: { data: [error('LIMIT_EXCEEDED')] } }, 'retry', 'account'],
  [{ status: 400, body: { data: [error('INVALID_DATA', { api_name: 'Last_Name' })] } }, 'failed'],
  [{ status: 400, body: error('INVALID_DATA', { api_name: idField }) }, 'retry', 'account'],
  [{ status: 400, body: error('DUPLICATE_DATA', { api_name: idField }) }, 'unconfirmed'],
  [{ status: 400, body: error('SOMETHING_NEW') }, 'failed'],
  [{ status: 401, body: error('OAUTH_SCOPE_MISMATCH') }, 'retry', 'account'],
  [{ status: 401, body: error('INVALID_TOKEN') }, 'retry', 'account'],
  [{ status: 404 }, 'failed'],
  [{ body: { data: [{ status: 'success', code: 'SUCCESS', details: {} }] } }, 'retry'],
  [{ body: { data: [null] } }, 'retry'],
  [{ status: 504 }, 'retry'],
])('the reply %j is %s', async ([reply, kind, pause]) => {
  const zoho = await startZohoApi();
  zoho.around = () => reply;
  const outcome = await (await destinationAt(zoho.env)).send(await newLead());
  expect([outcome.kind, outcome.pause]).toEqual([kind, pause]);
  expect(zoho.tokenRequests).toBe(reply.body?.code === 'INVALID_TOKEN' ? 2 : 1);
});

test('with no id field, as in the Free edition, every lead arrives once and none overwrites a record', async () => {
  const { zoho, server, deliver } = await start({ ZOHO_LEAD_ID_FIELD: '' });
  zoho.unique = [];
  const { id } = await deliver(demoRequest({ email: known, company: 'First' }));
  await deliver(demoRequest({ email: known, company: 'Second' }));
  await resend(server, id);
  expect(zoho.records.map(({ Company }) => Company)).toEqual(['First', 'Second']);
});

test.for([
  ['is misspelt', 'Website_Lead'],
  ['allows duplicates', idField],
])('when the id field %s the test fails, and a match by Email stops the destination', async ([, field]) => {
  const zoho = await startZohoApi();
  zoho.unique = [];
  const { send, test: sendTest } = await destinationAt({ ...zoho.env, ZOHO_LEAD_ID_FIELD: field });
  const reason = expect.stringContaining('ZOHO_LEAD_ID_FIELD');
  expect(await sendTest(testLead(shared.vendor))).toEqual({ kind: 'failed', reason });

  await send(await newLead(demoRequest({ email: known })));
  expect(await send(await newLead(demoRequest({ email: known })))).toEqual({
    kind: 'unconfirmed',
    reason,
    pause: 'gone',
  });
});

test.for([
  ['Notes', 'failed'],
  ['Attachments', 'failed'],
  ['Contacts', 'delivered'],
])('without the scope for %s the test is %s, and names that scope alone', async ([module, kind]) => {
  const zoho = await startZohoApi();
  zoho.scope = zoho.scope.filter((name) => name !== module);
  const outcome = await (await destinationAt(zoho.env)).test(testLead(shared.vendor));
  expect(outcome.kind).toBe(kind);
  expect(outcome.reason.match(/ZohoCRM\.modules\.\w+/g)).toEqual([`ZohoCRM.modules.${module.toLowerCase()}`]);
});
