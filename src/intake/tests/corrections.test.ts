import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { pdf } from '../../../test/support/resumes';
import { allLeads, spoolEmptied, startServerOn, startTestServer } from '../../../test/support/server';
import { shared } from '../../../test/support/shared-documents';
import { onEachDatabase, scratchEnv, scratchFolder, storeAt } from '../../../test/support/stores';
import { application, demoRequest, newLead, postLead, postPlainForm } from '../../../test/support/submissions';
import { crmRecord } from '../../delivery/crm-record';
import { teamMessage } from '../../delivery/mail/team-message';
import { timestamp } from '../../store/schema';

onEachDatabase((engine) => {
  test('each edited retry names the lead that it corrects, for sales too', async () => {
    const server = await startTestServer({}, engine);
    const sent = demoRequest({ submissionId: randomUUID(), corrects: 'typed' });
    const edited = { ...sent, email: 'anil@example.org' };
    const ids = [];
    for (const attempt of [
      sent,
      edited,
      edited,
      { ...edited, topic: '500 alerts' },
      { ...sent, submissionId: '', company: 'R' },
    ])
      ids.push((await postLead(server.url, attempt)).id);

    const leads = await server.leads();
    const leadOf = (wanted) => leads.find(({ id }) => id === wanted);
    expect(leads).toHaveLength(4);
    expect(ids.map((id) => leadOf(id).source.corrects)).toEqual([undefined, ids[0], ids[0], ids[1], undefined]);

    const said = `This replaces lead ${ids[0]}.`;
    const { subject, paragraphs } = teamMessage(leadOf(ids[1]), { fieldMap: {}, link: '' });
    expect(subject).toMatch(/^Correction: /);
    expect(paragraphs.join()).toContain(said);
    expect(crmRecord(leadOf(ids[1]), undefined, { names: {}, description: 'text' }).text).toContain(said);
  });
});

test('a plain form whose page was loaded again is still the same attempt', async () => {
  const server = await startTestServer();
  const sent = demoRequest();
  for (const changes of [{}, {}, { company: 'R' }])
    await postPlainForm(server.url, { ...sent, ...changes, submissionId: randomUUID() });

  const [first, ...later] = (await server.leads()).sort((a, b) => a.receivedAt.localeCompare(b.receivedAt));
  expect(later).toMatchObject([{ fields: { company: 'R' }, source: { corrects: first.id } }]);
});

test('on a page with no id an edited retry is a correction, but a second job and a program’s post are not', async () => {
  const server = await startTestServer();
  const fromPage = (sent) => ({ ...sent, submissionId: '', formRevision: shared.forms[sent.form].revision });
  const [byHand, byProgram] = [fromPage(demoRequest()), demoRequest({ submissionId: '' })];
  const applied = fromPage(application(new File([pdf()], 'cv.pdf')));
  for (const sent of [
    ...[byHand, byProgram].flatMap((first) => [first, { ...first, company: 'R' }]),
    applied,
    { ...applied, position: 'other' },
  ])
    await postPlainForm(server.url, sent);

  const leads = await server.leads();
  expect(leads).toHaveLength(6);
  expect(leads.filter(({ source }) => source.corrects)).toMatchObject([{ fields: { email: byHand.email } }]);
});

test('a post with no id and its retry with one are one lead, and one id can apply for two jobs', async () => {
  const server = await startTestServer();
  const sent = demoRequest();
  await postPlainForm(server.url, { ...sent, submissionId: '' });
  expect((await postLead(server.url, { ...sent, submissionId: randomUUID() })).status).toBe(200);

  const applied = application(new File([pdf()], 'cv.pdf'), { submissionId: randomUUID() });
  for (const each of [applied, { ...applied, position: 'other' }]) await postLead(server.url, each);
  expect((await server.leads()).map(({ source }) => source.corrects)).toEqual([undefined, undefined, undefined]);
});

test('leads leave the spool in order, however long each takes to read', async () => {
  const env = { ...(await scratchEnv()), SPOOL_DIR: scratchFolder() };
  const store = await storeAt(env);
  const submissionId = randomUUID();
  const applyWith = async (bytes, agoMs) => ({
    ...(await newLead(application(new File([pdf(bytes)], 'cv.pdf'), { submissionId }))),
    receivedAt: timestamp(-agoMs),
  });
  const [first, edited] = [await applyWith(4_000_000, 2000), await applyWith(900, 1000)];
  for (const lead of [first, edited]) await store.spool.add(lead);

  await startServerOn(env);
  await spoolEmptied(store);
  const corrected = (await allLeads(store)).map(({ id, source }) => [id, source.corrects]);
  expect(Object.fromEntries(corrected)).toEqual({ [first.id]: undefined, [edited.id]: first.id });
});

test('a lead keeps the consent wording that its page showed', async () => {
  const server = await startTestServer();
  async function consentOf(changes) {
    const { id } = await postLead(server.url, demoRequest(changes));
    const { wording, policyDate, reported } = (await server.leads()).find((lead) => lead.id === id).consent;
    return { wording, policyDate, reported };
  }
  const today = { wording: shared.forms['home-demo'].consentWording, policyDate: shared.vendor.legal.privacyUpdated };

  expect(await consentOf({ consentWording: 'I agreed.', policyDate: '2020-01-31' })).toEqual({
    wording: 'I agreed.',
    policyDate: '2020-01-31',
    reported: true,
  });
  expect(await consentOf({ consentWording: today.wording, policyDate: today.policyDate })).toEqual(today);
  expect(await consentOf({ consentWording: 'a\0', policyDate: 'soon' })).toEqual(today);
});
