import { articleSource } from '../../test/support/articles';
import { fixturePage } from '../../test/support/documents';
import { plainPicture } from '../../test/support/pictures';
import { expectAccessible } from '../support/axe';
import { menuOf, openScreen, rowsOf, signInAs, test } from '../support/desk';
import { draftSaved, editSource } from '../support/editor';
import { expect } from '../support/fixtures';

const file = 'articles/alpha.mdx';
const button = (scope, name) => scope.getByRole('button', { name, exact: true });

async function type(page, words) {
  await page.getByRole('textbox', { name: 'Article text' }).click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type(words);
  await draftSaved(page);
}

async function colleague(browser, desk) {
  const page = await (await browser.newContext()).newPage();
  await signInAs(page, desk, 'marketer', 'asha');
  return page;
}

test('a writer asks, and a marketer publishes what they were shown', async ({ page, desk, browser }) => {
  await desk.publish({ [file]: articleSource('Start.') });
  await signInAs(page, desk, 'writer', 'wren');
  await expect(menuOf(page).getByRole('link')).toHaveText(['Today', 'Site', 'Articles', 'Media', 'Settings']);
  await page.goto(`/edit/${file}`);
  await type(page, ' First.');
  await button(page, 'Ask to publish').click();
  const asking = page.getByRole('dialog', { name: /^Ask to publish/ });
  await expect(asking).toContainText('all in order');
  await asking.getByLabel('Note').fill('For Monday, please.');
  await expectAccessible(page);
  await button(asking, 'Send request').dblclick();
  await expect(page.getByText('You asked to publish this')).toBeVisible();

  const asha = await colleague(browser, desk);
  await rowsOf(asha, 'Asked to publish').getByRole('link').click();
  const publishing = asha.getByRole('dialog', { name: /^Publish/ });
  await expect(publishing).toContainText('For Monday, please.');
  await expect(publishing.locator('ins')).toContainText('First.');
  await expectAccessible(asha);

  await type(page, ' Second.');
  await asha.evaluate(() => dispatchEvent(new Event('visibilitychange')));
  await button(publishing, 'Publish now').click();
  await expect(publishing).toContainText('Someone has just changed this');
  await expect(publishing.locator('ins')).toContainText('Second.');
  expect(await (await fetch(`${desk.url}/blogs/alpha`)).text()).not.toContain('First.');
  await button(publishing, 'Publish now').click();
  await expect(publishing).toBeHidden();
  expect(await (await fetch(`${desk.url}/blogs/alpha`)).text()).toContain('Start. First. Second.');

  await expect(page.getByText('Published by asha')).toBeVisible();
  await page.goto('/');
  await expect(rowsOf(page, 'Your earlier requests')).toHaveText([/Published by asha/]);
});

test('a writer’s draft that a page needs goes with it only once it is ticked', async ({ page, desk, browser }) => {
  await desk.publish({ 'pages/offer.yaml': fixturePage('/offer') });
  await signInAs(page, desk, 'writer', 'wren');
  const terms = { file: 'pages/terms-of-offer.yaml', data: fixturePage('/small-print', 'Small print') };
  await expect(await page.request.post('/api/editor/create', { data: terms })).toBeOK();

  const asha = await colleague(browser, desk);
  await asha.goto(`${desk.origin}/edit/pages/offer.yaml`);
  await editSource(asha, (text) => text.replace(/href: .*/, 'href: /small-print'));
  await button(asha, 'Publish').click();
  const dialog = asha.getByRole('dialog', { name: /^Publish/ });
  await expect(dialog).toContainText('Nothing goes live');
  await dialog.getByRole('checkbox', { name: /Small print.*Needed here/ }).check();
  await expect(dialog.getByRole('region', { name: 'What will change' })).toContainText('A page for tests.');
  await button(dialog, 'Publish now').click();
  await expect(dialog).toBeHidden();
  expect((await fetch(`${desk.url}/small-print`)).status).toBe(200);
});

test('a writer is offered nothing that would be refused', async ({ page, desk }) => {
  await desk.publish({ [file]: articleSource('Start.'), 'media/spare.png': await plainPicture('red') });
  await desk.publish({ [file]: articleSource('Again.'), 'media/spare.png': await plainPicture('blue') });
  await signInAs(page, desk, 'writer', 'wren');
  await openScreen(page, 'Media');
  await page.getByRole('button', { name: /spare\.png/ }).click();
  await expect(rowsOf(page, 'Earlier versions')).toHaveCount(1);
  await expect(page.getByRole('dialog').getByRole('button')).toHaveText(['', 'Save alt text', 'Copy address']);

  await page.goto(`/edit/${file}`);
  await type(page, ' More.');
  await button(page, 'More').click();
  await expect(page.locator(':popover-open').getByRole('button')).toHaveText(['Discard draft']);
  await button(page, 'History').click();
  await rowsOf(page, 'Versions').last().getByRole('button').click();
  await expect(button(page, 'Open as draft')).toBeVisible();
  await expect(button(page, 'Restore and publish')).toHaveCount(0);
});
