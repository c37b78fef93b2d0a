import { expect, test } from 'vitest';
import { allSent, destinationAt } from '../../../test/support/mail';
import { pdf } from '../../../test/support/resumes';
import { eventually, startTestServer } from '../../../test/support/server';
import { shared } from '../../../test/support/shared-documents';
import { onEachDatabase } from '../../../test/support/stores';
import { application, demoRequest, newLead, partnerApplication, postLead } from '../../../test/support/submissions';
import { idField, startZohoApi } from '../../../test/support/zoho-api';
import { resendLeads } from '../../leads/resend';
import { purgeExpired } from '../../leads/retention';
import { testLead } from '../test-lead';

const resend = async ({ store }, id) => {
  await resendLeads(store, [{ name: 'zoho' }], { filter: { id }, standings: ['delivered', 'failed', 'unconfirmed'] });
  await allSent(store);
};
const drain = ({ store }) =>
  eventually(async () => {
    await store.db.updateTable('deliveries').set({ due_at: '' }).where('claim', 'is', null).execute();
    expect(await store.db.selectFrom('deliveries').selectAll().where('state', '=', 'pending').execute()).toEqual([]);
  });

onEachDatabase((engine) => {
  test('a record has the source, campaign and consent, the desk gets its link, and a resend makes no second', async () => {
    const zoho = await startZohoApi();
    const server = await startTestServer(zoho.env, engine);
    const sent = demoRequest({ message: 'We have <500 hosts 🙏🏽', utm_campaign: 'diwali' });
    const { id } = await postLead(server.url, sent);
    await allSent(server.store);
    await resend(server, id);

    const [{ consent, deliveries }] = await server.leads();
    expect(zoho.records).toMatchObject([
      { [idField]: id, Last_Name: "D'Souza", Email: sent.email, Lead_Source: 'Website' },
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
    const server = await startTestServer(zoho.env, engine);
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

    await server.store.db.updateTable('leads').set({ received_at: '2020-01-01T00:00:00.000Z' }).execute();
    expect(await purgeExpired(server.store, { retentionDays: 30 })).toBe(2);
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
    expect(sealed + atob(sealed)).not.toContain([...zoho.tokens][0]);

    zoho.tokens.clear();
    await Promise.all(Array.from({ length: 4 }, () => postLead(server.url, demoRequest())));
    await allSent(server.store);
    expect([zoho.records.length, zoho.tokenRequests]).toEqual([17, 2]);
  });
});

test('a resume whose upload keeps being cut off is sent twice and then flagged; a deleted record is made again', async () => {
  const zoho = await startZohoApi();
  const server = await startTestServer(zoho.env);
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
  zoho.around = ({ path }, handle) => (path.endsWith('upsert') && outages.shift()) || handle();
  await resend(server, id);
  expect([outages, zoho.records]).toMatchObject([[], [{ [idField]: id }]]);
});

test('values that Zoho refuses move to Description, and the lead arrives', async () => {
  const zoho = await startZohoApi();
  const typed = { phone: '(+91) 555 / 0100', company: 'C'.repeat(150) };
  const { send } = await destinationAt(zoho.env);
  expect(await send(await newLead(partnerApplication(typed)))).toMatchObject({ kind: 'delivered' });

  const [record] = zoho.records;
  expect(record).toMatchObject({ Company: 'Not provided', City: 'Pune' });
  expect(record).not.toHaveProperty('Phone');
  for (const line of [`Phone: ${typed.phone}`, `Company: ${typed.company}`]) expect(record.Description).toContain(line);
});

const error = (code, details = {}) => ({ status: 'error', code, message: 'No', details });

test.for([
  [{ status: 400, body: error('MANDATORY_NOT_FOUND', { api_name: 'Rating' }) }, { kind: 'failed' }],
  [{ status: 200, body: { data: [error('LIMIT_EXCEEDED')] } }, { kind: 'failed' }],
  [{ status: 400, body: { data: [error('INVALID_DATA', { api_name: 'Last_Name' })] } }, { kind: 'failed' }],
  [
    { status: 400, body: error('INVALID_DATA', { api_name: idField }) },
    { kind: 'retry', pause: 'account' },
  ],
  [
    { status: 401, body: error('OAUTH_SCOPE_MISMATCH') },
    { kind: 'retry', pause: 'account' },
  ],
  [{ status: 404 }, { kind: 'failed' }],
  [{ body: { data: [{ status: 'success', code: 'SUCCESS', details: {} }] } }, { kind: 'retry' }],
  [{ body: { data: [null] } }, { kind: 'retry' }],
  [{ status: 504 }, { kind: 'retry' }],
])('the reply %j is the outcome %j', async ([reply, outcome]) => {
  const zoho = await startZohoApi();
  zoho.around = () => reply;
  expect(await (await destinationAt(zoho.env)).send(await newLead())).toMatchObject(outcome);
  expect(zoho.tokenRequests).toBe(reply.status === 401 ? 2 : 1);
});

test.for([
  ['is misspelt', { ZOHO_LEAD_ID_FIELD: 'Website_Lead' }, [idField, 'Email']],
  ['allows duplicates', {}, ['Email']],
])('the test fails when the id field %s, and so does a lead that overwrote a record', async ([, env, unique]) => {
  const zoho = Object.assign(await startZohoApi(), { unique });
  const destination = await destinationAt({ ...zoho.env, ...env });
  const reason = expect.stringContaining('ZOHO_LEAD_ID_FIELD');
  expect(await destination.test(testLead(shared.vendor))).toEqual({ kind: 'failed', reason });

  const enquire = async () => destination.send(await newLead(demoRequest({ email: 'asha@example.com' })));
  await enquire();
  expect(await enquire()).toEqual({ kind: 'unconfirmed', reason, pause: 'gone' });
});
