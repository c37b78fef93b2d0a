import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from '../support/axe';
import { openScreen, signInAs, test } from '../support/desk';
import { draftSaved, openPublish, publish } from '../support/editor';
import { expect } from '../support/fixtures';
import { storedData } from '../support/page-editor';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const sheetOf = (count) => `from,to\n${Array.from({ length: count }, (_, n) => `/?p=${n},/contact\n`).join('')}`;

test.beforeEach(async ({ page, desk }) => {
  await signInAs(page, desk, 'marketer');
  await openScreen(page, 'Settings');
  await page.getByRole('link', { name: 'Redirects' }).click();
});

test('a redirect can be temporary, and a faulty row says so', async ({ page, desk, request }) => {
  for (const [from, to] of [
    ['/café', '/contact'],
    ['/bad', 'javascript:alert(1)'],
  ]) {
    await button(page, 'Add redirect').click();
    await page.getByLabel('Old address').first().fill(from);
    await page.getByLabel('New address').first().fill(to);
  }
  await expect(page.getByLabel('New address').first()).toHaveAccessibleDescription(/must begin with/);
  await expectAccessible(page);
  await button(page, 'Remove the redirect from /bad').click();
  await button(page, 'Undo').click();
  await expect(button(page, 'Remove the redirect from /bad')).toBeVisible();
  await button(page, 'Redo').click();
  await page.getByLabel('Temporary').first().check();
  await publish(page);
  const reply = await request.get(`${desk.url}/café`, { maxRedirects: 0 });
  expect([reply.status(), reply.headers().location]).toEqual([302, '/contact']);
});

test('an address that was not found is redirected in one step, or dismissed', async ({
  page,
  desk,
  request,
  allowError,
}) => {
  allowError(/409/);
  for (const path of ['/contact-us', '/Contact-Us/?utm_source=a', '/?p=12', '/junk', '/.env'])
    await request.get(desk.url + path);
  await page.getByRole('link', { name: 'See the addresses most often not found' }).click();
  const rows = page.getByRole('list', { name: 'Addresses not found' }).getByRole('listitem');
  await expect(rows).toHaveCount(3);
  await expect(rows.first()).toContainText('/contact-us2 requests');
  await expectAccessible(page);

  await button(page, 'Redirect /contact-us').click();
  await expect(rows).toHaveCount(2);
  expect((await request.get(`${desk.url}/contact-us`)).url()).toBe(`${desk.url}/contact`);
  await button(page, 'Dismiss /junk').click();
  await expect(rows).toHaveCount(1);
  await page.getByLabel('New address for /?p=12').fill('/nowhere');
  await button(page, 'Redirect /?p=12').click();
  await expect(page.getByLabel('New address for /?p=12')).toHaveAccessibleDescription(/leads to no page/);
  await page.getByLabel('New address for /?p=12').fill('/blogs');
  await button(page, 'Redirect /?p=12').click();
  await expect(page.getByText('Nothing is missing')).toBeVisible();
});

test('a blank row is not stored, and a fault after it leads to its own row', async ({ page }) => {
  await button(page, 'Add redirect').click();
  await button(page, 'Add redirect').click();
  await page.keyboard.type('/old deck ');
  await page.getByLabel('New address').first().fill('/nowhere');
  await expect(page.getByLabel('Old address').first()).toHaveValue('/old deck ');
  await (await openPublish(page)).getByRole('button', { name: /^Redirect \d/ }).click();
  await expect(page.getByLabel('Old address').first()).toBeFocused();
  await expect(page.getByLabel('Old address').first()).toHaveAccessibleDescription(/leads to no page/);
  const { rows } = await storedData(page, 'redirects.csv');
  expect(rows.at(-1)).toEqual({ from: '/old deck', to: '/nowhere' });
  expect(rows).not.toContainEqual({ from: '', to: '' });
});

test('20,000 redirects are imported, found, edited, published and exported', async ({ page, desk, request }) => {
  const sheet = join(desk.folder, 'old.csv');
  writeFileSync(sheet, sheetOf(20_000));
  await desk.cli('import', 'redirects', sheet);
  await expect(page.getByText('The newest 100 are shown')).toBeVisible();
  await page.getByLabel('Search').fill('p=12345');
  await page.getByLabel('New address').fill('/blogs');
  await draftSaved(page);

  await publish(page);
  expect((await request.get(`${desk.url}/?p=12345`)).url()).toBe(`${desk.url}/blogs`);

  const folder = join(desk.folder, 'exported');
  await desk.cli('content', 'export', folder);
  expect(await desk.cli('content', 'import', folder)).not.toContain('redirects.csv');
});
