import { join } from 'node:path';
import { expect, test } from 'vitest';
import { signInAs } from '../../../test/support/desk';
import { allSent, startMailingServer } from '../../../test/support/mail';
import { pdf } from '../../../test/support/resumes';
import { eventually, skipWaits, startTestServer } from '../../../test/support/server';
import { shared } from '../../../test/support/shared-documents';
import { careers, sales, startTestSmtp } from '../../../test/support/smtp-server';
import { onEachDatabase, scratchFolder } from '../../../test/support/stores';
import { application, demoRequest, postLead } from '../../../test/support/submissions';
import { backUp } from '../../backup/backup';
import { restore } from '../../backup/restore';
import { purgeExpired } from '../../privacy/retention';
import { removePerson } from '../../team/people';
import { commandLine } from '../../team/queries/audit';
import { mailsPerDay } from '../queries/visitor-mail';
import { resendLeads, undelivered } from '../resend';

const SITE_URL = 'https://www.vendor.example';

onEachDatabase((engine) => {
  test('sales gets the lead, and the visitor gets the data sheet and none of their text', async () => {
    const { smtp, server } = await startMailingServer(engine, { SITE_URL });
    const message = 'We have <500 "critical" hosts 🙏🏽\n.\nSecond line';
    const sent = demoRequest({ form: 'datasheet', message, page: '/typed-page', utm_campaign: 'diwali' });

    const { id } = await postLead(server.url, sent);
    await allSent(server.store);

    const [[toSales], [toVisitor]] = [smtp.to(sales), smtp.to(sent.email)];
    expect(smtp.received).toHaveLength(2);
    expect(toSales).toMatchObject({ subject: "Data Sheet Request - Guide: Anil D'Souza, Rao & Sons", html: false });
    expect(toSales.replyTo.value).toEqual([{ name: "Anil D'Souza", address: sent.email }]);
    for (const part of [id, message, 'Page: /typed-page', 'utm_campaign: diwali']) expect(toSales.text).toContain(part);
    const inIndia = new Date(Date.parse((await server.leads())[0].receivedAt) + 330 * 60_000).toISOString();
    expect(toSales.text).toContain(`Received: ${inIndia.slice(0, 10)} ${inIndia.slice(11, 16)} (Asia/Kolkata)`);
    expect(toVisitor.text).toContain(SITE_URL + shared.forms.datasheet.resource.href);
    expect(toVisitor.raw).not.toMatch(/Souza|Rao &|critical|typed-page|diwali/);
    expect((await server.leads())[0].deliveries).toMatchObject([{ destination: 'email', state: 'delivered' }]);
    expect(server.logLines.join('')).not.toMatch(/anil|souza/i);
  });

  test('an application goes to careers alone, with its resume', async () => {
    const { smtp, server } = await startMailingServer(engine);
    const content = Buffer.concat([Buffer.from('%PDF-1.7\n'), Buffer.from([0, 255, 13, 10, 46, 13, 10])]);

    await postLead(server.url, application(new File([content], 'கவிதா résumé.pdf')));
    await allSent(server.store);

    expect(smtp.received.flatMap((mail) => mail.recipients).sort()).toEqual([careers, 'kavitha@example.com']);
    expect(smtp.to(careers)[0].attachments).toMatchObject([{ filename: 'கவிதா résumé.pdf', content }]);
    expect(smtp.to('kavitha@example.com')[0].attachments).toEqual([]);
  });

  test('with no CAREERS_EMAIL a resume goes to the recruiters, else to the careers address, and never to sales', async () => {
    const { smtp, server } = await startMailingServer(engine, { CAREERS_EMAIL: '' });
    async function recipientsOf(email) {
      await postLead(server.url, application(new File([pdf()], 'cv.pdf'), { email }));
      await allSent(server.store);
      return smtp.received.findLast(({ attachments }) => attachments.length).recipients;
    }
    await signInAs(server, ['sales']);
    expect(await recipientsOf('first@example.com')).toEqual([shared.vendor.email.careers]);
    // That address is still the sample, so the desk has the only copy.
    expect(await purgeExpired(server.store, { retentionDays: -1 })).toBe(0);

    const recruiters = [await signInAs(server, ['recruiter']), await signInAs(server, ['recruiter', 'sales'], 'two')];
    expect(await recipientsOf('second@example.com')).toEqual(recruiters.map(({ email }) => email));
    await removePerson(server.store, commandLine, recruiters[0].id);
    expect(await recipientsOf('third@example.com')).toEqual([recruiters[1].email]);
    expect(smtp.to(sales)).toEqual([]);
  });

  test('where the careers address is that of sales, an application waits for a recruiter', async () => {
    const mailbox = shared.vendor.email.careers;
    const { smtp, server } = await startMailingServer(engine, {
      CAREERS_EMAIL: '',
      SALES_EMAIL: mailbox.toUpperCase(),
    });
    await postLead(server.url, application(new File([pdf()], 'cv.pdf')));
    await eventually(async () =>
      expect((await server.leads())[0].deliveries[0].lastError).toContain('Add a recruiter'),
    );

    const { email } = await signInAs(server, ['recruiter']);
    await skipWaits(server.store);
    await allSent(server.store);
    expect(smtp.received.flatMap(({ recipients }) => recipients).sort()).toEqual(['kavitha@example.com', email]);
  });

  test('an international domain travels as Punycode, and typed text adds no header or recipient', async () => {
    const { smtp, server } = await startMailingServer(engine);
    const typed = { firstName: 'A\r\nBcc: x@example.org', lastName: '" <y@example.org>,', company: '=?utf-8?q?Boss?=' };

    await postLead(server.url, demoRequest({ ...typed, email: "d'souza@उदाहरण.भारत" }));
    await allSent(server.store);

    expect(smtp.received.flatMap((mail) => mail.recipients).sort()).toEqual(["d'souza@उदाहरण.भारत", sales]);
    const [mail] = smtp.to(sales);
    expect(mail.headers.has('bcc')).toBe(false);
    expect(mail.replyTo.value).toHaveLength(1);
    expect(mail.raw).toContain("<d'souza@xn--p1b6ci4b4b3a.xn--h2brj9c>");
    expect(mail.subject).toContain('utf-8?q?Boss');
  });

  test('a refused visitor address neither fails nor repeats the mail to sales', async () => {
    const { smtp, server } = await startMailingServer(engine);
    smtp.rules.recipient = (address) => (address === sales ? undefined : 550);

    await postLead(server.url, demoRequest());
    await allSent(server.store);

    expect(smtp.received).toHaveLength(1);
    expect((await server.leads())[0].deliveries).toMatchObject([{ state: 'delivered', attempts: 1 }]);
  });

  test('a deferred acknowledgement outlives a restart, on its own', async () => {
    const { smtp, server } = await startMailingServer(engine);
    const sent = demoRequest();
    smtp.rules.recipient = (address) => (address === sent.email ? 450 : undefined);
    await postLead(server.url, sent);
    await eventually(() => expect(server.logLines.join('')).toMatch(/acknowledgement.*delivery pending/));
    await server.close();

    smtp.rules.recipient = undefined;
    await skipWaits(server.store);
    await allSent((await startTestServer(server.env)).store);

    expect([smtp.to(sales).length, smtp.to(sent.email).length]).toEqual([1, 1]);
  });

  test('one mailbox gets a few mails a day, however it is spelled and on however many instances', async () => {
    const { smtp, server } = await startMailingServer(engine);
    const urls = [server.url, (await startTestServer(server.env)).url];
    const spellings = ['asha@gmail.com', 'ASHA@Gmail.com', 'asha+1@gmail.com', 'a.sha@googlemail.com'];
    const post = (n) => postLead(urls[n % 2], demoRequest({ email: spellings[n % 4], message: `Number ${n}` }));

    await Promise.all(Array.from({ length: 8 }, (_, n) => post(n)));
    await allSent(server.store);
    expect([smtp.to(sales).length, smtp.received.length]).toEqual([8, 8 + mailsPerDay]);

    const yesterday = new Date(Date.now() - 25 * 3_600_000).toISOString();
    await server.store.db.updateTable('visitor_mail').set({ queued_at: yesterday }).execute();
    await post(8);
    await allSent(server.store);
    expect(smtp.received).toHaveLength(10 + mailsPerDay);
  });

  test('sending an old lead to newly configured mail does not write to its visitor', async () => {
    const before = await startTestServer({}, engine);
    await postLead(before.url, demoRequest());
    await before.close();
    const smtp = await startTestSmtp();
    const after = await startTestServer({ ...before.env, ...smtp.env });

    await resendLeads(after.store, [{ name: 'email' }], { by: { via: 'command' }, filter: {}, statuses: undelivered });
    await allSent(after.store);

    expect(smtp.received).toMatchObject([{ recipients: [sales] }]);
  });

  test('a restore writes to no visitor', async () => {
    const { smtp: down, server: old } = await startMailingServer('sqlite');
    await down.stop();
    const sent = demoRequest();
    await postLead(old.url, sent);
    const file = join(scratchFolder(), 'backup.db');
    await backUp({ dataDir: old.env.DATA_DIR }, file);

    const { smtp, server } = await startMailingServer(engine);
    await restore(server.store, file);
    await allSent(server.store);

    expect(await server.leads()).toHaveLength(1);
    expect(smtp.to(sent.email)).toEqual([]);
  });
});
