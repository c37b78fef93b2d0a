import { buffer, text } from 'node:stream/consumers';
import { test as base, expect } from '@playwright/test';
import { freePorts } from '../../test/support/free-ports';
import { cluster, createDatabase } from '../../test/support/scratch-database';
import { shared } from '../../test/support/shared-documents';
import { application, demoRequest, postLead } from '../../test/support/submissions';
import { readWorkbook } from '../../test/support/workbook';
import { startZoho } from '../../test/support/zoho-server';
import { expectAccessible } from '../support/axe';
import { startCompany } from '../support/company';
import { addPerson, download, menuOf, openScreen, press, rowsOf } from '../support/desk';
import { samplePdf } from '../support/forms';
import { runSite } from '../support/running-site';

const { id: _id, revision: _revision, ...enquiry } = shared.forms.enquiry;
const seat = { name: 'seat', type: 'choice', label: 'Where you sit', options: [{ label: 'Front row', value: 'f' }] };
const webinar = { ...enquiry, kind: 'registration', formType: 'Webinar', fields: [...enquiry.fields, seat] };

const test = base.extend({
  engine: ['sqlite', { option: true }],
  async team({ engine, browser }, use) {
    const [port] = await freePorts(1);
    // A passkey needs a host name.
    const origin = `http://localhost:${port}`;
    const [zoho, company] = [await startZoho(), await startCompany(origin)];
    const database = engine === 'postgres' ? await createDatabase() : undefined;
    const settings = { DESK_PORT: port, DESK_URL: origin, DESK_TOKEN: 'off', DATABASE_URL: database?.url };
    const site = await runSite({ ...zoho.env, ...company.env, ...settings }, { 'forms/webinar.yaml': webinar });
    const contexts = [];
    const errors = [];
    async function newPage() {
      const context = await browser.newContext({ baseURL: origin });
      context.on('weberror', (error) => errors.push(error.error()));
      contexts.push(context);
      return context.newPage();
    }
    await use({ site, zoho, newPage });
    for (const context of contexts) await context.close();
    await site.stop();
    await Promise.all([zoho.stop(), company.stop(), database?.drop()]);
    expect(errors).toEqual([]);
  },
});

const signedInAs = (page, name) => expect(page.getByRole('link', { name: `Your account: ${name}` })).toBeVisible();

async function byLink(page, link) {
  await page.goto(link);
  await press(page, 'Sign in');
}

async function byCompany(page, email) {
  await press(page, 'Use your company account');
  await page.getByLabel('Company address').fill(email);
  await page.keyboard.press('Enter');
}

async function invite(admin, name, role) {
  await press(admin, 'Add a person');
  await admin.getByLabel('Work email').fill(`${name}@team.example.com`);
  await admin.getByRole('checkbox', { name: RegExp(`^${role}`) }).check();
  await admin.getByRole('button', { name: 'Add', exact: true }).click();
  const link = await admin.getByRole('textbox', { name: 'Link' }).inputValue();
  await press(admin, 'Done');
  return link;
}

for (const engine of ['sqlite', 'postgres']) {
  test.describe(`on ${engine}`, () => {
    test.use({ engine });
    test.skip(engine === 'postgres' && !cluster, 'source .ci/postgres to run');

    test('each role does its day', async ({ team: { site, zoho, newPage } }) => {
      const [admin, sales, recruiter, marketer] = await Promise.all([1, 2, 3, 4].map(newPage));
      const links = {};
      const campaign = { utm_campaign: 'Jan-Webinar', email: 'asha@bank.test', firstName: 'Asha' };
      const { id } = await postLead(site.url, demoRequest(campaign));
      await postLead(site.url, demoRequest({ ...campaign, form: 'webinar', seat: 'f', message: 'Hello' }));
      await postLead(site.url, application(new File([samplePdf.buffer], samplePdf.name), campaign));
      await postLead(site.url, { form: 'subscribe', email: campaign.email });
      for (const firstName of ['Real', 'Junk']) await postLead(site.url, demoRequest({ firstName, leaveEmpty: 'x' }));

      await test.step('the admin signs in by link and adds the team', async () => {
        await byLink(admin, await addPerson(site, 'admin'));
        await openScreen(admin, 'People');
        for (const role of ['Sales', 'Recruiter', 'Marketer'])
          links[role] = await invite(admin, role.toLowerCase(), role);
        await press(admin, 'Remove (admin@');
        await press(admin, 'Remove them');
        await expect(admin.getByRole('dialog')).toContainText('is the last admin');
        await expectAccessible(admin);
        await press(admin, 'Keep');
      });

      await test.step('sales adds a passkey, signs in with it, and wins a lead', async () => {
        const devTools = await sales.context().newCDPSession(sales);
        await devTools.send('WebAuthn.enable');
        await devTools.send('WebAuthn.addVirtualAuthenticator', {
          options: {
            protocol: 'ctap2',
            transport: 'internal',
            hasResidentKey: true,
            hasUserVerification: true,
            isUserVerified: true,
          },
        });
        await byLink(sales, links.Sales);
        await sales.getByRole('link', { name: /^Your account/ }).click();
        await press(sales, 'Add a passkey');
        await expect(rowsOf(sales, 'Passkeys')).toHaveCount(1);
        await expectAccessible(sales);
        await sales.getByRole('button', { name: 'Sign out', exact: true }).click();
        await sales.waitForURL('/sign-in');

        await sales.goto(`/leads/${id}`);
        await press(sales, 'Use a passkey');
        await sales.getByLabel('Owner').selectOption({ label: 'sales' });
        await sales.getByLabel('Outcome').selectOption('won');
        await sales.getByLabel('New note').fill('Budget approved');
        await press(sales, 'Add note');
        await expect(sales.getByRole('main')).toContainText(/Answered.*set to wonsales.*Budget approvedsales/);
        await expect(sales.getByRole('main')).not.toContainText('Job application');
        await expectAccessible(sales);
        await openScreen(sales, 'Mine');
        await expect(rowsOf(sales, 'Mine')).toHaveText([/Asha.*Won/]);

        await openScreen(sales, 'Spam');
        await sales.getByLabel('Select Real').check();
        await press(sales, 'Release 1');
        await expect(rowsOf(sales, 'Spam')).toHaveCount(1);
        await sales.getByLabel('Select this page').check();
        await expectAccessible(sales);
        await press(sales, 'Discard 1');
        await press(sales, 'Discard for good');
        await sales.getByText('Nothing is held').waitFor();

        await openScreen(sales, 'Registrations');
        await rowsOf(sales, 'Registrations').waitFor();
        expect(readWorkbook(await buffer(await download(sales, 'Excel')))).toMatchObject([{ seat: 'Front row' }]);
        await expect(menuOf(sales)).not.toContainText(/Reports|Team/);
      });

      await test.step('the recruiter signs in at the company, where a stranger cannot', async () => {
        await recruiter.goto('/applications');
        await byCompany(recruiter, 'stranger@team.example.com');
        await expect(recruiter.getByRole('alert')).toContainText('has not been added');
        await expectAccessible(recruiter);
        await recruiter.context().clearCookies();
        await byCompany(recruiter, 'Recruiter@Team.example.com');
        await signedInAs(recruiter, 'recruiter');
        await expect(rowsOf(recruiter, 'Applications with no owner')).toHaveCount(1);

        await press(recruiter, 'Find a person');
        await recruiter.keyboard.type(campaign.email);
        await recruiter.keyboard.press('Enter');
        await expect(recruiter.getByRole('main')).toContainText('AI/ML Engineer');
        expect(await text(await download(recruiter, samplePdf.name))).toBe(String(samplePdf.buffer));
        await recruiter.goto(`/leads/${id}`);
        await expect(recruiter.getByRole('alert')).toContainText('There is no such lead');
      });

      await test.step('the marketer makes a link, reads the report, and unsubscribes someone', async () => {
        await byLink(marketer, links.Marketer);
        await openScreen(marketer, 'Campaign links');
        await marketer.getByLabel('Campaign', { exact: true }).fill('Jan Webinar');
        await marketer.getByLabel('Source').fill('LinkedIn');
        await press(marketer, 'Make the link');
        const link = await rowsOf(marketer, 'Campaign links').getByText(site.url).textContent();
        await expectAccessible(marketer);
        const visitor = await newPage();
        await Promise.all([visitor.waitForResponse('**/api/views'), visitor.goto(link)]);
        const counted = async () => (await (await marketer.request.get('/api/overview?days=2')).json()).sources;
        await expect.poll(counted).toContainEqual(expect.objectContaining({ key: 'linkedin', views: 1 }));

        await openScreen(marketer, 'Overview');
        const row = marketer.getByRole('row', { name: /^jan-webinar/ });
        await expect(row.getByRole('cell')).toHaveText(['1', '2', '1', '1', '200.0%']);
        await row.getByRole('link').click();
        await marketer.getByLabel('Counted as leads').selectOption('registration');
        await press(marketer, 'Leads 1');
        await expectAccessible(marketer);
        expect(await text(await download(marketer, 'CSV'))).toContain('campaign,jan-webinar,1,1,0,0');

        await openScreen(marketer, 'Registrations');
        await rowsOf(marketer, 'Registrations').getByRole('link').click();
        await expect(marketer.getByRole('main')).toContainText('Where you sitFront row');
        await expect(marketer.getByRole('main').getByRole('button')).toHaveCount(0);
        await openScreen(marketer, 'Subscribers');
        await press(marketer, 'Unsubscribe asha');
        await press(marketer, 'Unsubscribe them');
        await expect(rowsOf(marketer, 'Subscribers')).toContainText(['Unsubscribed']);
        await marketer.goto('/held');
        await marketer.getByText('Your role does not open this page').waitFor();
      });

      await test.step('the marketer signs out everywhere, and the admin unlinks the recruiter', async () => {
        await marketer.getByRole('link', { name: /^Your account/ }).click();
        await press(marketer, 'Sign out everywhere');
        await expect(marketer.getByRole('dialog')).toContainText('this one included');
        await expectAccessible(marketer);
        await press(marketer, 'End them all');
        await marketer.waitForURL('/sign-in');

        await admin.reload();
        await press(admin, 'Unlink (recruiter@');
        await press(admin, 'Unlink it');
        await expect(rowsOf(admin, 'People').filter({ hasText: 'Company account linked' })).toHaveCount(0);
        await recruiter.context().clearCookies({ name: /^_/ });
        await recruiter.goto('/');
        await byCompany(recruiter, 'recruiter@team.example.com');
        await signedInAs(recruiter, 'recruiter');
      });

      await test.step('the admin tests the CRM, erases a person, removes a colleague and reads the trail', async () => {
        await openScreen(admin, 'Connections');
        await press(admin, 'Send a test to Zoho CRM');
        await expect(admin.getByRole('region', { name: 'Zoho CRM' })).toContainText('Test: delivered');
        expect(zoho.received.at(-1).fields['First Name']).toBe('TEST');
        await expectAccessible(admin);

        await openScreen(admin, 'Personal data');
        await admin.getByLabel('Their whole address').fill('ASHA@bank.test');
        await press(admin, 'Look up');
        expect(await text(await download(admin, 'Download their data'))).toContain('resumes/');
        await press(admin, 'Erase this person');
        await press(admin, 'Erase for good');
        await press(admin, 'Done');

        await openScreen(admin, 'People');
        await press(admin, 'Remove (sales@');
        await press(admin, 'Remove them');
        await expect(rowsOf(admin, 'People')).toHaveCount(3);
        await openScreen(sales, 'Leads');
        await press(sales, 'Use a passkey');
        await expect(sales.getByRole('alert')).toContainText('does not know that passkey');
        await recruiter.goto('/');
        await signedInAs(recruiter, 'recruiter');

        await openScreen(admin, 'Audit trail');
        const trail = admin.getByRole('list', { name: 'Audit trail' });
        for (const event of [
          'sales@team.example.comSigned in by passkey',
          'recruiter@team.example.comSigned in by company sign-in',
          'recruiter@team.example.comDownloaded a resume',
          'sales@team.example.comExported leads',
          'admin@team.example.comErased a person',
          'admin@team.example.comRemoved a person',
        ]) {
          await expect(trail).toContainText(event);
        }
        await expect(trail).not.toContainText(/asha/i);
        await expectAccessible(admin);
      });
    });
  });
}
