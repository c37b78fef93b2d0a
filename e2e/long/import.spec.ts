import { text } from 'node:stream/consumers';
import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { download, openScreen, press, rowsOf, signInAs, test } from '../support/desk';
import { expectToFit } from '../support/overflow';

const csv = (name: string, rows: string[]) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(rows.join('\n')) });

test('a marketer corrects a sheet’s columns, imports it once, and keeps its list', async ({ page, desk }) => {
  await signInAs(page, desk, 'marketer');
  await openScreen(page, 'Import');
  await page.getByRole('link', { name: 'Subscribers' }).click();
  const rows = Array.from(
    { length: 70 },
    (_, row) => `home.${row}@bank.test,work.${row}@${row < 10 ? 'bank.test' : ''}`,
  );
  const fileFor = (name: string) => page.getByRole('group', { name }).getByLabel('Choose a file');
  await fileFor('Sheet of subscribers').setInputFiles(csv('audience.csv', ['Email,Work', ...rows]));
  await page.getByLabel('List', { exact: true }).selectOption('threat-alerts');
  await page.getByLabel('How they agreed').fill('Signed up');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'See what it will do' }).dblclick();
  await expect(rowsOf(page, 'Counts')).toHaveText(['70 new subscribers']);

  await page.getByLabel('Email address').selectOption('Work');
  await page.getByLabel('How they agreed').press('End');
  await page.keyboard.type(' on the old site');
  await expect(rowsOf(page, 'Counts')).toHaveText(['10 new subscribers', '60 rows left out']);
  await page.reload();
  await expect(page.getByLabel('How they agreed')).toHaveValue('Signed up on the old site');
  await expect(rowsOf(page, 'Left out')).toHaveCount(50);
  await expectAccessible(page);
  await expectToFit(page);

  const secondTab = await page.context().newPage();
  await secondTab.goto(page.url());
  await page.getByRole('button', { name: 'Import', exact: true }).dblclick();
  for (const tab of [page, secondTab]) await tab.getByRole('heading', { name: 'The import has finished' }).waitFor();
  await page.getByRole('link', { name: 'Next' }).click();
  await expect(rowsOf(page, 'Left out').filter({ hasText: 'Row 71' })).toBeVisible();
  expect((await text(await download(page, 'Download the list'))).match(/^Left out,Row/gm)).toHaveLength(60);
  const stored = await desk.cli('subscribers', 'export');
  expect(JSON.parse(stored)).toHaveLength(10);
  expect(stored).toContain('Signed up on the old site');

  await page.goBack();
  await expect(rowsOf(page, 'Recent imports')).toHaveText([/audience.csv.*10 new subscribers.*Finished/]);
});

test('a file that cannot be imported says why, and another can be chosen', async ({ page, desk, allowError }) => {
  allowError(/404/);
  await page.goto(desk.link);
  await page.goto('/site/import?kind=markdown');
  await press(page, 'See what it will do');
  await expect(page.getByRole('main').getByRole('alert')).toHaveText('Choose the site folder first.');
  await page.getByLabel('Choose a folder').setInputFiles('deploy');
  await expect(page.getByRole('group', { name: 'Site folder' })).toContainText(/deploy \d+ files/);

  await page.getByLabel('Choose a zip').setInputFiles(csv('site.zip', ['PK']));
  await press(page, 'See what it will do');
  await expect(page.getByText('site.zip is cut short or is not a zip')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Import', exact: true })).toBeHidden();
  const address = page.url();
  await press(page, 'Choose other files');
  await expect(page.getByRole('group', { name: 'Site folder' })).toBeVisible();
  await page.goto(address);
  await expect(page.getByRole('heading', { name: 'This import is no longer here' })).toBeVisible();
});
