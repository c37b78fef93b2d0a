import { articleSource } from '../../test/support/articles';
import { asText, fixturePage } from '../../test/support/documents';
import { expectAccessible } from '../support/axe';
import { openScreen, rowsOf, signInAs, test } from '../support/desk';
import { draftSaved } from '../support/editor';
import { expect, phone } from '../support/fixtures';

async function publishFixtures(page, desk, body = 'Zor**blat** talks to printers.') {
  await signInAs(page, desk, 'marketer');
  const files = {
    'pages/offer.yaml': asText(fixturePage('/offer', 'Zorblat for banks')),
    'articles/printers.mdx': articleSource(body),
  };
  const reply = await page.request.post('/api/content', { data: { files }, headers: { origin: desk.origin } });
  expect(reply.status()).toBe(200);
}

const shown = async (desk, path) => (await fetch(desk.url + path)).text();

/** A dialog ignores its buttons for a moment after it opens. */
async function confirm(page, name) {
  const button = page.getByRole('dialog').getByRole('button', { name });
  await expect(button).toBeEnabled();
  await button.dblclick();
}

test('a marketer leaves a place out, publishes the rest, and undoes it after a reload', async ({ page, desk }) => {
  await publishFixtures(page, desk);
  await openScreen(page, 'Find and replace');
  await page.getByRole('searchbox', { name: 'Find' }).pressSequentially('zorblat');
  await page.getByLabel('Replace with').pressSequentially('Quux');
  await expect(page.getByText('3 places in 2 documents')).toBeVisible();
  const title = page.getByRole('checkbox', { name: /^Title/ });
  await title.uncheck();
  await expectAccessible(page);

  await page.getByRole('link', { name: /^Edit.*Heading/ }).click();
  await expect(page.getByRole('textbox', { name: 'Heading', exact: true })).toBeFocused();
  await page.goBack();
  await expect(title).not.toBeChecked();
  await page.getByRole('button', { name: 'Replace in 2 places' }).click();
  await confirm(page, 'Publish now');
  await expect(rowsOf(page, 'Recent replacements')).toHaveText([/“zorblat” with “Quux”.*2 places in 2 documents/]);
  expect(await shown(desk, '/offer')).toMatch(/<title>Zorblat for banks.*Quux for banks/s);
  expect(await shown(desk, '/blogs/printers')).toContain('Quux talks');

  await page.setViewportSize(phone);
  await page.reload();
  await page.getByRole('button', { name: /^Undo/ }).click();
  await confirm(page, 'Undo and publish');
  await expect(rowsOf(page, 'Recent replacements')).toHaveText([/Undone by/]);
  await expectAccessible(page);
  expect(await shown(desk, '/blogs/printers')).toContain('Zor<strong>blat</strong> talks');
});

test('a fault is named in the dialog, and a colleague’s open article takes the change as they type', async ({
  page,
  desk,
  browser,
}) => {
  await publishFixtures(page, desk);
  const colleague = await (await browser.newContext({ baseURL: desk.origin })).newPage();
  await signInAs(colleague, desk, 'marketer', 'ravi');
  await colleague.goto('/edit/articles/printers.mdx');
  const text = colleague.locator('.ProseMirror[contenteditable=true]').first();
  await text.locator('p').first().click();
  await colleague.keyboard.press('End');
  await colleague.route('**/api/editor/save', (route) => route.abort());
  await colleague.keyboard.type(' And scanners.');

  await page.goto(`/site/replace?q=Zorblat&with=${'Q'.repeat(130)}`);
  await page.getByRole('button', { name: 'Replace in 3 places' }).click();
  await confirm(page, 'Publish now');
  await expect(page.getByRole('dialog')).toContainText('› Title: is longer than 120');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByLabel('Replace with').fill('Quux');
  await page.getByRole('button', { name: 'Replace in 3 places' }).click();
  await confirm(page, 'Publish now');
  await expect(rowsOf(page, 'Recent replacements')).toHaveCount(1);

  await colleague.unroute('**/api/editor/save');
  await colleague.keyboard.press('Control+s');
  await expect(text).toHaveText('Quux talks to printers. And scanners.');
  await colleague.keyboard.type(' And faxes.');
  await draftSaved(colleague);
  await expect(text).toHaveText('Quux talks to printers. And scanners. And faxes.');
  await expect(colleague.getByText('Choose which stays')).toBeHidden();
});

test('Ctrl+K and a list’s search lead to the places, a hundred to a page', async ({ page, desk }) => {
  await publishFixtures(page, desk, 'Quibble.\n\n'.repeat(130));
  await page.keyboard.press('Control+k');
  await page.keyboard.type('quibble');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('searchbox', { name: 'Find' })).toHaveValue('quibble');
  await page.getByRole('link', { name: 'Next' }).click();
  await expect(page.getByRole('link', { name: /^Edit/ })).toHaveCount(30);
  await page.getByRole('checkbox', { name: 'Replace in Watching the printers' }).uncheck();
  await expect(page.getByRole('button', { name: 'Remove in 0 places' })).toBeDisabled();

  await openScreen(page, 'Articles');
  await page.getByLabel('Search').fill('quibble');
  await page.getByRole('link', { name: '130 places in 1 document' }).click();
  await expect(page).toHaveURL('/site/replace?q=quibble');
});

test('settings that few people open are under Advanced, and a search finds them', async ({ page, desk }) => {
  await signInAs(page, desk, 'marketer');
  await openScreen(page, 'Settings');
  const setting = page.getByRole('link', { name: 'Unopened links' });
  await expect(page.getByRole('link', { name: 'Company', exact: true })).toBeVisible();
  await expect(setting).toBeHidden();
  await page.getByText('Advanced').click();
  await expect(setting).toBeVisible();
  await page.getByLabel('Search').fill('unopened');
  await expect(rowsOf(page, 'Settings')).toHaveText([/Unopened links/]);
});
