import { expectAccessible } from './support/axe';
import { expect, test, visit } from './support/fixtures';
import {
  fillForm,
  formOf,
  hold,
  live,
  openForm,
  storedLeads,
  submit,
  submitButton,
  uniqueEmail,
} from './support/forms';

let form;
test.beforeEach(async ({ page }) => {
  await page.clock.install();
  await visit(page, '/fixture/forms');
  form = await openForm(page, 'Demo');
  await live(form);
});

const field = (name) => form.locator(`[name=${name}]`);
const expectArrived = () => expect(form.getByRole('status')).toContainText('It arrived.');

/** The lead is stored, but the browser is told only that the gateway gave up. */
async function sendAndLoseReply(page, allowError) {
  allowError(/status of 504/);
  await page.route('/api/leads', (route) => route.fetch().then(() => route.fulfill({ status: 504 })), { times: 1 });
  const typed = await fillForm(form);
  await submit(form);
  await expect(form.getByRole('alert')).toContainText('It was refused.');
  return typed;
}

test('a refusal names each field, and its messages stay true as they are mended', async ({ page, site }) => {
  await field('company').fill('   ');
  await submit(form);
  await expect(form.getByRole('alert')).toHaveText('Please fill in all required fields');
  await expect(page.locator('.toast')).toHaveText('Please fill in all required fields');
  await expect(field('firstName')).toBeFocused();
  await expect(field('company')).toHaveAccessibleDescription('Company cannot be empty.');
  await expectAccessible(page);

  const email = uniqueEmail();
  for (const name of ['firstName', 'lastName', 'company']) await field(name).fill('R');
  await field('email').fill(email);
  await expect(field('firstName')).not.toHaveAttribute('aria-invalid');
  await expect(form.getByRole('alert')).toHaveText('Please accept the privacy policy to continue.');
  await expect(page.locator('.toast')).toHaveCount(0);
  await expect(submitButton(form)).toHaveAttribute('aria-disabled', 'true');
  await submit(form);
  await expect(field('consent')).toBeFocused();
  expect(storedLeads(site, email)).toEqual([]);

  await field('consent').check();
  await expect(form.getByRole('alert')).toBeEmpty();
  await expect(submitButton(form)).not.toHaveAttribute('aria-disabled');
  await field('email').fill('anil@example');
  await submit(form);
  await expect(field('email')).toHaveAccessibleDescription('Invalid email format');
  await expect(field('email')).toBeFocused();
});

test('a button waits for consent before its form is touched, and also if React never comes', async ({
  page,
  site,
  allowError,
}) => {
  allowError(/ERR_FAILED/);
  await page.route(/take-over/, (route) => route.abort());
  await visit(page, '/fixture/block-forms');
  form = formOf(page, 'contact');
  await expect(submitButton(form)).toBeDisabled();
  await expect(submitButton(formOf(page, 'career'))).toBeEnabled();
  const { email } = await fillForm(form);
  await submitButton(form).click();
  await expect(page).toHaveURL(/thanks/);
  expect(storedLeads(site, email)).toHaveLength(1);
});

test('a field counts near its limit, and keeps and reports what is typed past it', async ({ page }) => {
  await field('message').fill('x'.repeat(1999));
  await expect(field('message')).toHaveAccessibleDescription('1999 of 2000 characters');
  await page.keyboard.type('yz');
  await expect(field('message')).toHaveAccessibleDescription('Message can hold 2000 characters; this has 2001.');
  await page.keyboard.press('Backspace');
  await expect(field('message')).toHaveAccessibleDescription('2000 of 2000 characters');
});

test('a form shows that it is sending, even when closed and opened again, and then its result', async ({
  page,
  site,
}) => {
  const answer = await hold(page, '/api/leads');
  const { email } = await fillForm(form);
  await field('company').press('Enter');
  await expect(submitButton(form)).toBeFocused();
  await page.keyboard.press('Escape');
  await openForm(page, 'Demo');
  await expect(submitButton(form)).toHaveText('Submitting...');
  await expect(field('email')).toBeDisabled();
  await submit(form);
  await page.keyboard.press('Escape');

  answer();
  await expect(page.locator('.toast')).toHaveText('It arrived.');
  await openForm(page, 'Demo');
  await expectArrived();
  await expect(field('email')).toHaveValue('');
  await expect(field('consent')).not.toBeChecked();
  expect(storedLeads(site, email)).toHaveLength(1);
});

test('a double click makes one lead and leaves the success showing', async ({ site }) => {
  const { email } = await fillForm(form);
  await submitButton(form).dblclick({ delay: 60 });
  await expectArrived();
  expect(storedLeads(site, email)).toHaveLength(1);
});

test('after a lost reply and a reload, the text is still there and makes no second lead', async ({
  page,
  site,
  allowError,
}) => {
  const { email, message } = await sendAndLoseReply(page, allowError);
  await page.reload();
  await openForm(page, 'Demo');
  await expect(field('message')).toHaveValue(message);
  await expect(field('consent')).not.toBeChecked();
  await field('consent').check();
  await submit(form);
  await expectArrived();
  expect(storedLeads(site, email)).toHaveLength(1);
});

test('a retry with other figures attached is a correction that holds them', async ({ page, site, allowError }) => {
  const { email } = await sendAndLoseReply(page, allowError);
  await page.keyboard.press('Escape');
  await openForm(page, 'Demo with figures');
  await submit(form);
  await expectArrived();
  const [first, second] = storedLeads(site, email);
  expect(second.source).toEqual({ ...first.source, topic: '500 alerts', corrects: first.id });
});

test('a success shows under the figures that were sent, and under no others', async ({ page }) => {
  await fillForm(form);
  await submit(form);
  await expectArrived();
  await page.keyboard.press('Escape');
  await openForm(page, 'Demo with figures');
  await expect(form.getByRole('status')).toBeEmpty();
  await page.keyboard.press('Escape');
  await openForm(page, 'Demo');
  await expectArrived();
});

test('a refused connection and a 502 are tried again with the same id', async ({ page, site, allowError }) => {
  allowError(/ERR_CONNECTION_REFUSED|status of 502/);
  const replies = [
    (route) => route.abort('connectionrefused'),
    (route) => route.fetch().then(() => route.fulfill({ status: 502 })),
  ];
  await page.route('/api/leads', (route) => replies.shift()(route), { times: 2 });
  const { email } = await fillForm(form);
  await submit(form);
  await expect(form.getByRole('status')).toContainText('try again by itself');
  await expectArrived();
  expect(storedLeads(site, email)).toHaveLength(1);
});

test('a store that is down, a captive portal and silence are failures that keep the values', async ({
  page,
  allowError,
}) => {
  allowError(/status of 503/);
  const { email } = await fillForm(form);
  for (const response of [{ status: 503, json: {} }, { body: '<h1>Sign in</h1>' }]) {
    await page.route('/api/leads', (route) => route.fulfill(response));
    await Promise.all([page.waitForResponse('/api/leads'), submit(form)]);
    await expect(form.getByRole('alert')).toContainText('It was refused.');
  }

  // A request's own timer does not follow the page's clock.
  const asked = await page.evaluateHandle(() => {
    const limits = [];
    const { send } = XMLHttpRequest.prototype;
    XMLHttpRequest.prototype.send = function (body) {
      limits.push(this.timeout);
      this.timeout = 50;
      send.call(this, body);
    };
    return limits;
  });
  await page.route('/api/leads', () => {});
  await submit(form);
  await expect(form.getByRole('alert')).toContainText('No answer came.');
  expect(await asked.jsonValue()).toEqual([10_000]);
  await expect(field('email')).toHaveValue(email);
});

test("the server's cap is counted down, and the form then sends itself", async ({ page, allowError }) => {
  allowError(/status of 429/);
  await page.route('/api/leads', (route) => route.fulfill({ status: 429, headers: { 'retry-after': '420' } }), {
    times: 1,
  });
  await fillForm(form);
  await submit(form);
  await expect(form.getByRole('status')).toContainText(
    'Please wait before submitting another form (420 seconds left).',
  );
  await page.clock.fastForward(420_000);
  await expectArrived();
});

test('a wait does not end while the visitor is typing', async ({ page, site, allowError }) => {
  allowError(/status of 429/);
  await page.route('/api/leads', (route) => route.fulfill({ status: 429, headers: { 'retry-after': '10' } }), {
    times: 1,
  });
  await page.clock.setFixedTime(1e12);
  const { email } = await fillForm(form);
  await submit(form);
  await expect(form.getByRole('status')).toContainText('(10 seconds left)');
  await page.clock.setFixedTime(1e12 + 9000);
  await field('message').fill('We have 4,000');
  await page.clock.setFixedTime(1e12 + 12_000);
  await expect(form.getByRole('status')).toContainText('(2 seconds left)');
  await field('message').fill('We have 4,000 hosts');
  await page.clock.setFixedTime(1e12 + 17_000);
  await expectArrived();
  expect(storedLeads(site, email)).toMatchObject([{ fields: { message: 'We have 4,000 hosts' } }]);
});

test('a second form, even after a reload, has the details, counts down and sends itself', async ({ page, site }) => {
  const { email } = await fillForm(form);
  await page.clock.setFixedTime(1e12);
  await submit(form);
  await expectArrived();

  await visit(page, '/fixture/forms');
  await openForm(page, 'Survey');
  await expect(field('email')).toHaveValue(email);
  await field('team').fill('SOC');
  await field('size').selectOption('Large');
  for (const label of ['SOAR', 'EDR, or similar', 'You may record me']) await form.getByLabel(label).check();
  await submit(form);
  await expect(form.getByRole('status')).toContainText('(30 seconds left)');
  await page.clock.setFixedTime(1e12 + 29_000);
  await expect(form.getByRole('status')).toContainText('(1 second left)');
  expect(storedLeads(site, email)).toHaveLength(1);

  await page.keyboard.press('Escape');
  await page.clock.setFixedTime(1e12 + 30_000);
  await expect(page.locator('.toast')).toHaveText('Your seat is saved.');
  expect(storedLeads(site, email)[1].source.landingPage).toBe('/fixture/forms');
  await openForm(page, 'Survey');
  await expect(form.getByRole('status').getByRole('link')).toHaveAttribute('href', '/fixture/next');
  expect(storedLeads(site, email)[1].fields).toEqual({
    firstName: 'Anil',
    email,
    team: 'SOC',
    size: 'l',
    tools: 'EDR, or similar; SOAR',
    recording: 'Yes',
  });
});

test('Escape, Back and a click outside close a dialog, which keeps what was typed', async ({ page }) => {
  await expect(page.getByRole('dialog', { name: 'Demo' })).toContainText('Said in the dialog.');
  const { message } = await fillForm(form);
  for (const close of [() => page.keyboard.press('Escape'), () => page.goBack(), () => page.mouse.click(5, 300)]) {
    await close();
    await expect(page.getByRole('link', { name: 'Demo', exact: true })).toBeFocused();
    await page.waitForFunction(() => !history.state);
    await page.keyboard.press('Enter');
    await expect(field('message')).toHaveValue(message);
    await expect(field('consent')).toBeChecked();
  }

  await page.getByRole('button', { name: 'Close' }).click();
  await page.getByRole('link', { name: 'Demo', exact: true }).dblclick();
  await expect(form).toBeVisible();
  await page.keyboard.press('Escape');
  await page.waitForFunction(() => !history.state);
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});

test('the keyboard alone sends a lead', async ({ page, site }) => {
  const email = uniqueEmail();
  await expect(field('firstName')).toBeFocused();
  for (const text of ['प्रिया', 'K. S.', email, 'R', '']) {
    await page.keyboard.type(text);
    await page.keyboard.press('Tab');
  }
  for (const key of ['Space', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expectArrived();
  expect(storedLeads(site, email)).toMatchObject([
    {
      fields: { firstName: 'प्रिया', lastName: 'K. S.', email, company: 'R' },
      source: { page: '/fixture/forms', placement: 'hero' },
      consent: { wording: 'I agree to the Privacy Policy.' },
    },
  ]);
});
