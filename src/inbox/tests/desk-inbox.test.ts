import { expect, test } from 'vitest';
import { askDesk, deskApi, signedIn } from '../../../test/support/desk';
import { storeSampleLeads } from '../../../test/support/sample-leads';
import { startTestServer } from '../../../test/support/server';
import { onEachDatabase } from '../../../test/support/stores';
import { application, demoRequest, postLead } from '../../../test/support/submissions';
import { timestamp } from '../../store/schema';

const pdf = new File(['%PDF-1.4\nsample'], "கவிதா's CV.pdf");
const idsOf = ({ rows }) => rows.map(({ id }) => id);

onEachDatabase((engine) => {
  test('each submission is in its own view, and counted until it is answered', async () => {
    const server = await startTestServer({}, engine);
    expect(await deskApi(server, 'summary')).toMatchObject({ empty: true, siteUrl: server.url });
    const lead = await postLead(server.url, demoRequest());
    const held = await postLead(server.url, demoRequest({ leaveEmpty: 'x' }));
    const applied = await postLead(server.url, application(pdf));
    await postLead(server.url, { form: 'subscribe', email: 'Asha@example.com' });

    for (const [view, { id }] of Object.entries({ leads: lead, held, applications: applied })) {
      expect(idsOf(await deskApi(server, `leads?view=${view}`))).toEqual([id]);
    }
    const { rows } = await deskApi(server, 'subscribers?text=ASHA&form=subscribe');
    expect(rows).toMatchObject([{ email: 'Asha@example.com', state: 'unverified' }]);
    expect(rows[0]).not.toHaveProperty('unsubscribeToken');
    for (const query of ['text=anil', 'form=mssp-subscribe', `since=${timestamp(60_000)}`]) {
      expect((await deskApi(server, `subscribers?${query}`)).rows).toEqual([]);
    }

    await deskApi(server, `leads/${lead.id}/answered`, { answered: true });
    expect((await deskApi(server, 'summary')).waiting).toEqual({ leads: 0, applications: 1, held: 1, attention: 0 });

    const resume = await askDesk(server, `/api/leads/${applied.id}/resume`, signedIn(server));
    expect(resume.text).toBe(await pdf.text());
    const [, name] = /^attachment; filename=".+"; filename\*=UTF-8''([^']+)$/.exec(
      resume.headers['content-disposition'],
    );
    expect(decodeURIComponent(name)).toBe(pdf.name);
  });

  test('paging shows every lead once in both directions, while more arrive', async () => {
    const server = await startTestServer({}, engine);
    await storeSampleLeads(server.store, 81);
    const expected = (await server.leads()).filter(({ held }) => !held).reverse();
    const page = (cursor = {}) => deskApi(server, `leads?${new URLSearchParams({ view: 'leads', ...cursor })}`);

    const pages = [await page()];
    await postLead(server.url, demoRequest());
    while (pages.at(-1).older) pages.push(await page({ older: pages.at(-1).older }));

    expect(pages.flatMap(idsOf)).toEqual(idsOf({ rows: expected }));
    expect(pages[0].newer).toBeUndefined();
    expect(await page({ newer: pages[2].newer })).toEqual(pages[1]);
  });

  test('a delivery needs attention when it fails or is an hour late, until it is marked delivered', async () => {
    const server = await startTestServer({}, engine);
    await storeSampleLeads(server.store, 20);
    // The sample leads are five minutes apart, so the last 7 have waited for over an hour.
    const leads = (await server.leads()).reverse();
    await server.store.db
      .updateTable('deliveries')
      .set({ state: 'pending' })
      .where('lead_id', 'in', [leads[0].id, leads[19].id])
      .execute();

    await deskApi(server, `leads/${leads[1].id}/delivered`, { destination: 'zoho' });

    expect(idsOf(await deskApi(server, 'leads?view=attention'))).toEqual(idsOf({ rows: leads.slice(2) }));
  });

  test('bad input gets a reason, never a server error', async () => {
    const server = await startTestServer({}, engine);
    expect(await deskApi(server, 'leads?view=leads&form=nope')).toEqual({
      status: 400,
      error: 'form: there is no such form',
    });
    expect((await deskApi(server, 'leads/%00')).status).toBe(404);
    expect((await deskApi(server, 'leads?view=leads&older=%00&text=%00%25')).status).toBe(200);
    expect((await deskApi(server, 'erase', { email: '' })).status).toBe(400);
  });
});
