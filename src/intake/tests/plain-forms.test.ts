import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { pdf } from '../../../test/support/resumes';
import { startTestServer } from '../../../test/support/server';
import { refusal } from '../../../test/support/shared-documents';
import { application, demoRequest, postPlainForm } from '../../../test/support/submissions';
import { resumeMaxBytes } from '../../forms/fields';

async function pageOf(request, status) {
  const response = await request;
  const headers = Object.fromEntries(response.headers);
  expect([response.status, headers['content-type'], headers['cache-control']]).toEqual([
    status,
    'text/html; charset=utf-8',
    'no-store',
  ]);
  return response.json();
}

test('a double click makes one lead, and both clicks land on the thank-you page', async () => {
  const server = await startTestServer();
  const sent = demoRequest();
  for (const response of await Promise.all([postPlainForm(server.url, sent), postPlainForm(server.url, sent)])) {
    expect(response.status).toBe(303);
    const thanks = fetch(new URL(response.headers.get('location'), server.url));
    expect(await pageOf(thanks, 200)).toEqual({ kind: 'thanks', form: 'home-demo' });
  }
  expect(await server.leads()).toHaveLength(1);
});

test("gaps in the source are filled from our own page's address, and from no other site's", async () => {
  const server = await startTestServer();
  const query = '/contact?utm_source=ad&topic=mssp&token=secret';
  const sourceFrom = async (referer, sent) => {
    const lead = demoRequest(sent);
    await postPlainForm(server.url, lead, { referer });
    return (await server.leads()).find(({ fields }) => fields.email === lead.email).source;
  };

  expect(await sourceFrom(server.url + query, { placement: 'hero', topic: 'sent' })).toEqual({
    page: '/contact',
    landingPage: '/contact?utm_source=ad&topic=mssp',
    placement: 'hero',
    topic: 'sent',
    utm_source: 'ad',
  });
  expect(await sourceFrom(`${server.url}/contact?topic=mssp`, {})).toEqual({ page: '/contact', topic: 'mssp' });
  expect(await sourceFrom(server.url + query, { landingPage: '/blogs' })).toMatchObject({ landingPage: '/blogs' });
  expect(await sourceFrom(`https://other.example${query}`, {})).toEqual({});
});

test.for(['', 'https://www.example.com'])('a page sent as %s/path?query is kept as its path', async (origin) => {
  const server = await startTestServer();
  await postPlainForm(server.url, demoRequest({ page: `${origin}/contact?topic=mssp&token=secret#form` }));
  expect((await server.leads())[0].source).toEqual({ page: '/contact', topic: 'mssp' });
});

test('a form page has a fresh submission id and the source of the link to it', async () => {
  const { url } = await startTestServer();
  const open = () => pageOf(fetch(`${url}/forms/smb?placement=band`, { headers: { referer: `${url}/?gclid=g` } }), 200);
  const [first, second] = [await open(), await open()];

  expect(first).toMatchObject({
    kind: 'form',
    form: 'smb',
    source: { page: '/', landingPage: '/?gclid=g', placement: 'band', gclid: 'g' },
  });
  expect(first.submissionId).not.toBe(second.submissionId);
  for (const path of ['/forms/nothing', '/forms/toString/thanks', '/api/leads'])
    expect((await fetch(url + path)).status).toBe(404);
});

test('a visit that begins on a form page has that landing page and its referrer', async () => {
  const { url } = await startTestServer();
  const sourceAt = async (path, referer) => (await pageOf(fetch(url + path, { headers: { referer } }), 200)).source;

  expect(await sourceAt('/forms/smb?utm_source=li&token=secret', 'https://lnkd.in/')).toEqual({
    landingPage: '/forms/smb?utm_source=li',
    referrer: 'https://lnkd.in/',
    utm_source: 'li',
  });
  expect(await sourceAt('/forms/smb', `${url}/contact`)).toEqual({ page: '/contact' });
});

test('a refused form comes back with its messages and everything that was typed', async () => {
  const { url } = await startTestServer();
  const submissionId = randomUUID();
  expect(await pageOf(postPlainForm(url, demoRequest({ email: 'anil', submissionId, utm_source: 'ad' })), 422)).toEqual(
    {
      kind: 'form',
      form: 'home-demo',
      submissionId,
      source: { utm_source: 'ad' },
      values: { firstName: 'Anil', lastName: "D'Souza", email: 'anil', company: 'Rao & Sons' },
      consent: true,
      errors: { email: 'Invalid email format' },
    },
  );
});

test('an oversized resume keeps the values that come before and after it', async () => {
  const { url } = await startTestServer();
  const { form, ...values } = application();
  const resume = new File([pdf(3 * resumeMaxBytes)], 'cv.pdf');
  expect(await pageOf(postPlainForm(url, { name: values.name, resume, ...values, form }), 413)).toMatchObject({
    values,
    errors: { resume: refusal.resumeTooLarge },
    problem: { kind: 'too-large' },
  });
});

test('a body too large to read gets a page that says so', async () => {
  const { url } = await startTestServer();
  const page = await pageOf(postPlainForm(url, demoRequest({ message: 'm'.repeat(2_000_000) })), 413);
  expect(page).toMatchObject({ kind: 'notice', text: expect.stringContaining('too large') });
});

test('over the rate limit, the form comes back with the time to wait', async () => {
  const { url } = await startTestServer({ LEADS_PER_MINUTE: '1' });
  await postPlainForm(url, demoRequest());
  expect(await pageOf(postPlainForm(url, demoRequest()), 429)).toMatchObject({
    values: { company: 'Rao & Sons' },
    problem: { kind: 'over-cap', seconds: expect.any(Number) },
  });
});

test('while the store refuses to write, the form comes back whole and can be sent again', async () => {
  const server = await startTestServer();
  const sent = demoRequest();
  const { db } = server.store;
  await sql`create trigger fault before insert on leads begin select raise(abort, 'fault'); end`.execute(db);
  const page = await pageOf(postPlainForm(server.url, sent), 503);
  await sql`drop trigger fault`.execute(db);

  expect(page).toMatchObject({ values: { email: sent.email }, problem: { kind: 'unavailable' } });
  expect((await postPlainForm(server.url, sent)).status).toBe(303);
  expect(await server.leads()).toHaveLength(1);
});
