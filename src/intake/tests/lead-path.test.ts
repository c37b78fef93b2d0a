import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { eventually, startTestServer, startTestZoho } from '../../../test/support/server';
import { shared } from '../../../test/support/shared-documents';
import { onEachDatabase } from '../../../test/support/stores';
import { application, demoRequest, postLead, postPlainForm } from '../../../test/support/submissions';
import { readResume } from '../../leads/queries/read';

onEachDatabase((engine) => {
  test('a lead is stored as typed, with its source and consent, and reaches Zoho', async () => {
    const zoho = await startTestZoho();
    const server = await startTestServer(zoho.env, engine);
    const sent = demoRequest({ message: 'We have <500 "critical" hosts 🙏🏽', utm_source: 'mail', gclid: 'g1' });

    const { status, id } = await postLead(server.url, sent);

    expect(status).toBe(201);
    await eventually(async () =>
      expect((await server.leads())[0].deliveries).toMatchObject([{ destination: 'zoho', state: 'delivered' }]),
    );
    const [lead] = await server.leads();
    expect(lead).toMatchObject({
      id,
      formType: 'General Contact Form',
      held: false,
      fields: { firstName: 'Anil', lastName: "D'Souza", company: 'Rao & Sons', message: sent.message },
      source: { utm_source: 'mail', gclid: 'g1' },
      consent: {
        method: 'box',
        wording: shared.forms[lead.form].consentWording,
        policyDate: shared.vendor.legal.privacyUpdated,
        at: lead.receivedAt,
      },
    });
    expect(zoho.received).toHaveLength(1);
    expect(zoho.received[0].headers).toMatchObject({ origin: server.url, referer: `${server.url}/` });
    expect(zoho.received[0].fields).toEqual({
      xnQsjsdp: 'test-form-id',
      xmIwtLD: 'test-form-key',
      actionType: 'TGVhZHM=',
      returnURL: 'null',
      zc_gad: 'g1',
      aG9uZXlwb3Q: '',
      'First Name': 'Anil',
      'Last Name': "D'Souza",
      Email: sent.email,
      Company: 'Rao & Sons',
      Description: `Lead ID: ${id}\nutm_source: mail\ngclid: g1\n${sent.message} [Form Type: General Contact Form]`,
    });
    expect(server.logLines.join('')).toContain(id);
    expect(server.logLines.join('')).not.toMatch(/anil|souza|critical|127\.0\.0\.1/i);
  });

  test('an application keeps its file, byte for byte, under its own name', async () => {
    const server = await startTestServer({}, engine);
    const content = Buffer.concat([Buffer.from('%PDF-1.7\n'), Buffer.from([0, 255, 13, 10, 128])]);

    const response = await postPlainForm(server.url, application(new File([content], 'கவிதா résumé.pdf')));

    expect([response.status, response.headers.get('location')]).toEqual([303, '/forms/career/thanks']);
    const [lead] = await server.leads();
    expect(lead).toMatchObject({
      resume: { name: 'கவிதா résumé.pdf', bytes: content.length },
      consent: { method: 'notice', wording: shared.forms.career.consentWording },
      deliveries: [],
    });
    expect(await readResume(server.store.db, lead.id)).toEqual(content);
  });

  test.for([{ submissionId: randomUUID() }, {}])(
    'ten copies at once, on two instances, are one lead: %o',
    async (id) => {
      const first = await startTestServer({}, engine);
      const second = await startTestServer(first.env);
      const sent = demoRequest(id);

      const replies = await Promise.all(
        Array.from({ length: 10 }, (_, n) => postLead((n % 2 ? first : second).url, sent)),
      );

      expect(replies.map(({ status }) => status).sort()).toEqual([...Array(9).fill(200), 201]);
      expect(new Set(replies.map((reply) => reply.id)).size).toBe(1);
      expect(await first.leads()).toHaveLength(1);
    },
  );

  test('page views become daily totals by page and campaign', async () => {
    const server = await startTestServer({}, engine);
    const views = [
      { path: '/contact?topic=x', campaign: 'Diwali' },
      { path: '/contact/?utm_campaign=diwali' },
      { path: '/', referrer: 'https://www.search.example/a?q=b' },
      { path: '/no-such-page' },
    ];
    for (const view of views) {
      expect((await fetch(`${server.url}/api/views`, { method: 'POST', body: JSON.stringify(view) })).status).toBe(204);
    }
    await server.close();

    const totals = server.store.db.selectFrom('page_views').selectAll().orderBy('path');
    const day = expect.stringMatching(/^\d{4}-\d\d-\d\d$/);
    expect(await totals.execute()).toEqual([
      { day, path: '/', campaign: '', source: 'search.example', views: 1, visits: 0 },
      { day, path: '/contact', campaign: 'diwali', source: '', views: 2, visits: 0 },
    ]);
  });
});
