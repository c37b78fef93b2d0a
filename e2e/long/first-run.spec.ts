import { freePorts } from '../../test/support/free-ports';
import { startSmtp } from '../../test/support/smtp-service';
import { expectAccessible } from '../support/axe';
import { press, rowsOf } from '../support/desk';
import { test as base, desktop, expect, phone } from '../support/fixtures';
import { runSite } from '../support/running-site';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  fresh: async ({}, use) => {
    // Browsers allow a passkey at localhost, and none at 127.0.0.1.
    const [port] = await freePorts(1);
    const origin = `http://localhost:${port}`;
    const site = await runSite({ ALLOW_PRIVATE_CONNECTIONS: 'true', DESK_PORT: `${port}`, DESK_URL: origin });
    await expect.poll(site.output).toContain('Set up the desk at');
    await use({ ...site, origin, firstLink: /Set up the desk at (\S+)/.exec(site.output())[1] });
    await site.stop();
  },
  baseURL: ({ fresh }, use) => use(fresh.origin),
});

const logo = {
  name: 'kaval.svg',
  mimeType: 'image/svg+xml',
  buffer: Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 30"><circle cx="15" cy="15" r="13" fill="#fff"/><rect x="36" y="8" width="80" height="14" fill="#fff"/></svg>',
  ),
};

async function expectStep(page, heading: string) {
  await expect(page.getByRole('heading', { level: 1, name: heading })).toBeVisible();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
}

test('a new owner goes from the first link to a lead that arrives, and gets back in the next day', async ({
  page,
  context,
  fresh,
}) => {
  const smtp = await startSmtp();
  const devTools = await context.newCDPSession(page);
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
  await page.setViewportSize(desktop);
  await page.goto(fresh.firstLink);
  await expectStep(page, 'Welcome to your desk');
  await page.getByLabel('Your name').fill('Asha Rao');
  await page.getByLabel('Work email').fill('asha@kaval.test');
  await page.getByRole('button', { name: 'Create my account' }).dblclick();
  await expectStep(page, 'You are signed in, Asha Rao');
  await press(page, 'Add a passkey');
  await page.getByText('You have one').waitFor();
  await page.getByRole('button', { name: 'Continue' }).dblclick();

  await page.getByLabel('Company name').fill('Kaval');
  await page.getByLabel('Public address').fill('www.kaval.test/');
  await page.getByLabel('Brand colour').fill('#0b5fff');
  await press(page, 'Choose a picture');
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(logo);
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.reload();
  await expect(page.getByLabel('Company name')).toHaveValue('Kaval');
  await expectStep(page, 'Make the site yours');
  await press(page, 'Publish and continue');
  await page.getByRole('button', { name: 'Connect Webhook' }).waitFor();
  await expectStep(page, 'Choose where leads go');
  const published = await (await page.request.get(`${fresh.url}/why-kaval`)).text();
  for (const part of ['https://www.kaval.test/why-kaval', '#0b5fff', 'alt="Kaval"']) expect(published).toContain(part);

  await press(page, 'Skip this step');
  await page.getByLabel('Work email').fill('ravi@kaval.test');
  await page.getByRole('button', { name: 'Add', exact: true }).dblclick();
  await expect(rowsOf(page, 'People')).toContainText(['Asha Rao', 'goes once mail is connected']);

  await page.goBack();
  await page.getByRole('button', { name: /^Connect .*mail/i }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Connect with').selectOption('smtp');
  const { hostname, port } = new URL(smtp.env.SMTP_URL);
  const account = { Server: hostname, Port: port, 'Send from': 'site@kaval.test', 'Send leads to': 'sales@kaval.test' };
  for (const [name, value] of Object.entries(account)) await dialog.getByRole('textbox', { name }).fill(value);
  await dialog.locator('button[type=submit]').click();
  await press(page, 'Continue');
  await expect(rowsOf(page, 'People').last()).toContainText('Invited');
  await expectStep(page, 'Invite your team');
  expect(smtp.to('ravi@kaval.test')).toMatchObject([{ subject: 'You are invited to the Kaval desk' }]);

  await press(page, 'Continue');
  await page.getByRole('button', { name: 'Send a test lead' }).dblclick();
  await expect(rowsOf(page, 'The test lead')).toContainText(['Stored', 'Delivered.', 'Mailed to asha@kaval.test']);
  await expectStep(page, 'Watch a lead arrive');
  expect([smtp.to('asha@kaval.test').length, (await fresh.leads()).length]).toEqual([1, 1]);

  await context.clearCookies();
  await page.goto('/sign-in');
  await press(page, 'Use a passkey');
  await expectStep(page, 'Watch a lead arrive');
  await press(page, 'Finish');
  await expect(page.getByRole('heading', { level: 1, name: 'Today' })).toBeVisible();
  await page.goto('/leads');
  await expect(
    page.getByRole('listitem').filter({ hasText: 'TEST Lead' }).getByText('Test', { exact: true }),
  ).toBeVisible();
  await smtp.stop();
});

test('on a phone, every step can be skipped, and the set-up opened again', async ({ page, fresh }) => {
  await page.setViewportSize(phone);
  await page.goto((await fresh.cli('desk')).trim());
  for (const heading of ['Welcome to your desk', 'Make the site yours', 'Choose where leads go', 'Invite your team']) {
    await expectStep(page, heading);
    await press(page, 'Skip this step');
  }
  await press(page, 'Skip and finish');
  await expect(page.getByRole('heading', { level: 1, name: 'Today' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('heading', { level: 1, name: 'Today' })).toBeVisible();

  await page.goto('/setup');
  await page.getByRole('link', { name: 'A test lead' }).click();
  await press(page, 'Send a test lead');
  await expect(rowsOf(page, 'The test lead')).toContainText(['Stored', 'Nowhere else yet']);
  await expectStep(page, 'Watch a lead arrive');
  await press(page, 'Back to the desk');
  await expect(page.getByRole('heading', { level: 1, name: 'Today' })).toBeVisible();
});
