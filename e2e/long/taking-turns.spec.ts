import { articleSource } from '../../test/support/articles';
import { expectAccessible } from '../support/axe';
import { signInAs, test } from '../support/desk';
import { draftSaved } from '../support/editor';
import { expect } from '../support/fixtures';

const file = 'articles/alpha.mdx';
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const text = (page) => page.getByRole('textbox', { name: 'Article text' });
const isEditing = (page, editing = true) => expect(text(page)).toHaveAttribute('contenteditable', `${editing}`);
const stored = (page) =>
  page.evaluate(
    async (file) => (await (await fetch(`/api/editor/document?file=${file}`)).json()).data.body[0].content[0].text,
    file,
  );

async function typeAtEnd(page, words) {
  await text(page).click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type(words, { delay: 80 });
}

async function open(page, desk, name?) {
  if (name) await signInAs(page, desk, 'marketer', name);
  await page.goto(`${desk.origin}/edit/${file}`);
  await text(page).waitFor();
  return page;
}

test.beforeEach(({ desk }) => desk.publish({ [file]: articleSource('Start.') }));

test('a colleague watches and takes over mid-sentence, and no keystroke that was shown is lost', async ({
  page,
  desk,
  browser,
}) => {
  const asha = await open(page, desk, 'asha');
  const ravi = await open(await (await browser.newContext()).newPage(), desk, 'ravi');
  await expect(ravi.getByRole('alert')).toContainText(/asha is editing this/i);
  await isEditing(ravi, false);
  await expectAccessible(ravi);

  // This outlasts several saves and reports, none of which may move the caret or empty Undo.
  const sentence = ' One two three four five six seven eight nine ten eleven twelve.';
  await typeAtEnd(asha, sentence);
  await expect(text(ravi)).toHaveText(`Start.${sentence}`);
  await asha.keyboard.press('ControlOrMeta+z');
  await expect(text(asha)).not.toContainText('twelve');
  await asha.keyboard.press('ControlOrMeta+Shift+z');

  const more = ' And on and on she goes'.repeat(4);
  await Promise.all([asha.keyboard.type(more, { delay: 80 }), button(ravi, 'Take over').dblclick()]);
  await isEditing(ravi);
  await expect(asha.getByRole('alert')).toContainText(/ravi has taken over. All that you typed is saved/i);
  const shown = (await text(asha).textContent()).trim();
  expect(shown).toBe(`Start.${sentence}${more}`);
  expect(await stored(ravi)).toBe(shown);

  await typeAtEnd(ravi, ' Ravi.');
  await expect(text(asha)).toHaveText(`${shown} Ravi.`);
  await ravi.getByRole('link', { name: 'Articles' }).click();
  await button(asha, 'Edit').click();
  await isEditing(asha);
  await ravi.context().close();
});

test('a second tab and a reload carry on from the last keystroke', async ({ page, desk }) => {
  await open(page, desk, 'asha');
  await typeAtEnd(page, ' First.');
  const second = await open(await page.context().newPage(), desk);
  await isEditing(second);
  await expect(page.getByRole('alert')).toContainText('You are editing this in another tab');

  second.on('dialog', (dialog) => dialog.accept());
  await typeAtEnd(second, ' Second.');
  await second.reload();
  await isEditing(second);
  await expect(text(second)).toHaveText('Start. First. Second.');

  await button(page, 'Edit here').click();
  await isEditing(page);
  await typeAtEnd(page, ' Third.');
  await draftSaved(page);
  expect(await stored(page)).toBe('Start. First. Second. Third.');
});

test('what was typed offline while a colleague took over is in History, and its writer is told', async ({
  page,
  desk,
  browser,
  allowError,
}) => {
  allowError(/ERR_INTERNET_DISCONNECTED/);
  const asha = await open(page, desk, 'asha');
  const ravi = await open(await (await browser.newContext()).newPage(), desk, 'ravi');
  await asha.context().setOffline(true);
  await typeAtEnd(asha, ' On the train.');
  await button(ravi, 'Take over').click();
  await isEditing(ravi);
  await typeAtEnd(ravi, ' At the desk.');
  await draftSaved(ravi);

  await asha.context().setOffline(false);
  await expect(text(asha)).toHaveText('Start. At the desk.');
  await button(asha, 'See them').click();
  await expect(asha.getByRole('dialog').locator('ins')).toContainText('On the train.');
  expect(await stored(ravi)).toBe('Start. At the desk.');
  await ravi.context().close();
});
