import { expect, onTestFinished, test } from 'vitest';
import { setClock } from './support/clock';
import { deskApi } from './support/desk';
import { startHttpService } from './support/http-service';
import { allSent } from './support/mail';
import { addColleague, noticesSent, timelineOf } from './support/routing';
import { eventually, startServerOn, startTestServer } from './support/server';
import { sales, startTestSmtp } from './support/smtp-server';
import { onEachDatabase } from './support/stores';
import { demoRequest, postLead } from './support/submissions';
import { startZohoApi } from './support/zoho-api';

const [monday, tuesday] = ['04', '05'].map((day) => (time: string) => `2027-01-${day}T${time}+05:30`);

onEachDatabase((engine) => {
  test('on two instances, a night’s lead goes through reminder and escalation to a win in Zoho, with each mail once', async () => {
    setClock(monday('23:30'));
    const [smtp, zoho, chat] = [await startTestSmtp(), await startZohoApi(), []];
    const slack = await startHttpService(({ text }) => ({ body: chat.push(text) && 'ok' }));
    onTestFinished(slack.stop);
    const one = await startTestServer({ ...smtp.env, ...zoho.env, SLACK_WEBHOOK_URL: `${slack.origin}/hook` }, engine);
    const [two, { store }] = [await startServerOn(one.env), one];
    const [asha, bala] = [await addColleague(store, 'asha', 'sales'), await addColleague(store, 'bala', 'sales')];
    const chief = await addColleague(store, 'chief', 'admin');
    await deskApi(two, `people/${asha.id}/availability`, { backOn: null, bookingUrl: 'https://calendar.example/asha' });
    const subjectsTo = ({ email }) => smtp.to(email).map(({ subject }) => subject);
    const overdue = async () => (await deskApi(two, 'leads?view=attention')).rows.map(({ id }) => id);

    const bank = await postLead(
      one.url,
      demoRequest({ email: 'ciso@bank.example', company: 'Bank', utm_campaign: 'rfp' }),
    );
    const shop = await postLead(two.url, demoRequest({ email: 'it@shop.example', company: 'Shop' }));
    await Promise.all([allSent(store), noticesSent(store)]);
    expect(bank.bookingUrl).toBe('https://calendar.example/asha');
    expect(smtp.to('ciso@bank.example')[0].text).toContain(bank.bookingUrl);
    expect(chat.find((text) => text.includes('Company: Bank'))).toContain('Owner: asha');

    // Bala works only in Zoho, and has done so just before the hour is up.
    setClock(tuesday('09:50'));
    zoho.setStatus(zoho.recordOf(shop.id), 'Contacted');
    setClock(tuesday('10:00'));
    await eventually(() => expect(subjectsTo(asha)).toHaveLength(2));
    expect(smtp.to(asha.email)[1].date >= new Date(tuesday('10:00'))).toBe(true);
    await noticesSent(store);
    expect([await overdue(), subjectsTo(chief)]).toEqual([[], []]);

    setClock(tuesday('19:31'));
    await eventually(() => expect(subjectsTo(chief)).toHaveLength(1));
    await noticesSent(store);
    expect(await overdue()).toEqual([bank.id]);

    setClock('2027-01-12T12:00+05:30');
    zoho.win(zoho.recordOf(bank.id));
    setClock('2027-01-13T12:00+05:30');
    await eventually(async () => expect((await deskApi(one, `leads/${bank.id}`)).lead.outcome).toBe('won'));
    expect(await overdue()).toEqual([]);
    const { campaigns } = await deskApi(two, 'overview?from=2027-01-01&to=2027-01-13');
    expect(campaigns.find(({ key }) => key === 'rfp')).toMatchObject({ leads: 1, won: 1 });

    await Promise.all([one.close(), two.close()]);
    const about = (company: string) => `Demo request from Anil D'Souza, ${company}`;
    expect([asha, bala, chief].map(subjectsTo)).toEqual([
      [`Yours to answer: ${about('Bank')}`, `Still waiting: ${about('Bank')}`],
      [`Yours to answer: ${about('Shop')}`],
      [`No answer in 20 hours: ${about('Bank')}`],
    ]);
    // Each buyer's acknowledgement and each lead's copy for the team make up the rest.
    expect([smtp.to(sales).length, smtp.received.length, chat.length]).toEqual([2, 8, 3]);
    expect(chat[2]).toMatch(/No answer in 20 hours: 1 lead.*Bank\. Owner: asha/);
    expect((await timelineOf(store, bank.id)).sort()).toEqual(
      [
        'assigned asha turn',
        'told asha',
        'reminded asha',
        'escalated chief',
        'escalated slack',
        'answered',
        'outcome won',
      ].sort(),
    );
  });
});
