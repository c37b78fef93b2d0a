import { expectAccessible } from '../support/axe';
import { signInAs, test } from '../support/desk';
import { desktop, expect } from '../support/fixtures';
import { previewOf, storedData } from '../support/page-editor';

test.use({ viewport: desktop });

const file = 'pages/release.yaml';
const release = `path: /release
title: A release
description: A page that tests use.
blocks:
  - type: hero
    title: A release
    text: Plain words
  - type: prose
    title: The story
    paragraphs:
      - First paragraph.
      - Second paragraph.
`;

test.beforeEach(async ({ page, desk }) => {
  await desk.publish({ [file]: release });
  await signInAs(page, desk, 'marketer');
  await page.goto(`/edit/${file}`);
});

const storedBlock = (page, at) => expect.poll(async () => (await storedData(page, file)).blocks[at]);

/** A block's content has no pointer events, so the click goes to the place of its words. */
const clickInPreview = (page, words) =>
  previewOf(page)
    .getByText(words)
    .click({ force: true, position: { x: 8, y: 8 } });

const paste = (field, html) =>
  field.evaluate((element, html) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/html', html);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, html);

test('a field keeps typed signs as text, takes bold and a link, and undoes them', async ({ page }) => {
  await clickInPreview(page, 'Plain words');
  const field = page.getByLabel('Text', { exact: true });
  await expect(field).toBeFocused();
  await page.keyboard.press('End');
  await page.keyboard.type(' *stay* [as](/typed) {name} ');
  const plain = 'Plain words *stay* [as](/typed) {name}';
  await storedBlock(page, 0).toMatchObject({ text: plain });

  await page.keyboard.press('Control+b');
  await page.keyboard.type('loud ');
  await page.keyboard.press('Control+b');
  await page.keyboard.press('Control+k');
  await page.getByLabel('Or a page of this site').selectOption('/about');
  await page.getByLabel('Words to show').fill('our story');
  await page.getByRole('button', { name: 'Add link', exact: true }).click();
  await expect(previewOf(page).locator('main strong')).toHaveText('loud');
  await expect(previewOf(page).locator('main a[href="/about"]')).toHaveText('our story');
  await expect(previewOf(page).locator('main .formatted')).not.toContainText('{name}');
  await expectAccessible(page);

  await page.keyboard.press('Control+z');
  await expect(field.locator('a')).toHaveCount(0);
  await page.keyboard.press('Control+y');
  await expect(field.locator('a')).toHaveCount(1);

  await field.fill('Plain again\nin two');
  await storedBlock(page, 0).toMatchObject({ text: 'Plain again\nin two' });
});

test('a paste into a small field keeps its words, marks and lists, and nothing else', async ({ page }) => {
  await clickInPreview(page, 'Plain words');
  const field = page.getByLabel('Text', { exact: true });
  await field.press('Control+a');
  await paste(
    field,
    '<h2>Head</h2><ul><li><b>one</b><ul><li><s>two</s></li></ul></li></ul><table><tr><td>a</td><td>b</td></tr></table>',
  );
  await expect(field.locator('p')).toHaveText(['Head', 'one', 'two', 'a', 'b', '']);
  // The last line is the caret's, and is not stored.
  await expect.poll(async () => (await storedData(page, file)).blocks[0].text.at(-1).content?.[0].text).toBe('b');
  await expect(field.locator('h2, table, del, ul ul')).toHaveCount(0);
  await expect(previewOf(page).locator('main .formatted li')).toHaveText(['one', 'two']);
  await expect(field).toHaveAttribute('aria-invalid', 'false');
});

test('the Text block’s stored paragraphs are one body, which takes what an article does', async ({ page }) => {
  await clickInPreview(page, 'First paragraph.');
  const body = page.getByRole('textbox', { name: 'Paragraphs' });
  await expect(body).toBeFocused();
  await page.getByLabel('Kind of text').selectOption('Heading');
  await expect(previewOf(page).getByRole('heading', { name: 'First paragraph.' })).toBeVisible();
  await page.getByRole('button', { name: 'Insert…' }).click();
  await page.getByRole('button', { name: /^Note/ }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Title').fill('For editors');
  await dialog.getByRole('textbox', { name: 'Text' }).pressSequentially('An aside');
  await dialog.getByRole('button', { name: 'Done' }).click();
  await expect(previewOf(page).getByRole('note')).toContainText('An aside');
  await storedBlock(page, 1).toMatchObject({
    paragraphs: [{ type: 'heading' }, { type: 'component' }, { type: 'paragraph' }],
  });
});

test('keys typed straight after a click are kept, with no more scripts to come, and take the bold of what they replace', async ({
  page,
}) => {
  await previewOf(page).getByText('Plain words').waitFor();
  await page.route('**/assets/*.js', () => {});
  await clickInPreview(page, 'Plain words');
  for (const key of ['a', 'b']) await page.keyboard.press(`ControlOrMeta+${key}`);
  await page.keyboard.type('Bold', { delay: 20 });
  await page.keyboard.press('ControlOrMeta+b');
  await page.keyboard.type(' plain', { delay: 20 });
  await storedBlock(page, 0).toMatchObject({
    text: [{ content: [{ text: 'Bold', marks: [{ type: 'bold' }] }, { text: ' plain' }] }],
  });
});
