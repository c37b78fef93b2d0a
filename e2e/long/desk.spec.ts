import { text } from 'node:stream/consumers';
import { sourceKeys } from '../../src/forms/source';
import { application, demoRequest, partnerApplication, postLead } from '../../test/support/submissions';
import { expectAccessible } from '../support/axe';
import { addPerson, download, openScreen, press, rowsOf, test } from '../support/desk';
import { expect, phone, visit } from '../support/fixtures';
import { fillForm, hold, openForm, samplePdf, submit } from '../support/forms';

const refusal = (message: string) => ({ body: { actionsubmit: 'error_msg', message } });

test('a submitted form goes through the desk to erasure', async ({ page, desk }) => {
  desk.zoho.replyNext(refusal('Company is locked'));
  await visit(page, `${desk.url}/?utm_campaign=spring`);
  const form = await openForm(page, 'Request Demo');
  const typed = await fillForm(form);
  await Promise.all([page.waitForResponse('**/api/leads'), submit(form)]);
  await expect.poll(async () => (await desk.leads())[0].deliveries[0].state).toBe('failed');

  await page.goto(desk.link);
  await expect(page).toHaveURL('/');
  await expect(rowsOf(page, 'Leads with no owner')).toContainText(['23 h left']);
  await openScreen(page, 'Leads');
  await page.getByRole('link', { name: 'Needs attention 1 waiting' }).click();
  await rowsOf(page, 'Needs attention').getByRole('link', { name: "Anil D'Souza" }).click();
  const main = page.getByRole('main');
  for (const shown of [typed.message, 'spring', 'I agree to the Privacy Policy', 'Company is locked']) {
    await expect(main).toContainText(shown);
  }
  await expect(page.getByRole('link', { name: 'Reply by mail' })).toHaveAttribute(
    'href',
    RegExp(`^mailto:${typed.email}`),
  );

  await press(page, 'Resend to Zoho CRM');
  await expect(main.getByText('Delivered', { exact: true })).toBeVisible();
  await page.getByRole('button', { name: 'Resend to Zoho CRM' }).dblclick();
  await press(page, 'Cancel');
  expect(desk.zoho.received).toHaveLength(2);
  await press(page, 'Resend to Zoho CRM');
  await press(page, 'Send again');
  await expect(rowsOf(page, 'Every send: Zoho CRM')).toHaveText([/^Failed.*locked/, /^Delivered/, /^Delivered/]);
  await expect(main).toContainText('3 sends · 3 attempts');
  await press(page, 'Mark answered');
  await expect(main.getByText('Answered', { exact: true })).toBeVisible();

  await press(page, 'Erase this person');
  await press(page, 'Keep');
  await expect(page.getByRole('button', { name: 'Erase this person' })).toBeFocused();
  expect(await desk.leads()).toHaveLength(1);
  await press(page, 'Erase this person');
  await press(page, 'Erase for good');
  await expect(page.getByRole('dialog', { name: 'Erased' })).toContainText(/Zoho CRM.*Backups/);
  await press(page, 'Done');
  await expect(page.getByRole('heading', { name: 'Send your first lead' })).toBeVisible();
  expect(await desk.leads()).toEqual([]);
});

test('markup in every field shows as text', async ({ page, desk }) => {
  const marked = (names: readonly string[]) => Object.fromEntries(names.map((name) => [name, `<img src=x>${name}`]));
  const common = marked([...sourceKeys, 'firstName', 'lastName', 'company']);
  const partner = { ...common, ...marked(['title', 'city', 'zip', 'country']) };
  const demo = { ...common, message: '<script>alert(1)</script><img src=x>' };
  const resume = new File([samplePdf.buffer], '<img src=x>.pdf');
  desk.zoho.replyAlways(refusal('<img src=x>'));

  await page.goto(desk.link);
  for (const [sent, shown] of [
    [partnerApplication(partner), Object.values(partner)],
    [demoRequest(demo), Object.values(demo)],
    [application(resume, marked(['name'])), ['<img src=x>name', resume.name]],
  ]) {
    await page.goto(`/leads/${(await postLead(desk.url, sent)).id}`);
    for (const value of [...shown, 'Failed']) await expect(page.getByRole('main')).toContainText(value);
    await expect(page.locator('body :is(img, script)')).toHaveCount(0);
  }
  expect(await text(await download(page, resume.name))).toBe(String(samplePdf.buffer));

  for (const path of ['/', '/leads', '/applications', '/attention', '/overview']) {
    await page.goto(path);
    await expect(page.getByRole('main')).toContainText(/<img.src=x>/);
    await expect(page.locator('body :is(img, script)')).toHaveCount(0);
  }
});

test.describe('in a browser far from the company’s time zone', () => {
  test.use({ timezoneId: 'Pacific/Honolulu' });

  test('filters and pages are kept in the address', async ({ page, desk }) => {
    await Promise.all(Array.from({ length: 27 }, () => postLead(desk.url, demoRequest())));
    await postLead(desk.url, demoRequest({ form: 'smb', firstName: 'கவிதா' }));
    const rows = rowsOf(page, 'Leads');
    await page.goto(desk.link);
    await openScreen(page, 'Leads');

    await press(page, 'Filters');
    await page.getByLabel('Search', { exact: true }).pressSequentially('RAO & sons');
    await page.getByLabel('Form', { exact: true }).selectOption('home-demo');
    await expect(rows.filter({ hasText: 'கவிதா' })).toHaveCount(0);
    await page.getByRole('link', { name: 'Older' }).click();
    await expect(rows).toHaveCount(2);
    await page.reload();
    await rows.first().getByRole('link').click();
    await page.getByRole('link', { name: 'Back to the inbox' }).click();
    await expect(rows).toHaveCount(2);
    await expect(page.getByLabel('Search', { exact: true })).toHaveValue('RAO & sons');

    expect((await text(await download(page, 'CSV'))).match(/home-demo|smb/g)).toHaveLength(27);

    const dayOf = (time: number) => new Date(time + 5.5 * 3_600_000).toISOString().slice(0, 10);
    const received = Date.parse((await desk.leads()).at(-1).receivedAt);
    await page.goto(`/?q=கவிதா&from=${dayOf(received)}&to=${dayOf(received)}`);
    await expect(rows).toHaveCount(1);
    const inIndia = new Date(received).toLocaleString('en-IN', {
      dateStyle: 'medium',
      timeStyle: 'short',
      timeZone: 'Asia/Kolkata',
    });
    await expect(rows).toContainText(inIndia);
    await expect(page.getByText('Times are in India Standard Time.')).toBeVisible();
    await press(page, 'Filters');
    await page.getByLabel('To', { exact: true }).fill(dayOf(received - 86_400_000));
    await page.getByRole('link', { name: 'clear the filters' }).click();
    await expect(rows).toHaveCount(25);

    await page.clock.setFixedTime(received + 25 * 3_600_000);
    await page.reload();
    await expect(rows.first()).toContainText('25 h old overdue');
  });
});

test('an impatient person changes only what they meant to, and keeps their place', async ({
  page,
  desk,
  allowError,
}) => {
  allowError(/ERR_FAILED/);
  await Promise.all(Array.from({ length: 25 }, () => postLead(desk.url, demoRequest())));
  for (const firstName of ['Junk', 'Real']) await postLead(desk.url, demoRequest({ firstName, leaveEmpty: 'x' }));
  /** The second click lands on whatever has come under the pointer. The page's clock is held, however slow the machine. */
  async function doubleClick(name, changed) {
    await page.getByRole('button', { name }).hover();
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
    await page.mouse.down();
    await page.mouse.up();
    await expect.poll(() => page.clock.runFor(5).then(() => changed.isVisible())).toBe(true);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  }
  await page.clock.install();
  await page.goto(desk.link);

  await page.goto('/held');
  await doubleClick('Release (Real', rowsOf(page, 'Spam').first().getByText('Junk').first());
  await page.clock.resume();
  await expect(rowsOf(page, 'Spam')).toHaveText([/Junk/]);

  await page.goto('/leads?answered=no');
  const rows = rowsOf(page, 'Leads');
  await expect(rows.first()).toContainText('Real');
  await rows.last().getByRole('link').scrollIntoViewIfNeeded();
  const place = await page.evaluate(() => scrollY);
  await rows.last().getByRole('link').click();
  await page.getByText('What they wrote').waitFor();
  await page.route('**/api/leads/*', (route) => route.abort());
  await expect(page.getByRole('alert')).toContainText('This may be out of date');
  await expect(page.getByRole('main')).toContainText('Rao & Sons');
  await page.unrouteAll();
  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);
  expect(place).toBeGreaterThan(500);

  await page.getByRole('link', { name: 'Older' }).click();
  await expect(rows).toHaveCount(1);
  await doubleClick('Mark answered', rows.nth(24));
  await page.clock.resume();
  await expect(rows).toHaveCount(25);

  await page.setViewportSize(phone);
  await rows.first().getByRole('link').click();
  await page.getByText('What they wrote').waitFor();
  await doubleClick('Erase this person', page.getByRole('dialog'));
  await page.getByRole('button', { name: 'Erase for good' }).click({ force: true });
  await page.clock.resume();
  const leads = await desk.leads();
  expect(
    [leads, leads.filter((lead) => lead.held), leads.filter((lead) => lead.answeredAt)].map(({ length }) => length),
  ).toEqual([27, 1, 1]);

  const finish = await hold(page, '**/api/erase');
  await press(page, 'Erase for good');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Keep' })).toBeDisabled();
  finish();
  await page.getByRole('dialog', { name: 'Erased' }).waitFor();
});

test('the link signs in when it is clicked on another site, and nothing else does', async ({
  page,
  desk,
  allowError,
}) => {
  allowError(/401/);
  expect((await page.goto('/'))?.status()).toBe(401);
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
  await expectAccessible(page);

  await page.route('https://mail.example.com/', (route) =>
    route.fulfill({ contentType: 'text/html', body: `<link rel=icon href=data:,><a href="${desk.link}">Desk</a>` }),
  );
  await page.goto('https://mail.example.com/');
  await page.getByRole('link').click();
  await expect(page.getByRole('heading', { name: 'Send your first lead' })).toBeVisible();

  await desk.cli('desk', '--new-token');
  await openScreen(page, 'Overview');
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
});

test('a new link, pasted over the one that it replaced, starts afresh', async ({ page, desk, allowError }) => {
  allowError(/status of 400/);
  const replaced = await addPerson(desk, 'sales');
  const [link] = /http\S+/.exec(await desk.cli('users', 'link', 'sales@team.example.com'));
  await page.goto(replaced);
  await press(page, 'Sign in');
  await expect(page.getByRole('alert')).toContainText('expired');

  await page.goto(link);
  await expect(page.getByText('This link works once')).toBeVisible();
  await expect(page.getByText('expired')).toHaveCount(0);
  await press(page, 'Sign in');
  await expect(page.getByRole('link', { name: /^Your account/ })).toBeVisible();
});
