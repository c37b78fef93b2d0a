import { signInAs, test } from '../support/desk';
import { draftSaved, openPublish, publish } from '../support/editor';
import { fixtureDocuments } from '../support/fixture-documents';
import { desktop, expect } from '../support/fixtures';
import { previewOf, storedData } from '../support/page-editor';

test.use({ viewport: desktop });

// Everyone on a server shares its drafts, so each test has its own.
test.beforeEach(async ({ page, desk }) => {
  await desk.publish(await fixtureDocuments());
  await signInAs(page, desk, 'marketer');
});

const file = 'pages/fixture-editing.yaml';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, name) => page.getByLabel(name, { exact: true });
const textOf = async (page, file) => JSON.stringify(await storedData(page, file));

/** A block's parts take no pointer events, so the click lands on the block at that place. */
const clickOn = (page, text) =>
  previewOf(page).getByText(text).filter({ visible: true }).first().click({ force: true });

async function press(control) {
  await control.focus();
  await control.press('Enter');
}

test('a click leads to the words, and an edit changes nothing else', async ({ page }) => {
  const original = await textOf(page, file);
  await page.goto(`/edit/${file}`);
  const preview = previewOf(page);
  await expect(preview.locator('h1')).toHaveText(/^Made by \w/);

  await clickOn(page, 'Made by');
  await expect(field(page, 'Heading')).toBeFocused();
  await expect(button(page, 'Undo')).toBeDisabled();
  await page.keyboard.type(' <b>');
  await expect(preview.locator('h1')).toHaveText(/ <b>$/);
  await expect.poll(() => textOf(page, file)).toBe(original.replace('by {name}', 'by {name} <b>'));

  await test.step('a renamed lane keeps its signal', async () => {
    await field(page, 'Heading').fill('Made by {name}');
    await clickOn(page, 'Cloud');
    await expect(field(page, 'Lane 2')).toBeFocused();
    await page.keyboard.type('s');
    await expect.poll(() => textOf(page, file)).toContain('"lane":"Clouds"');
    await page.keyboard.press('Backspace');
    await expect.poll(() => textOf(page, file)).toBe(original);
  });

  await test.step('faults are shown at their fields, and the page stays', async () => {
    await clickOn(page, 'Read on');
    await field(page, 'Button text').fill('');
    await expect(field(page, 'Button text')).toHaveAccessibleDescription('Button text is empty.');
    await field(page, 'Leads to').selectOption('An address that I type…');
    const address = field(page, 'Leads to: address');
    await address.fill('javascript:alert(1)');
    await expect(address).toHaveAccessibleDescription(/^Leads to must begin with/);
    await address.fill('www.example.org/offer');
    await address.blur();
    await expect(address).toHaveValue('https://www.example.org/offer');
    await expect(preview.locator('h1')).toBeVisible();
  });

  await test.step('blocks are moved, copied and removed by keyboard', async () => {
    const rows = page.getByRole('list', { name: 'Blocks' }).getByRole('listitem');
    await button(page, 'All blocks').press('Backspace');
    await press(button(page, 'All blocks'));
    await expect(rows).toHaveText([/^HeroTo mend/, /^Questions/]);
    await expect(rows.first().getByRole('button').first()).toBeFocused();
    await press(button(page, 'Move down block 1, Hero'));
    await expect(button(page, 'Move down block 2, Hero')).toBeFocused();
    await expect(preview.locator('h1')).toHaveText('Quoted as its writer liked');
    await press(button(page, 'Copy block 1, Questions'));
    await expect(rows).toHaveText([/^Questions/, /^Questions/, /^Hero/]);
    await expect(preview.locator('#questions')).toHaveCount(1);
    await press(button(page, 'Remove block 2, Questions'));
    await expect(rows).toHaveText([/^Questions/, /^Hero/]);
    await expect(rows.last().getByRole('button').first()).toBeFocused();
  });

  await button(page, 'Phone').click();
  await expect.poll(() => preview.locator('html').evaluate(() => innerWidth)).toBe(390);
});

test('a page is started from a template, composed and published', async ({ page, desk, request }) => {
  await page.goto('/site/pages');
  await button(page, 'New page').click();
  await field(page, 'Title').fill('Fixture: XDR & banks');
  await expect(field(page, 'Address')).toHaveValue('/fixture-xdr-banks');
  await field(page, 'One sentence for search results').fill('What a bank gets.');
  await field(page, 'Heading only').check();
  await field(page, 'Address').fill('/Fixture/Editing/');
  await button(page, 'Create page').click();
  await expect(page.getByRole('dialog').getByRole('alert').first()).toContainText('is at /fixture/editing already');
  await field(page, 'Address').fill('fixture/Composed page');
  await button(page, 'Create page').click();

  await button(page, 'Add a block').click();
  await expect(page.getByRole('dialog').getByLabel('Search', { exact: true })).toBeFocused();
  const special = button(page.getByRole('dialog'), 'Case studies');
  await expect(special).toBeHidden();
  await page.getByRole('button', { name: /^Show \d+ more/ }).click();
  await expect(special).toBeVisible();
  await button(page, 'Show fewer').click();
  await page.getByRole('dialog').getByLabel('Search', { exact: true }).fill('studies');
  await expect(special).toBeVisible();
  await page.getByRole('dialog').getByLabel('Search', { exact: true }).fill('closing ask');
  await press(button(page, 'Call to action'));
  await expect(page.getByRole('heading', { name: 'Call to action' })).toBeFocused();
  await field(page, 'Heading').fill('Talk to us');
  await button(page, 'Add button').click();
  await expect(field(page, 'Button text')).toBeFocused();
  await expect(page.locator('[aria-invalid=true]')).toHaveCount(0);
  await page.keyboard.type('See the questions');
  await field(page, 'Leads to').selectOption('An address that I type…');
  await field(page, 'Leads to: address').fill('/nowhere');
  await press(button(page, 'Move button 2 up'));
  await expect(button(page, 'Move button 1 up')).toBeFocused();

  await button(page, 'Address and search').click();
  await expect(page.getByRole('region', { name: 'How the page is listed' })).toContainText('fixture › composed-page');
  await field(page, 'Hide from search engines').check();

  const refusal = await openPublish(page);
  await expect(refusal.getByRole('listitem').filter({ hasText: 'Then say who it is for' })).toContainText('(Hero)');
  for (const keys of ['Control+z', 'Control+z', 'Control+z']) await page.keyboard.press(keys);
  await expect(button(page, 'Redo')).toBeDisabled();
  await refusal.getByRole('button', { name: /Leads to$/ }).click();
  await expect(field(page, 'Leads to')).toBeFocused();
  await expect(field(page, 'Leads to')).toHaveAccessibleDescription(/\/nowhere/);
  await field(page, 'Leads to').selectOption('/fixture/editing');
  await field(page, 'Leads to: part of the page').selectOption('#questions');
  await publish(page);
  const html = await (await request.get(`${desk.url}/fixture/composed-page`)).text();
  expect(html).toMatch(/Talk to us.*href="\/fixture\/editing#questions"[^>]*>See the questions.*Request a Demo/s);
});

test('any other document is edited in fields that can be searched', async ({ page }) => {
  const scenario = 'scenarios/theft.yaml';
  await page.goto(`/edit/${scenario}`);
  const before = await textOf(page, scenario);
  await field(page, 'Find a text').fill('incident title');
  await page.getByRole('button', { name: /^Incident › Title/ }).click();
  await page.keyboard.type(' #1');
  await expect.poll(() => textOf(page, scenario)).toContain(' #1');
  while (await button(page, 'Undo').isEnabled()) await button(page, 'Undo').click();
  await expect.poll(() => textOf(page, scenario)).toBe(before);
});

test('a block is dragged, or moved from its corner, and the keys undo and redo each step', async ({ page }) => {
  const original = await textOf(page, file);
  await page.goto(`/edit/${file}`);
  const preview = previewOf(page);
  const order = async () => (await storedData(page, file)).blocks.map(({ type }) => type);
  const [hero, questions] = [0, 1].map((at) => preview.locator('[draggable]').nth(at));

  await hero.dragTo(questions, { targetPosition: { x: 100, y: (await questions.boundingBox()).height - 10 } });
  await expect.poll(order).toEqual(['faq', 'hero']);
  await page.keyboard.press('Control+z');
  await expect.poll(() => textOf(page, file)).toBe(original);
  await page.keyboard.press('Control+Shift+z');
  await expect.poll(order).toEqual(['faq', 'hero']);

  await clickOn(page, 'Made by');
  await expect(button(preview, 'Move down')).toBeDisabled();
  await button(preview, 'Move up').click();
  await expect.poll(order).toEqual(['hero', 'faq']);
  await expect(field(page, 'Heading').first()).toHaveValue('Made by {name}');
  await button(preview, 'Remove').click();
  await expect.poll(order).toEqual(['faq']);
  await page.keyboard.press('Control+z');
  await expect.poll(order).toEqual(['hero', 'faq']);
});

test('a double click on Remove takes one block', async ({ page }) => {
  await page.goto(`/edit/${file}`);
  await button(page, 'Remove block 1, Hero').dblclick({ delay: 60 });
  await expect(page.getByRole('list', { name: 'Blocks' }).getByRole('listitem')).toHaveText([/^Questions/]);
});

test('Undo leaves the caret where the words were, and still works after a Publish', async ({ page }) => {
  await page.goto(`/edit/${file}`);
  await clickOn(page, 'Made by');
  const heading = field(page, 'Heading');
  await heading.evaluate((area) => area.setSelectionRange(4, 4));
  await page.keyboard.type(' well');
  await draftSaved(page);
  await page.keyboard.press('Control+z');
  await page.keyboard.insertText('\nhere');
  await page.keyboard.type('!');
  await expect(heading).toHaveValue('Made here! by {name}');
  await publish(page);
  await heading.press('Control+z');
  await expect(heading).toHaveValue('Made by {name}');
});
