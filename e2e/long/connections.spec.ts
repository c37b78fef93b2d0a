import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Webhook } from 'standardwebhooks';
import { startHttpService } from '../../test/support/http-service';
import { demoRequest, partnerApplication, postLead } from '../../test/support/submissions';
import { expectAccessible } from '../support/axe';
import { press, signInAs } from '../support/desk';
import { test as base, expect, phone } from '../support/fixtures';
import { runSite } from '../support/running-site';

/** Answers as Slack does, or with `status`, and keeps what it is sent. */
async function startReceiver() {
  const receiver = { received: [], status: 200 };
  const service = await startHttpService((request) => {
    receiver.received.push(request);
    return { status: receiver.status, body: 'ok' };
  });
  return Object.assign(receiver, service);
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async receiver({}, use) {
    const receiver = await startReceiver();
    await use(receiver);
    await receiver.stop();
  },
  async server({ receiver, page }, use) {
    const server = await runSite({
      ALLOW_PRIVATE_CONNECTIONS: 'true',
      SLACK_WEBHOOK_URL: `${receiver.origin}/slack-secret`,
      SLACK_FORMS: 'application',
    });
    await page.goto(`${await signInAs(page, server, 'admin')}/destinations`);
    await use(server);
    await server.stop();
  },
});

const cardOf = (page, name) => page.getByRole('region', { name });
const fieldOf = (page, name) => page.getByRole('textbox', { name, exact: true });
const unfold = (page, title) => page.locator('summary', { hasText: title }).click();

async function connectWebhook(page, address) {
  await press(page, 'Connect Webhook');
  await fieldOf(page, 'Address').fill(address);
  await press(page, 'Save and test');
  await expect(cardOf(page, 'Webhook')).toContainText('Test: delivered');
}

test('an admin connects a webhook, and chooses what it is sent', async ({ page, server, receiver, allowError }) => {
  allowError(/status of 400/);
  await page.setViewportSize(phone);
  const earlier = await postLead(server.url, demoRequest());
  await postLead(server.url, demoRequest({ leaveEmpty: 'spam' }));
  await postLead(server.url, { form: 'subscribe', email: 'reader@example.com' });

  await press(page, 'Connect Webhook');
  await expect(fieldOf(page, 'Signing secret')).toHaveValue(/^whsec_.{44}$/);
  const secret = await fieldOf(page, 'Signing secret').inputValue();
  await fieldOf(page, 'Address').fill('not an address');
  await unfold(page, 'Forms');
  await page.getByLabel('Every form').uncheck();
  await press(page, 'Save and test');
  await expect(page.getByText('Choose at least one form.')).toBeVisible();
  await page.getByLabel('All sales leads').check();
  await unfold(page, 'Field mapping');
  await page.getByLabel('Add a field').selectOption({ label: 'Company' });
  await fieldOf(page, 'Company').fill('organisation');

  await test.step('a refused save and a closed dialog lose nothing', async () => {
    await press(page, 'Save and test');
    await expect(fieldOf(page, 'Address')).toBeFocused();
    await expect(fieldOf(page, 'Address')).toHaveAccessibleDescription(/begins with http/);
    await expectAccessible(page);
    await fieldOf(page, 'Address').fill(`${receiver.origin}/hook-token`);
    await page.keyboard.press('Escape');
    expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toMatch(/whsec_|hook-token/);
    await press(page, 'Connect Webhook');
    await expect(fieldOf(page, 'Signing secret')).toHaveValue(secret);
    await page.getByRole('button', { name: 'Save and test' }).dblclick();
  });

  const card = cardOf(page, 'Webhook');
  await expect(card).toContainText('Test: delivered');
  await expect(card).toContainText('Sends sales leads');
  await expect(card).toContainText('1 earlier lead was never sent');
  await expectAccessible(page);
  const events = () => receiver.received.map(({ text, headers }) => new Webhook(secret).verify(text, headers).data);
  expect(events()).toMatchObject([{ fields: { firstName: 'TEST', organisation: expect.any(String) } }]);

  await press(page, 'Send earlier leads');
  await press(page, 'Send them');
  await expect.poll(() => events().slice(1)).toMatchObject([{ id: earlier.id }]);
  await expect(card).not.toContainText('earlier lead');
});

test('a secret stays hidden, and is asked for again at a new host', async ({ page, server: _, receiver }) => {
  await connectWebhook(page, `${receiver.origin}/first`);
  await press(page, 'Change Webhook');
  await expect(fieldOf(page, 'Signing secret')).toHaveValue('Saved');
  await press(page, 'Replace Address');
  await fieldOf(page, 'Address').fill('https://elsewhere.example/hook');
  await expect(fieldOf(page, 'Signing secret')).toHaveAccessibleDescription(/Enter it again/);
  await fieldOf(page, 'Address').fill(`${receiver.origin}/second`);
  await expect(fieldOf(page, 'Signing secret')).toHaveValue('Saved');
  receiver.status = 403;
  await press(page, 'Save and test');
  await expect(cardOf(page, 'Webhook')).toContainText('Test: not delivered. The webhook answered 403.');
  expect(receiver.received.at(-1).path).toBe('/second');

  await expect(cardOf(page, 'Slack').getByRole('button', { name: 'Remove' })).toHaveCount(0);
  await press(page, 'Change Slack');
  await expect(fieldOf(page, 'Webhook address')).not.toBeEditable();
  await expect(fieldOf(page, 'Webhook address')).toHaveAccessibleDescription(/Set on the server/);
  expect(await page.content()).not.toContain('slack-secret');
});

test('a change in another tab is shown before it is overwritten', async ({ page, server: _, receiver, allowError }) => {
  allowError(/status of 409/);
  await connectWebhook(page, receiver.origin);
  await press(page, 'Change Webhook');
  await press(page, 'Replace Address');
  await fieldOf(page, 'Address').fill(`${receiver.origin}/mine`);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await press(other, 'Change Webhook');
  await unfold(other, 'Forms');
  await other.getByLabel('Every form').uncheck();
  await other.getByLabel('All job applications').check();
  await press(other, 'Save and test');
  await expect(cardOf(other, 'Webhook')).toContainText('Test: delivered');

  await press(page, 'Save and test');
  await expect(page.getByRole('dialog')).toContainText('A colleague has just changed this');
  await expect(page.locator('summary', { hasText: 'Forms' })).toContainText('job applications');
  await press(page, 'Save and test');
  await expect.poll(() => receiver.received.at(-1).path).toBe('/mine');
  await expect(cardOf(page, 'Webhook')).toContainText('Sends job applications');
});

test('leads wait through a missing key and a removal', async ({ page, server, receiver }) => {
  await connectWebhook(page, receiver.origin);
  await rm(join(server.folder, 'data/secret.key'));
  const card = cardOf(page, 'Webhook');
  await page.reload();
  await expect(card).toContainText('does not have the key');
  const { id } = await postLead(server.url, partnerApplication());
  await page.reload();
  await expect(card).toContainText('1 lead is waiting');

  await press(page, 'Remove Webhook');
  await expect(page.getByRole('dialog')).toContainText('1 lead is waiting for it');
  await press(page, 'Remove it');
  await expect(card).toContainText('1 lead waits until it is connected again');
  await connectWebhook(page, receiver.origin);
  await expect.poll(() => receiver.received.map(({ headers }) => headers['webhook-id'])).toContain(id);
});
