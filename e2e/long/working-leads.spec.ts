import { demoRequest, partnerApplication, postLead } from '../../test/support/submissions';
import { expectAccessible } from '../support/axe';
import { press, rowsOf, signInAs, test } from '../support/desk';
import { expect, phone } from '../support/fixtures';
import { hold } from '../support/forms';

const leadRows = (page) => page.getByRole('listitem').filter({ has: page.getByRole('checkbox') });
const postMany = (desk, count, changes) =>
  Promise.all(Array.from({ length: count }, () => postLead(desk.url, demoRequest(changes))));

test('a buyer looks unlike a student, and is answered from a phone', async ({ page, desk }) => {
  await postLead(desk.url, demoRequest({ firstName: 'Student', email: 'student@gmail.com' }));
  await postLead(desk.url, demoRequest({ firstName: 'Ravi', email: 'ravi@bank.test' }));
  const source = { landingPage: '/blogs/audit', topic: 'ROI: 900 alerts a day' };
  const buyer = { firstName: 'Asha', email: 'asha@bank.test', phone: '098765 43210', country: 'India' };
  await postLead(desk.url, partnerApplication({ ...buyer, ...source }));
  await page.setViewportSize(phone);
  await signInAs(page, desk, 'sales');

  await page.goto('/search');
  const rows = leadRows(page);
  await expect(rows).toHaveText([
    /bank\.test\s*Partner application.*098765 43210 · ROI: 900 alerts a day · First page: \/blogs\/audit.*1 colleague/,
    /Ravi/,
    /gmail\.com Free address\s*Demo request/,
  ]);
  await expectAccessible(page);
  await rows.first().getByRole('link').click();
  await expect(rowsOf(page, 'Colleagues')).toHaveText([/^Ravi/]);
  for (const [name, href] of [
    ['Reply by mail', /^mailto:asha@bank\.test\?/],
    ['Call', 'tel:+919876543210'],
    ['WhatsApp', 'https://wa.me/919876543210'],
  ]) {
    await expect(page.getByRole('link', { name, exact: true })).toHaveAttribute('href', href);
    await expect(page.getByRole('link', { name, exact: true })).toBeInViewport();
  }
  await press(page, 'Mark answered');
  await expect(rowsOf(page, 'Timeline').last()).toHaveText(/^Marked as answeredsales/);
  await expectAccessible(page);
});

test('all that match are selected across pages, and a later lead is not', async ({ page, desk }) => {
  await postMany(desk, 60, { leaveEmpty: 'x' });
  await signInAs(page, desk, 'sales');
  await page.goto('/held');
  const bar = page.getByRole('region', { name: 'Selected' });

  await press(page, 'Select all that match');
  await expect(bar).toContainText('60 selected');
  await page.getByLabel('Search', { exact: true }).fill('anil');
  await expect(bar).toHaveCount(0);
  await press(page, 'Select all that match');
  await page.getByRole('link', { name: 'Older' }).click();
  await expect(page.getByRole('link', { name: 'Newer' })).toBeVisible();
  await leadRows(page).first().getByRole('checkbox').uncheck();
  await postLead(desk.url, demoRequest({ lastName: 'Later', leaveEmpty: 'x' }));
  await press(page, 'Discard 59');
  await expect(page.getByRole('dialog')).toContainText('Discard 59 as spam?');
  await expectAccessible(page);
  await press(page, 'Discard for good');

  await expect(bar).toHaveCount(0);
  expect((await desk.leads()).map(({ fields }) => fields.lastName)).toEqual(["D'Souza", 'Later']);
});

test('junk that was not held is marked as spam, and then discarded', async ({ page, desk }) => {
  await postMany(desk, 27, { company: 'Casino' });
  await postLead(desk.url, demoRequest());
  await signInAs(page, desk, 'sales');
  await page.goto('/search?q=casino');

  for (const [action, confirm] of [
    ['Mark 27 as spam', 'Mark them'],
    ['Discard 27', 'Discard for good'],
  ]) {
    await press(page, 'Select all that match');
    await press(page, action);
    await press(page, confirm);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  expect(await desk.leads()).toHaveLength(1);
});

test('an unsent note survives a reload, and is not left for anyone else', async ({ page, desk, allowError }) => {
  allowError(/401/);
  const { id } = await postLead(desk.url, demoRequest());
  const note = page.getByLabel('New note');
  const stored = () => page.evaluate(() => JSON.stringify([sessionStorage, localStorage]));
  await signInAs(page, desk, 'sales', 'one');
  await page.goto(`/leads/${id}`);
  await note.fill('Budget in March');
  await page.reload();
  await expect(note).toHaveValue('Budget in March');
  await press(page, 'Add note');
  await expect(rowsOf(page, 'Timeline').last()).toHaveText(/^Budget in Marchone/);
  await page.reload();
  await expect(note).toHaveValue('');

  await note.fill('Half a thought');
  await signInAs(page, desk, 'sales', 'other');
  await page.goto(`/leads/${id}`);
  await expect(note).toHaveValue('');
  expect(await stored()).not.toContain('Half a thought');

  await note.fill('Another thought');
  await press(page, 'Sign out');
  await page.getByRole('heading', { name: 'Sign in' }).waitFor();
  expect(await stored()).not.toContain('Another thought');
});

test('quick keys save the last choice, once, also during a save or before leaving', async ({ page, desk }) => {
  const { id } = await postLead(desk.url, demoRequest());
  const outcome = page.getByLabel('Outcome');
  const saved = rowsOf(page, 'Timeline').filter({ hasText: 'Outcome set' });
  /** The page's clock is held, so the keys are quick however slow the machine. */
  async function type(...keys) {
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
    for (const key of keys) await outcome.press(key);
  }
  await page.clock.install();
  await signInAs(page, desk, 'sales');
  await page.goto(`/leads/${id}`);
  await outcome.waitFor();

  await type('ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowUp');
  await page.clock.resume();
  await expect(saved).toHaveText([/won/]);
  await expect(page.getByRole('region', { name: 'At a glance' })).toContainText('Answered');
  await expect(page.getByRole('button', { name: /^Mark (as new|answered)/ })).toHaveCount(0);

  const finish = await hold(page, '**/outcome');
  await outcome.click();
  await outcome.selectOption('qualified');
  await outcome.selectOption('spam');
  await outcome.selectOption('lost');
  finish();
  await expect(saved).toHaveText([/won/, /qualified/, /lost/]);
  await page.unrouteAll();

  await page.reload();
  await outcome.waitFor();
  await type('Home');
  await page.reload();
  await page.clock.resume();
  await expect(saved).toHaveText([/won/, /qualified/, /lost/, /open/]);
  await expect(page.getByRole('button', { name: 'Mark answered' })).toBeVisible();
});
