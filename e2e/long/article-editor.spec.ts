import fc from 'fast-check';
import sharp from 'sharp';
import { articleText, savedData, savedText, startArticle } from '../support/article-editor';
import { expectAccessible } from '../support/axe';
import { signInAs, test } from '../support/desk';
import { openPublish, publish } from '../support/editor';
import { fixtureDocuments } from '../support/fixture-documents';
import { expect } from '../support/fixtures';
import { fromGoogleDocs, fromWord, pasteHtml } from '../support/paste';

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
const expectSaved = (page, text) => expect.poll(() => savedText(page)).toContain(text);
const pressAll = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

async function newArticle(page, desk) {
  await signInAs(page, desk, 'marketer');
  await page.goto('/site/articles');
  await startArticle(page, 'A trial');
  return articleText(page);
}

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
    `, with [a source](https://example.org/a).

### Its list

- Outer
  - Inner
- Last

| Tool | Use |
| --- | --- |
| a \\| b | [In a cell](https://example.org/b) |
`,
  );
  await expect(text.locator('h2, strong, em')).toHaveText(['From Docs', 'bold', 'slanted']);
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

test('a card’s form changes only that card', async ({ page, desk }) => {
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
  await newArticle(page, desk);
  await page.keyboard.type('One twoo three');

  await setBusy(true);
  await pressAll(page, 'Control+ArrowLeft', 'ArrowLeft', 'Backspace', 'End', 'Enter', 'a', 'Shift+Home', 'Control+b');
  // A real paste begins with a key, too.
  await pressAll(page, 'Control+Home', 'Control');
  await pasteHtml(articleText(page), '<i>Nil</i>');
  await expect(articleText(page).locator('p')).toHaveText(['NilOne two three', 'a']);
  await expectSaved(page, '\n\n**a**');

  await setBusy(false);
  await press(page, 'Table');
  await page.keyboard.type('xCell');
  await setBusy(true);
  await pressAll(page, 'Home', 'Delete');
  await expectSaved(page, '| Cell |');
});

test('typing gives headings, marks and names, and leaves everything else as typed', async ({ page, desk }) => {
  const text = await newArticle(page, desk);
  const literal =
    'www.evil-bank.example https://evil.example snake_case_name __init__.py *.exe,*.dll 2*3*4 {name} {tenant}';
  await page.keyboard.type('## Keys\n**Bold**, *slanted*, `{name}_a_` by {name}. 2', { delay: 20 });
  await page.keyboard.press('Control+.');
  await page.keyboard.type('128');
  await press(page, 'Superscript');
  await page.keyboard.type(' H');
  await press(page, 'Subscript');
  await page.keyboard.type('2\n');
  await page.keyboard.type(literal.replace(' {tenant}', ''));
  await page.keyboard.press('Backspace');
  await page.keyboard.type(' {tenant}\n> Quoted\n\n3. Third\nFourth\n\n');

  // An input method shows its candidates in the text, and then replaces them.
  const inputMethod = await page.context().newCDPSession(page);
  for (const text of ['n', 'nam', 'नम'])
    await inputMethod.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  await inputMethod.send('Input.insertText', { text: 'नमस्ते' });

  await expectSaved(page, 'नमस्ते');
  const { body, published } = await savedData(page);
  expect(published).toBeUndefined();
  expect(body.map(({ type }) => type).join()).toBe('heading,paragraph,paragraph,quote,numberedList,paragraph');
  expect(body[2].content).toEqual([{ type: 'text', text: literal }]);
  expect(await text.locator('p').first().innerHTML()).toBe(
    '<strong>Bold</strong>, <em>slanted</em>, <code>{name}_a_</code> by <span class="placeholder" contenteditable="false">{name}</span>. 2<sup>128</sup> H<sub>2</sub>',
  );
  await expect(text.locator('ol')).toHaveAttribute('start', '3');
  await expect(page.getByText('Readers will see {name}, {tenant} as typed')).toBeVisible();
});

test('a table keeps its shape, and can be built with the keyboard alone', async ({ page, desk }) => {
  const text = await newArticle(page, desk);
  const cells = async () => (await text.locator('td').allInnerTexts()).map((words) => words.trim()).join();
  await page.keyboard.type('Before');
  await page.getByRole('button', { name: 'Table', exact: true }).press('Enter');
  for (const words of ['Plan', 'Size', 'Price', 'Small', 'Seats: 10\n5 sites', '1', 'Large', 'Any', '2']) {
    await page.keyboard.type(words);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.type('After');
  await text.getByText('Small').click();
  await pressAll(page, 'Alt+F10', 'Enter');
  await expectAccessible(page);
  await pressAll(page, 'Tab', 'Tab', 'Enter');
  await page.keyboard.type('Medium');
  expect(await cells()).toBe('Plan,Size,Price,Small,Seats: 10\n5 sites,1,Medium,,,Large,Any,2');

  await press(page, 'Column menu');
  await press(page, 'Delete this column');
  await text.getByText('Any').click();
  await pressAll(page, 'Home', 'Backspace', 'Control+Shift+End', 'x');
  await text.getByText('Size').click();
  await pressAll(page, 'End', 'Control+Shift+Home', 'Delete');
  expect(await cells()).toBe(',Price,Seats: 10\n5 sites,1,,,x,');
  await pressAll(page, 'Control+z', 'Control+z');
  await expect(text.locator('p')).toHaveText(['Before', 'After']);
});

test('a card survives the keys around it, moves, and Undo takes back what was typed in its form', async ({
  page,
  desk,
}) => {
  const text = await newArticle(page, desk);
  const dialog = page.getByRole('dialog');
  const note = text.getByRole('group', { name: 'Note' });
  await page.keyboard.type('Before');
  await press(page, 'Insert…');
  await dialog.getByRole('button', { name: /^Note/ }).click();
  await dialog.getByLabel('Title').fill('Aside');
  await dialog.getByRole('textbox', { name: 'Text' }).pressSequentially('Inside {name}');
  await press(dialog, 'Done');
  await page.keyboard.type('After');
  await pressAll(page, 'Home', 'Backspace');
  await page.keyboard.type('Between');
  await expect(text.locator('> p')).toHaveText(['Before', 'Between', 'After']);

  await note.getByRole('button', { name: 'Move down' }).focus();
  await pressAll(page, 'Enter', 'Enter');
  await expectSaved(page, 'After\n\n<Note');
  await press(note, 'Edit');
  await dialog.getByRole('textbox', { name: 'Text' }).press('Control+End');
  await page.keyboard.insertText(' and more');
  await press(dialog, 'Done');
  await expect(note).toContainText('and more');
  await press(page, 'Undo');
  await expect(note).not.toContainText('and more');
  await expectSaved(page, 'After\n\n<Note');
});

test('a watcher follows the text and cannot change it, and taking over closes an open form', async ({
  page,
  desk,
  browser,
}) => {
  await desk.publish(await fixtureDocuments());
  const other = await (await browser.newContext({ baseURL: desk.origin })).newPage();
  for (const [name, own] of Object.entries({ asha: page, ravi: other })) {
    await signInAs(own, desk, 'marketer', name);
    await own.goto('/edit/articles/fixture-guide.mdx');
    await articleText(own).locator('> p').first().click();
    await own.keyboard.press('Control+Home');
    if (own === page) await page.keyboard.type('Asha ');
  }
  const watched = articleText(other);
  await expect(watched).toHaveAttribute('aria-readonly', 'true');
  await other.keyboard.type('Ravi');
  await pasteHtml(watched, '<p>Ravi</p>');
  await expect(other.getByRole('button', { name: 'Bold' })).toBeDisabled();
  await expect(watched.getByRole('button', { name: 'Remove' }).first()).toBeDisabled();
  await page.keyboard.type('types on. ', { delay: 100 });
  await expect(watched).toContainText('Asha types on. ');
  await expect(watched).not.toContainText('Ravi');
  await expectAccessible(other);

  await press(articleText(page).getByRole('group', { name: 'Note' }), 'Edit');
  await page.getByRole('dialog').getByLabel('Title').fill('Last words');
  await press(other, 'Take over');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(watched).toHaveAttribute('aria-readonly', 'false');
  await expect(watched).toContainText('Last words');
  await other.context().close();
});

test('a selection made with the keyboard takes all of a code card or none of it', async ({ page, desk }) => {
  const text = await newArticle(page, desk);
  const moves = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'].flatMap((key) => [key, `Shift+${key}`]);
  const keys = fc.array(fc.constantFrom(...moves, 'Backspace', 'Delete'), { minLength: 1, maxLength: 4 });
  for (const sequence of fc.sample(keys, { seed: 1, numRuns: 80 })) {
    await page.keyboard.press('Control+a');
    await pasteHtml(text, '<p>a</p><pre>one<br>two</pre><p>b</p>');
    await pressAll(page, ...sequence);
    await pasteHtml(text, '<p>Pasted</p><p>words</p>');

    const blocks = await text.evaluate(({ pmViewDesc }) =>
      pmViewDesc.node.children.map(({ type, textContent }) => `${type.name} ${textContent}`),
    );
    const code = blocks.filter((block) => block.startsWith('codeBlock'));
    expect([[], ['codeBlock one\ntwo']], sequence.join(' ')).toContainEqual(code);
    expect(blocks.join(), sequence.join(' ')).toMatch(/Pasted.*words/);
  }
});
