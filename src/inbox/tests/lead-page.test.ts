import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { askDesk, deskApi, signedIn, signInAs } from '../../../test/support/desk';
import { runCli } from '../../../test/support/processes';
import { startTestServer } from '../../../test/support/server';
import { onEachDatabase } from '../../../test/support/stores';
import { application, demoRequest, newLead, postLead } from '../../../test/support/submissions';
import { recordLeadEvents } from '../../leads/queries/events';
import { insertLeads } from '../../leads/queries/insert';
import { setOutcome } from '../../leads/queries/update';
import { timestamp } from '../../store/schema';

const pdf = new File(['%PDF-1.4\nsample'], 'cv.pdf');
const linesOf = ({ timeline }) => timeline.map(({ by, summary, note }) => [by, note ?? summary]);
const idsOf = (leads) => leads.map(({ id }) => id);

/** Stores a lead as it is, with no owner and no events. */
async function store(server, fields = {}, changes = {}) {
  const lead = { ...(await newLead(demoRequest(fields))), ...changes };
  await insertLeads(server.store.db, [lead]);
  return lead.id;
}

onEachDatabase((engine) => {
  test('a lead has one timeline, in the API, the command line and the person’s data', async () => {
    const server = await startTestServer({}, engine);
    const { db } = server.store;
    const id = await store(server, { email: 'asha@bank.test' }, { held: true, kind: 'registration' });
    const sales = await signInAs(server, ['sales']);
    await deskApi(server, `leads/${id}/release`, {});
    await recordLeadEvents(db, { via: 'site' }, [
      { leadId: id, action: 'assigned', userId: sales.id, detail: 'turn' },
      { leadId: id, action: 'reminded', userId: sales.id },
      { leadId: id, action: 'escalated', detail: 'mailbox' },
    ]);
    await sales.api(`leads/${id}/answered`, { answered: true });
    await sales.api(`leads/${id}/notes`, { text: 'Wrong number' });
    await sales.api(`leads/${id}/answered`, { answered: false });
    await setOutcome(db, { via: 'crm' }, id, 'open', 'won');

    const lines = [
      [null, 'Received, and held as possible spam'],
      ['Shared token', 'Released'],
      ['The site', 'Assigned to sales, whose turn it was'],
      ['The site', 'Reminded sales'],
      ['The site', 'Escalated to the team’s mailbox'],
      ['sales', 'Marked as answered'],
      ['sales', 'Wrong number'],
      ['sales', 'Marked as new'],
      ['The CRM', 'Outcome set to won'],
    ];
    expect(linesOf(await sales.api(`leads/${id}`))).toEqual(lines);
    const zip = unzipSync((await askDesk(server, '/api/person?email=asha@bank.test', signedIn(server))).bytes);
    expect(linesOf(JSON.parse(strFromU8(zip['leads.json']))[0])).toEqual(lines);
    expect((await runCli(['leads', 'show', id], server.env)).stdout).toMatch(/sales +Note: Wrong number\n.*new\n.*won/);
    const marketer = await signInAs(server, ['marketer']);
    expect(await marketer.api(`leads/${id}`)).toMatchObject({ status: 200, timeline: [] });
  });

  test('leads of earlier releases show their answer and release, and an outcome as an answer', async () => {
    const server = await startTestServer({}, engine);
    const sales = await signInAs(server, ['sales']);
    const [answered, won, waiting] = [await store(server), await store(server), await store(server)];
    const set = (id, row) => server.store.db.updateTable('leads').set(row).where('id', '=', id).execute();
    await set(answered, { released_at: timestamp(1000), answered_at: timestamp(2000), answered_by: sales.id });
    await set(won, { outcome: 'won' });
    const signUp = await postLead(server.url, { form: 'subscribe', email: 'asha@example.com' });

    expect(linesOf(await sales.api(`leads/${answered}`)).slice(1)).toEqual([
      [null, 'Released'],
      ['sales', 'Marked as answered'],
    ]);
    expect(await sales.api(`leads/${won}/answered`, { answered: false })).toMatchObject({ status: 409 });
    expect(idsOf((await deskApi(server, 'leads?view=search&answered=no')).rows)).toEqual([waiting]);
    const { stdout } = await runCli(['leads', 'list', '--state', 'unanswered'], server.env);
    expect([answered, won, waiting, signUp.id].filter((id) => stdout.includes(id))).toEqual([waiting]);
  });

  test('colleagues share a company’s domain, count once, and are only those whom the role may see', async () => {
    const server = await startTestServer({}, engine);
    const sales = await signInAs(server, ['sales']);
    const asha = await store(server, { email: 'asha@bank.test' });
    await store(server, { email: 'Asha@Bank.test' });
    await store(server, { email: 'ravi@bank.test' }, { receivedAt: timestamp(-60_000) });
    const ravi = await store(server, { email: 'ravi@BANK.test' });
    await store(server, { email: 'forged@bank.test' }, { held: true });
    const applied = await postLead(server.url, application(pdf, { email: 'leaving@bank.test' }));
    const student = await store(server, { email: 'one@gmail.com' });
    await store(server, { email: 'other@gmail.com' });
    const throwaway = await store(server, { email: 'x@mailinator.com' });

    expect(idsOf((await sales.api(`leads/${asha}`)).colleagues)).toEqual([ravi]);
    expect(idsOf((await deskApi(server, `leads/${asha}`)).colleagues).sort()).toEqual([applied.id, ravi].sort());
    const { rows } = await sales.api('leads?view=leads');
    expect([asha, student, throwaway].map((id) => rows.find((row) => row.id === id))).toMatchObject([
      { mailDomain: 'bank.test', mailbox: 'company', colleagueCount: 1 },
      { mailDomain: 'gmail.com', mailbox: 'free', colleagueCount: 0 },
      { mailbox: 'throwaway', colleagueCount: 0 },
    ]);
  });

  test('a request is found by its plain words, and exported under its specified type', async () => {
    const server = await startTestServer({}, engine);
    const id = await store(server, {}, { formType: 'SMB Solution' });
    await store(server);

    expect(idsOf((await deskApi(server, 'leads?view=leads&text=small+business')).rows)).toEqual([id]);
    const { text } = await askDesk(server, '/api/export?view=leads&format=csv', signedIn(server));
    expect(text).toContain('SMB Solution');
    const names = (await deskApi(server, 'session')).labels.forms.map(({ label }) => label);
    expect(names).toContain('Demo request (Tour)');
    expect(new Set(names).size).toBe(names.length);
  });
});
