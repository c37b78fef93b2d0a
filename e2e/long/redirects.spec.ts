import { join } from 'node:path';
import { limits } from '../../src/content/limits';
import { expectAccessible } from '../support/axe';
import { openScreen, signInAs, test } from '../support/desk';
import { draftSaved, openPublish, publish } from '../support/editor';
import { expect } from '../support/fixtures';
import { storedData } from '../support/page-editor';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const importSheet = (page, text) =>
  page.locator('input[type=file]').setInputFiles({ name: 'old.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
const sheetOf = (count) => `from,to\n${Array.from({ length: count }, (_, n) => `/?p=${n},/contact\n`).join('')}`;

test.beforeEach(async ({ page, desk }) => {
  await signInAs(page, desk, 'marketer');
  await openScreen(page, 'Settings');
  await page.getByRole('link', { name: 'Redirects' }).click();
});

test('redirects come from a sheet, and a faulty row says so', async ({ page, desk, request }) => {
  await importSheet(page, 'Old URL;New URL\r\n/café;/contact\r\n/bad;javascript:alert(1)\r\n');
  await expect(page.getByText('Imported: 2 new')).toBeVisible();
  await expect(page.getByLabel('New address').first()).toHaveAccessibleDescription(/must begin with/);
  await expectAccessible(page);
  await button(page, 'Undo').click();
  await expect(button(page, 'Remove the redirect from /bad')).toHaveCount(0);
  await button(page, 'Redo').click();
  await button(page, 'Remove the redirect from /bad').click();
  await publish(page);
  expect((await request.get(`${desk.url}/café`)).url()).toBe(`${desk.url}/contact`);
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
  await importSheet(page, sheetOf(limits.redirects + 1));
  await expect(page.getByText(/Nothing was added.*more than 50,000 redirects/)).toBeVisible();
  await importSheet(page, sheetOf(20_000));
  await expect(page.getByText('Imported: 20,000 new')).toBeVisible();
  await page.getByLabel('Search').fill('p=12345');
  await page.getByLabel('New address').fill('/blogs');
  await draftSaved(page);

  const dialog = await openPublish(page);
  await expect(dialog).toContainText('And 19,900 more.');
  await dialog.getByRole('button', { name: 'Publish now' }).click();
  await expect(dialog).toBeHidden();
  expect((await request.get(`${desk.url}/?p=12345`)).url()).toBe(`${desk.url}/blogs`);

  const folder = join(desk.folder, 'exported');
  await desk.cli('content', 'export', folder);
  expect(await desk.cli('content', 'import', folder)).not.toContain('redirects.csv');
});
