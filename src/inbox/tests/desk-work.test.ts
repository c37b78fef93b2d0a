import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { askDesk, deskApi, signedIn, signInAs } from '../../../test/support/desk';
import { eventually, startTestServer, startTestZoho } from '../../../test/support/server';
import { onEachDatabase } from '../../../test/support/stores';
import { application, demoRequest, postLead } from '../../../test/support/submissions';
import { timestamp } from '../../store/schema';

const pdf = new File(['%PDF-1.4\nsample'], 'Lebenslauf 2026.pdf');
const idsOf = ({ rows }) => rows.map(({ id }) => id);
const deliveryOf = async (server, id) => (await deskApi(server, `leads/${id}`)).lead.deliveries[0];
const settled = (server, id, like) =>
  eventually(async () => {
    const delivery = await deliveryOf(server, id);
    expect(delivery).toMatchObject(like);
    return delivery;
  });

onEachDatabase((engine) => {
  test('an action based on stale state does nothing, and says so', async () => {
    const zoho = await startTestZoho();
    zoho.replyNext({ body: { actionsubmit: 'error_msg', message: 'Refused' } });
    const server = await startTestServer(zoho.env, engine);
    const team = [await signInAs(server, ['sales'], 'one'), await signInAs(server, ['sales'], 'other')];
    const { id } = await postLead(server.url, demoRequest());
    const atOnce = async (action, body) =>
      (await Promise.all(team.map(({ api }) => api(`leads/${id}/${action}`, body)))).map(({ status }) => status).sort();
    const failed = await settled(server, id, { state: 'failed' });

    expect(await atOnce('resend', { destination: 'zoho', seen: failed })).toEqual([200, 409]);
    const delivered = await settled(server, id, { state: 'delivered' });
    for (const [action, seen] of [
      ['resend', { state: 'pending' }],
      ['delivered', failed],
    ]) {
      expect((await team[0].api(`leads/${id}/${action}`, { destination: 'zoho', seen })).error).toMatch(
        /changed to delivered/,
      );
    }
    expect(zoho.received).toHaveLength(2);
    expect(await atOnce('resend', { destination: 'zoho', seen: delivered })).toEqual([200, 409]);
    expect(await atOnce('answered', { answered: true, seen: null })).toEqual([200, 409]);
    expect(await atOnce('outcome', { outcome: 'won', seen: 'open' })).toEqual([200, 409]);
    const claims = team.map((person) =>
      person.api('selection/assign', { owner: person.id, items: [{ id, seen: null }] }),
    );
    expect((await Promise.all(claims)).map(({ done }) => done).sort()).toEqual([0, 1]);
  });

  test('a destination that is down shows from its first failure, through Try now, until a test arrives', async () => {
    const zoho = await startTestZoho();
    zoho.replyAlways({ status: 503 });
    const server = await startTestServer(zoho.env, engine);
    const { id } = await postLead(server.url, demoRequest());
    const state = async () => (await deskApi(server, 'destinations')).states[0];
    await settled(server, id, { state: 'pending', lastError: expect.any(String) });

    expect((await deskApi(server, 'summary')).retrying).toMatchObject([{ destination: 'zoho', count: 1 }]);
    expect(await state()).toMatchObject({ status: 'failing', pending: 1, lastError: { leadId: id } });
    await server.store.db
      .updateTable('deliveries')
      .set({ queued_at: timestamp(-5 * 3_600_000) })
      .execute();
    await deskApi(server, `leads/${id}/resend`, { destination: 'zoho', seen: { state: 'pending' } });
    expect(idsOf(await deskApi(server, 'leads?view=attention'))).toEqual([id]);
    expect((await deskApi(server, `leads/${id}/delivered`, { destination: 'zoho' })).status).toBe(409);
    expect(await deskApi(server, 'destinations/zoho/test', {})).toMatchObject({ arrived: false });

    zoho.replyAlways(undefined);
    expect(await deskApi(server, 'destinations/zoho/test', {})).toMatchObject({ arrived: true });
    await eventually(async () => expect(await state()).toMatchObject({ status: 'ok', pending: 0 }));
    expect(await server.leads()).toHaveLength(1);
  });

  test('search finds what the desk shows, however it is spelt', async () => {
    const server = await startTestServer({}, engine);
    const lead = await postLead(
      server.url,
      demoRequest({ firstName: 'José', email: 'jose@bänk.example', utm_campaign: 'Jan Webinar' }),
    );
    const applied = await postLead(server.url, application(pdf, { leaveEmpty: 'x' }));
    await deskApi(server, `leads/${lead.id}/notes`, { text: 'Budget approved' });
    // Leads stored by an earlier version have no `find_text`.
    await server.store.db.updateTable('leads').set({ find_text: null }).where('id', '=', applied.id).execute();

    for (const [{ id }, texts] of [
      [
        lead,
        [
          lead.id.toUpperCase(),
          'jose',
          'JOSÉ dsouza',
          'D’Souza',
          'jan-webinar',
          'jan_webinar',
          'Jan Webinar',
          'budget',
          '<jose@xn--bnk-qla.example>',
        ],
      ],
      [applied, ['AI/ML Engineer', 'lebenslauf', '05550100123', '+91-55501-00123', 'career application']],
    ]) {
      for (const text of texts) {
        expect(idsOf(await deskApi(server, `leads?${new URLSearchParams({ view: 'search', text })}`)), text).toEqual([
          id,
        ]);
      }
    }
  });

  test('a name is found with its parts joined or apart, and never across two whole words', async () => {
    const server = await startTestServer({}, engine);
    const find = async (text) => idsOf(await deskApi(server, `leads?${new URLSearchParams({ view: 'search', text })}`));
    for (const [lastName, ...texts] of [
      ['Anne Marie Rao', 'Anne-Marie', 'anne.marie'],
      ['K. S. Iyer', 'K.S. Iyer', 'KS Iyer'],
      ['D Costa', "D'Costa", 'dcosta'],
      ['Smith–Jones', 'Smith-Jones', 'smith jones'],
      ['O´Brien', "O'Brien", 'O´Brien', 'obrien'],
      ['Priya Sharma', 'sharma'],
    ]) {
      const { id } = await postLead(server.url, demoRequest({ lastName }));
      for (const text of texts) expect(await find(text), text).toEqual([id]);
    }
    expect(await find('asha')).toEqual([]);
  });

  test('a period given in whole seconds includes its start second and excludes its end second', async () => {
    const server = await startTestServer({}, engine);
    const { id } = await postLead(server.url, demoRequest());
    await server.store.db.updateTable('leads').set({ received_at: '2026-01-15T09:30:00.500Z' }).execute();
    const within = async (bound) => idsOf(await deskApi(server, `leads?view=leads&${bound}=2026-01-15T09:30:00Z`));
    expect([await within('since'), await within('before')]).toEqual([[id], []]);
  });

  test('a person gets exactly their own data, and erasure leaves none of it in notes or the audit trail', async () => {
    const server = await startTestServer({}, engine);
    const email = 'asha@bank.test';
    const { id } = await postLead(server.url, application(pdf, { email: 'Asha@Bank.test', name: 'Asha Rao' }));
    await postLead(server.url, { form: 'subscribe', email });
    await postLead(server.url, demoRequest({ email: `nat${email}`, message: 'Not hers' }));
    await deskApi(server, `leads/${id}/notes`, { text: 'Asha can start in May' });
    const download = (path) => askDesk(server, `/api/${path}`, signedIn(server));
    for (const path of [`leads/${id}/resume`, `export?view=search&format=csv&text=${email}`]) await download(path);

    const files = Object.values(unzipSync((await download(`person?email=${email}`)).bytes))
      .map((bytes) => strFromU8(bytes))
      .join();

    for (const held of ['Asha Rao', 'can start in May', '%PDF', 'threat-alerts', 'policyDate'])
      expect(files).toContain(held);
    expect(files).not.toMatch(/natasha|Not hers/);
    await deskApi(server, 'erase', { email });
    const { rows } = await deskApi(server, 'audit');
    expect(rows.map(({ action }) => action).sort()).toEqual([
      'erased',
      'leads-exported',
      'personal-data-exported',
      'resume-downloaded',
    ]);
    expect(JSON.stringify(rows)).not.toMatch(/asha|lebenslauf/i);
    expect(await server.store.db.selectFrom('notes').selectAll().execute()).toEqual([]);
  });

  test('a correction and its original name each other, and a released lead comes first', async () => {
    const server = await startTestServer({}, engine);
    const held = await postLead(server.url, demoRequest({ leaveEmpty: 'x' }));
    const submissionId = crypto.randomUUID();
    const first = await postLead(server.url, demoRequest({ submissionId }));
    const second = await postLead(server.url, demoRequest({ submissionId }));

    expect((await deskApi(server, `leads/${first.id}`)).correctedBy).toBe(second.id);
    const details = await deskApi(server, `leads/${second.id}`);
    expect([details.corrects, details.correctedBy]).toEqual([first.id, undefined]);

    await deskApi(server, `leads/${held.id}/release`, {});
    expect(idsOf(await deskApi(server, 'leads?view=leads'))[0]).toBe(held.id);
    expect(await deskApi(server, 'selection/discard', { items: [{ id: held.id }] })).toMatchObject({
      done: 0,
      changed: 1,
    });
  });
});
