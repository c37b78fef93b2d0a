import sharp from 'sharp';
import { articleText, savedText, startArticle } from '../support/article-editor';
import { expectAccessible } from '../support/axe';
import { signInAs, test } from '../support/desk';
import { openPublish, publish } from '../support/editor';
import { fixtureDocuments } from '../support/fixture-documents';
import { expect } from '../support/fixtures';
import { fromGoogleDocs, fromWord, pasteHtml } from '../support/paste';

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
const expectSaved = (page, text) => expect.poll(() => savedText(page)).toContain(text);

test('a marketer pastes an article, adds to it and publishes it', async ({ page, desk, allowError }) => {
  // Chromium reports the pasted handler as it parses it, although that document can run nothing.
  allowError(/inline event handler/);
  await signInAs(page, desk, 'marketer');
  await page.goto('/site/articles');
  await startArticle(page, 'What’s in a Spooler?');
  await expect(page).toHaveURL(/articles\/whats-in-a-spooler\.mdx$/);
  const text = articleText(page);
  const dialog = page.getByRole('dialog');

  await pasteHtml(text, fromGoogleDocs);
  await expectSaved(
    page,
    `## From Docs

Plain, **bold** and *slanted*, with [a source](https://example.org/a).

### Its list

- Outer
  - Inner
- Last

| Tool | Use |
| - | - |
| a \\| b | [In a cell](https://example.org/b) |
`,
  );
  await page.keyboard.press('Control+End');
  await pasteHtml(text, fromWord);
  await expectSaved(
    page,
    '## From Word\n\nMarked and **strong**, over two lines.\n\n1. First\n   - Below\n2. Second\n\nBetween.\n\n- Bullet\n',
  );

  await page.keyboard.type('\nInner');
  await page.keyboard.press('Tab');
  await expectSaved(page, '- Bullet\n  - Inner');
  await page.keyboard.type('\n\n\n');
  const typed = '<b>a</b> <5 | {1 + 1} {tenant}';
  await page.keyboard.type(`${typed} by {name}. `);
  await expect(page.getByText('Readers will see {tenant} as typed')).toBeVisible();
  await pasteHtml(
    text,
    '<a href="javascript:alert(1)">Unlinked</a><img src="x" onerror="alert(1)"><script>alert(1)</script>',
  );
  await page.keyboard.press('Control+k');
  await dialog.getByLabel('Address').fill('javascript:alert(1)');
  await press(dialog, 'Add link');
  await expect(dialog.getByRole('alert')).toContainText('must begin with https://');
  await dialog.getByLabel('Address').fill('/nowhere');
  await dialog.getByLabel('Words to show').fill('this');
  await press(dialog, 'Add link');
  await expectSaved(page, 'Unlinked[this](/nowhere)');

  await press(page, 'Insert…');
  await dialog.getByRole('button', { name: /^Steps/ }).click();
  await dialog.getByLabel('Caption').fill('Two "steps"');
  for (const [index, title] of ['Collect', 'Read'].entries()) {
    const step = dialog.getByRole('group', { name: `Step ${index + 1}` });
    await step.getByLabel('Title').fill(title);
    await step.getByRole('textbox', { name: 'Text' }).pressSequentially(`${title} <it>.`);
  }
  await press(dialog.getByRole('group', { name: 'Step 2' }), 'Move up');
  await expectAccessible(page);
  await press(dialog, 'Done');

  await press(page, 'Picture');
  await press(dialog, 'Choose a picture');
  const buffer = await sharp({ create: { width: 900, height: 300, channels: 3, background: '#579' } })
    .png()
    .toBuffer();
  await page.locator('input[type=file]').setInputFiles({ name: 'Blue field.png', mimeType: 'image/png', buffer });
  await dialog.getByLabel('Alt text').fill('A blue field');
  await dialog.getByLabel('Caption').fill('Plain blue');
  await press(dialog, 'Done');

  // What is typed in a cell is saved while the caret is still in it.
  await press(page, 'Table');
  await expect(page.getByRole('textbox', { name: 'Table cell' }).nth(4)).toBeFocused();
  await page.keyboard.type('One|two');
  await page.keyboard.press('Tab');
  await page.keyboard.type('Three');
  await expectSaved(page, '| One\\|two | Three |');

  await expect(await openPublish(page)).toContainText('/nowhere');
  await page.keyboard.press('Escape');
  await expect(text.locator('[data-fault]')).toContainText('Unlinked');
  await expectAccessible(page);
  await text.getByRole('link', { name: 'this' }).click();
  await press(page, 'Link');
  await dialog.getByLabel('Or a page of this site').selectOption('/contact');
  await press(dialog, 'Change link');
  await expectSaved(page, '[this](/contact)');
  await publish(page);

  const address = `${desk.url}/blogs/whats-in-a-spooler`;
  await page.goto(address);
  const article = page.locator('article');
  await expect(article.getByText(typed)).not.toContainText('{name}');
  await expect(article.locator('.flow li')).toHaveText([/Read <it>\./, /Collect <it>\./]);
  await expect(article.locator('figcaption')).toHaveText(['Two "steps"', 'Plain blue']);
  await expect(article.getByAltText('A blue field')).toHaveAttribute('width', '900');
  await article.getByAltText('A blue field').scrollIntoViewIfNeeded();
});

test('an edit changes only its own lines, in either format', async ({ page, desk }) => {
  await desk.publish(await fixtureDocuments());
  await signInAs(page, desk, 'marketer');
  await page.goto('/edit/articles/fixture-guide.mdx');
  const text = articleText(page);
  const dialog = page.getByRole('dialog');
  const before = await savedText(page);
  await text.waitFor();
  await expectAccessible(page);

  await press(text.getByRole('group', { name: 'Tabs' }), 'Edit');
  await dialog.getByText('Second panel.').click();
  await page.keyboard.press('End');
  await page.keyboard.type(' More.');
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await press(text.getByRole('group', { name: 'Checklist' }), 'Edit');
  await dialog.getByText('Another thing').click();
  await page.keyboard.press('End');
  await page.keyboard.type('\nA third');
  await press(dialog, 'Done');
  await text.getByRole('group', { name: 'Note' }).getByRole('button', { name: 'Remove' }).press('Enter');
  await expect(text.getByRole('group', { name: 'Note' })).toBeHidden();
  await press(page, 'Undo');
  await page.getByLabel('Author').selectOption('fixture-writer');
  await expectSaved(page, 'author: fixture-writer\n');
  expect((await savedText(page)).replace('author: fixture-writer\n', '')).toBe(
    before.replace('Second panel.', '$& More.').replace('Another thing', '$&\n- A third'),
  );

  await page.goto('/edit/articles/fixture-plain.md');
  const plain = await savedText(page);
  await text.getByText('Quokkaroasting').click();
  await page.keyboard.press('End');
  await page.keyboard.type(' <Note> {name}');
  await expect.poll(() => savedText(page)).toBe(plain.replace('{customer name}.', '$& \\<Note> {name}'));
});

test('a key acts at the caret, although a busy browser has not yet said that it moved', async ({ page, desk }) => {
  await page.addInitScript(() =>
    addEventListener(
      'selectionchange',
      (event) => event.isTrusted && globalThis.isBusy && event.stopPropagation(),
      true,
    ),
  );
  const setBusy = (isBusy) => page.evaluate((isBusy) => Object.assign(globalThis, { isBusy }).isBusy, isBusy);
  const pressAll = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await signInAs(page, desk, 'marketer');
  await page.goto('/site/articles');
  await startArticle(page, 'Quick hands');
  await page.keyboard.type('One twoo three');

  await setBusy(true);
  await pressAll('Control+ArrowLeft', 'ArrowLeft', 'Backspace', 'End', 'Enter', 'a', 'Shift+Home', 'Control+b');
  await pressAll('Control+Home');
  await pasteHtml(articleText(page), '<i>Nil</i>');
  await expect(articleText(page).locator('p')).toHaveText(['NilOne two three', 'a']);
  await expectSaved(page, '\n\n**a**');

  await setBusy(false);
  await press(page, 'Table');
  await expect(page.getByRole('textbox', { name: 'Table cell' }).first()).toBeFocused();
  await page.keyboard.type('xCell');
  await setBusy(true);
  await pressAll('Home', 'Delete');
  await expectSaved(page, '| Cell |');
});
