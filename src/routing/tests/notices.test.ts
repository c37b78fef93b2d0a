import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { setClock } from '../../../test/support/clock';
import { deskApi } from '../../../test/support/desk';
import { startHttpService } from '../../../test/support/http-service';
import { allSent, linkIn, startMailingServer } from '../../../test/support/mail';
import { oldStore } from '../../../test/support/old-stores';
import { addColleague, changeRouting, noticesSent, timelineOf } from '../../../test/support/routing';
import { eventually, startServerOn, startTestServer } from '../../../test/support/server';
import { shared } from '../../../test/support/shared-documents';
import { sales, startTestSmtp } from '../../../test/support/smtp-server';
import { onEachDatabase, storeAt } from '../../../test/support/stores';
import { demoRequest, newLead, partnerApplication, postLead } from '../../../test/support/submissions';
import { createIntake } from '../../intake/intake';
import { insertLeads } from '../../leads/queries/insert';
import { loadSettings } from '../../settings/settings';
import { dayMs, timestamp } from '../../store/schema';
import { followUp } from '../follow-up';

const monday = (time: string) => `2027-01-04T${time}+05:30`;
const subjectsTo = (smtp, { email }) => smtp.to(email).map(({ subject }) => subject);

/** Looks for due leads now, as the server does every few seconds, and waits for what that sends. */
async function followUpAt(time, { store, env }) {
  setClock(time);
  await followUp(
    { store, settings: loadSettings(env), connections: { destinations: () => [] } },
    new AbortController().signal,
  );
  await noticesSent(store);
}

async function startTeam(engine) {
  setClock(monday('10:00'));
  const { smtp, server } = await startMailingServer(engine);
  const { store } = server;
  return {
    smtp,
    server,
    store,
    asha: await addColleague(store, 'asha', 'sales'),
    chief: await addColleague(store, 'chief', 'admin'),
  };
}

const manyLeads = (count) => Promise.all(Array.from({ length: count }, () => newLead()));

onEachDatabase((engine) => {
  test('the owner’s mail has the lead as text, and only a press on its page marks it', async () => {
    const { smtp, server, store, asha } = await startTeam(engine);
    const values = { email: 'anil@mailinator.com', company: '<b>Rao</b> =?x?=', phone: '+91 98765 43210' };
    const { id } = await postLead(server.url, partnerApplication(values));
    await noticesSent(store);
    const [mail] = smtp.to(asha.email);
    expect(mail.subject).toBe("Yours to answer: Partner application from Anil D'Souza, <b>Rao</b> = ?x?=");
    expect(mail.replyTo.value[0].address).toBe(values.email);
    expect(mail.text).toContain('anil@mailinator.com (throwaway address)');
    for (const part of [
      '&lt;b&gt;Rao',
      'href="mailto:anil@',
      'href="tel:+919876543210',
      'href="https://wa.me/919876543210',
    ])
      expect(mail.html).toContain(part);

    const link = linkIn(mail, 'answered');
    const answeredBy = async () => (await deskApi(server, `leads/${id}`)).lead.answeredBy;
    expect(await (await fetch(link)).text()).not.toMatch(/anil|rao|asha/i);
    expect((await fetch(link, { method: 'HEAD' })).status).toBe(200);
    const other = await postLead(server.url, demoRequest());
    expect((await fetch(link.replace(id, other.id), { method: 'POST' })).status).toBe(404);
    expect(await answeredBy()).toBe(null);

    await Promise.all([1, 2].map(() => fetch(`${link}).`, { method: 'POST' })));
    expect(await answeredBy()).toBe('asha');
    expect(await timelineOf(store, id)).toEqual(['assigned asha turn', 'told asha', 'answered']);

    setClock(Date.now() + 15 * dayMs);
    expect((await fetch(link)).status).toBe(404);
    setClock(monday('11:00'));
    await deskApi(server, `people/${asha.id}/remove`, {});
    expect((await fetch(link)).status).toBe(404);
  });

  test('the link of a lead that was corrected says so, and its button answers both', async () => {
    const { smtp, server, store, asha } = await startTeam(engine);
    const values = demoRequest({ email: 'anil@bnak.example', submissionId: randomUUID() });
    await postLead(server.url, values);
    await noticesSent(store);
    await postLead(server.url, { ...values, email: 'anil@bank.example' });

    const page = JSON.parse(await (await fetch(linkIn(smtp.to(asha.email)[0], 'answered'))).text());
    expect(page.title).toBe('They have corrected this');
    await fetch(server.url + page.action.url, { method: 'POST' });
    expect((await deskApi(server, 'leads/total?view=leads&answered=yes')).total).toBe(2);
  });

  test('a lead marked as spam is not posted to a chat that was behind, and needs no attention', async () => {
    const posted = [];
    let status = 503;
    const slack = await startHttpService(({ text }) =>
      status === 200 && posted.push(text) ? { body: 'ok' } : { status },
    );
    onTestFinished(slack.stop);
    const server = await startTestServer({ SLACK_WEBHOOK_URL: slack.origin }, engine);
    const { id } = await postLead(server.url, demoRequest({ company: 'Junk' }));
    await eventually(async () => expect((await server.leads())[0].deliveries[0].lastError).toContain('503'));
    await deskApi(server, `leads/${id}/outcome`, { outcome: 'spam', seen: 'open' });
    await server.store.db
      .updateTable('deliveries')
      .set({ queued_at: timestamp(-dayMs) })
      .execute();
    expect((await deskApi(server, 'leads/total?view=attention')).total).toBe(0);

    await allSent(server.store);
    status = 200;
    await postLead(server.url, demoRequest({ company: 'Bank' }));
    await allSent(server.store);
    expect(posted).toEqual([expect.stringContaining('Bank')]);
  });

  test('a flood brings the owner one mail and one reminder, and the admin one escalation', async () => {
    const { smtp, server, store, asha, chief } = await startTeam(engine);
    const intake = createIntake(
      store,
      () => [],
      () => shared,
    );
    await Promise.all((await manyLeads(150)).map(intake));
    await noticesSent(store);
    setClock(monday('10:08'));
    await Promise.all((await manyLeads(150)).map(intake));

    for (const time of [
      monday('10:59'),
      monday('11:01'),
      monday('11:09'),
      '2027-01-05T06:01+05:30',
      '2027-01-05T06:09+05:30',
    ])
      await followUpAt(time, server);
    expect(subjectsTo(smtp, asha)).toEqual([
      ...Array(2).fill('150 leads are yours to answer'),
      '300 leads are still waiting',
    ]);
    expect(subjectsTo(smtp, chief)).toEqual(['300 leads have had no answer in 20 hours']);
  });

  test('after ten mails in ten minutes, an owner’s new leads wait and go together', async () => {
    const { smtp, server, store, asha } = await startTeam(engine);
    const intake = createIntake(
      store,
      () => [],
      () => shared,
    );
    await intake(await newLead());
    await noticesSent(store);
    const sent = await store.db.selectFrom('notices').selectAll().executeTakeFirstOrThrow();
    const earlier = Array.from({ length: 9 }, (_, n) => ({
      ...sent,
      id: `${n}`,
      due_at: `2027-01-04T04:29:0${n}.000Z`,
    }));
    await store.db.insertInto('notices').values(earlier).execute();

    await intake(await newLead());
    const rani = await addColleague(store, 'rani', 'sales');
    await intake(await newLead(demoRequest({ email: 'a@other.example' })));
    await eventually(() => expect(smtp.to(rani.email)).toHaveLength(1));
    await intake(await newLead());
    await followUpAt(monday('10:11'), server);
    expect(subjectsTo(smtp, asha).slice(1)).toEqual(['2 leads are yours to answer']);
  });

  test('what waited through a mail outage goes as one mail, without the leads that were dealt with meanwhile', async () => {
    const { smtp, server, store, asha } = await startTeam(engine);
    // With the clock stopped, no retry is under way when the outage ends.
    setClock(monday('10:00'), { runs: false });
    smtp.rules.recipient = (address) => (address === asha.email ? 451 : undefined);
    const ids = [];
    for (let n = 0; n < 4; n++) ids.push((await postLead(server.url, demoRequest())).id);
    const refused = store.db.selectFrom('notices').select('id').where('attempts', '>', 0).where('claim', 'is', null);
    await eventually(async () => expect(await refused.execute()).toHaveLength(4));
    await deskApi(server, `leads/${ids[0]}/outcome`, { outcome: 'won', seen: 'open' });
    await deskApi(server, `leads/${ids[1]}/outcome`, { outcome: 'spam', seen: 'open' });
    smtp.rules.recipient = undefined;

    await followUpAt(monday('10:30'), server);
    await followUpAt(monday('11:05'), server);
    expect(subjectsTo(smtp, asha)).toEqual(['2 leads are yours to answer', '2 leads are still waiting']);
    expect(server.logLines.join()).not.toContain('@');
  });

  test('a new owner is told once and gets an hour of their own, and an absent one’s reminder goes to the mailbox', async () => {
    const { smtp, server, store, asha, chief } = await startTeam(engine);
    const ids = [(await postLead(server.url, demoRequest())).id, (await postLead(server.url, demoRequest())).id];
    await followUpAt(monday('10:50'), server);
    await deskApi(server, 'selection/assign', { owner: chief.id, items: ids.map((id) => ({ id, seen: asha.id })) });
    await deskApi(server, `people/${chief.id}/availability`, { backOn: '2027-01-08', bookingUrl: null });
    const reminders = () => smtp.received.filter(({ subject }) => subject.includes('still waiting'));

    await followUpAt(monday('11:30'), server);
    expect([subjectsTo(smtp, chief), reminders()]).toEqual([['2 leads are yours to answer'], []]);
    await followUpAt(monday('11:55'), server);
    expect(reminders().map(({ recipients }) => recipients)).toEqual([[sales]]);
    expect(reminders()[0].text).not.toContain('/api/answered');
    expect((await timelineOf(store, ids[0])).slice(2)).toEqual(['assigned chief', 'told chief', 'reminded mailbox']);
  });

  test('an owner’s address that does not exist shows on the timeline, and reminders that were off leave no backlog', async () => {
    const { smtp, server, store, asha, chief } = await startTeam(engine);
    smtp.rules.recipient = (address) => (address === asha.email ? '550 5.1.1 No such user' : undefined);
    await changeRouting(server, { reminds: false });
    const { id } = await postLead(server.url, demoRequest());
    await followUpAt('2027-01-06T12:00+05:30', server);
    await changeRouting(server, { reminds: true });
    await followUpAt('2027-01-06T12:05+05:30', server);
    expect([await timelineOf(store, id), smtp.to(chief.email)]).toEqual([['assigned asha turn', 'not-told asha'], []]);
  });

  test('an upgrade’s old leads, however many, cause one mail', async () => {
    const smtp = await startTestSmtp();
    const env = { ...(await oldStore(engine, 'version-2')), ...smtp.env };
    const store = await storeAt(env);
    await insertLeads(store.db, await manyLeads(600));
    await store.db.updateTable('leads').set({ remind_from: null }).where('form', '=', 'home-demo').execute();
    setClock(Date.now() + 400 * dayMs);
    const server = await startServerOn(env);

    const notices = () =>
      smtp.received.filter(({ subject }) => /no answer in|still waiting|yours to answer/i.test(subject));
    await eventually(() => expect(notices()).not.toEqual([]));
    await noticesSent(store);
    const { total } = await deskApi(server, 'leads/total?view=leads&answered=no');
    expect(total).toBeGreaterThan(600);
    expect(new Set(notices().map(({ subject }) => subject))).toEqual(
      new Set([`${total} leads have had no answer in 20 hours`]),
    );
    const recipients = notices().flatMap((mail) => mail.recipients);
    expect(recipients).toEqual([...new Set(recipients)]);
  });
});
