import { application, demoRequest, postLead } from '../../test/support/submissions';
import { expectAccessible } from '../support/axe';
import { menuOf, press, rowsOf, signInAs, test } from '../support/desk';
import { expect } from '../support/fixtures';
import { samplePdf } from '../support/forms';

async function setOwner(page, id, owner) {
  const { lead } = await (await page.request.get(`/api/leads/${id}`)).json();
  const items = [{ id, seen: lead.owner?.id ?? null }];
  await expect(await page.request.post('/api/selection/assign', { data: { items, owner } })).toBeOK();
}

test('Sales works through their own leads and then those with no owner', async ({ page, desk }) => {
  const ids = {};
  for (const firstName of ['First', 'Second', 'Third'])
    ids[firstName] = (await postLead(desk.url, demoRequest({ firstName, email: `${firstName}@bank.test` }))).id;
  await postLead(desk.url, application(new File([samplePdf.buffer], samplePdf.name)));
  await signInAs(page, desk, 'sales');
  const { me } = await (await page.request.get('/api/session')).json();
  for (const name of ['Third', 'Second']) await setOwner(page, ids[name], me.id);
  await page.reload();

  await expect(page.getByRole('main').getByRole('heading')).toHaveText([
    'Today',
    'Waiting for you 2 waiting',
    'Leads with no owner 1 waiting',
  ]);
  await expect(rowsOf(page, 'Waiting for you')).toHaveText([/Second/, /Third/]);
  await expectAccessible(page);

  await press(page, 'Mark answered (Second');
  await expect(rowsOf(page, 'Waiting for you')).toHaveText([/Third/]);
  await expect(menuOf(page).getByRole('link', { name: 'Today 1 waiting' })).toBeVisible();
  await rowsOf(page, 'Waiting for you')
    .getByRole('link', { name: /^Third/ })
    .click();
  await page.getByRole('heading', { level: 1, name: 'Third' }).waitFor();
  await press(page, 'Mark answered');
  await expect(menuOf(page).getByRole('link', { name: 'Today', exact: true })).toBeVisible();
  await page.goBack();
  await press(page, 'Mark answered (First');
  await expect(page.getByRole('heading', { name: 'Nothing is waiting for you' })).toBeVisible();
});

test('an admin is led through the set-up, and to what has gone wrong', async ({ page, desk }) => {
  await page.goto(desk.link);
  await expect(page.getByRole('link', { name: 'Open the contact form' })).toBeVisible();
  const steps = rowsOf(page, 'Finish setting up');
  await expect(steps).toContainText([
    'Nobody is an admin',
    'Mail is not connected',
    'Nobody is in sales',
    'Your company',
  ]);
  await steps.getByRole('link', { name: 'Your company' }).click();
  await page.getByRole('link', { name: /Add your booking page/ }).click();
  await expect(page.getByLabel('Booking page')).toBeFocused();

  desk.zoho.replyAlways({ body: { actionsubmit: 'error_msg', message: 'Refused' } });
  await postLead(desk.url, demoRequest());
  await expect.poll(async () => (await desk.leads())[0].deliveries[0].state).toBe('failed');
  await postLead(desk.url, demoRequest({ leaveEmpty: 'x' }));
  await page.goto('/');
  const problems = rowsOf(page, 'Needs attention').getByRole('link');
  await expect(problems).toHaveText(['Zoho CRM is failing', '1 lead needs attention', '1 held as possible spam']);
  await problems.last().click();
  await expect(rowsOf(page, 'Spam')).toHaveCount(1);
});

test('a bookmark of the list at its former address opens the list', async ({ page, desk }) => {
  for (const firstName of ['Asha', 'Ravi']) await postLead(desk.url, demoRequest({ firstName }));
  await page.request.get(desk.link);
  await page.goto('/?q=ravi');
  await expect(page).toHaveURL('/leads?q=ravi');
  await expect(rowsOf(page, 'Leads')).toHaveText([/Ravi/]);
});
