import { signInAs, test } from '../support/desk';
import { draftSaved } from '../support/editor';
import { fixtureDocuments } from '../support/fixture-documents';
import { desktop, expect } from '../support/fixtures';
import { previewOf } from '../support/page-editor';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, name) => page.getByLabel(name, { exact: true });

let colleague;
test.beforeEach(async ({ page, desk, browser }) => {
  await desk.publish(await fixtureDocuments());
  await signInAs(page, desk, 'admin', 'asha');
  colleague = await browser.newPage({ viewport: desktop, baseURL: desk.origin });
  await signInAs(colleague, desk, 'admin', 'ravi');
});
test.afterEach(() => colleague.close());

test('a watcher keeps their place in a page, changes nothing, and cannot undo past a colleague', async ({ page }) => {
  const file = 'pages/fixture-editing.yaml';
  await page.goto(`/edit/${file}`);
  await page.locator('[data-row]').last().click();
  await page.getByRole('button', { name: /Is it second/ }).click();
  await field(page, 'Answer').press('End');
  await page.keyboard.type(' Mine');
  await draftSaved(page);

  await colleague.goto(`/edit/${file}`);
  await button(colleague, 'Take over').click();
  await expect(field(page, 'Answer')).not.toBeEditable();
  await expect(field(page, 'Answer')).toBeFocused();
  await page.keyboard.type(' too late\n');
  await page.keyboard.press('Control+z');
  await expect(field(page, 'Answer')).toHaveText('It is too. Mine');
  await expect(previewOf(page).locator('[draggable=true]')).toHaveCount(0);

  await button(colleague, 'Remove block 1, Hero').click();
  await colleague.locator('[data-row]').press('Enter');
  await button(colleague, 'Move question 2 up').press('Enter');
  await colleague.getByRole('button', { name: /Is it second/ }).press('Enter');
  await field(colleague, 'Answer').fill('Theirs');
  await expect(field(page, 'Answer')).toHaveText('Theirs');
  await expect(field(page, 'Question')).toHaveValue('Is it second?');

  await button(colleague, 'Add a block below').click();
  await button(page, 'Take over').click();
  await expect(colleague.getByRole('dialog')).toHaveCount(0);
  await expect(field(page, 'Answer')).toBeEditable();
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('every editor lets a watcher open folds, and offers no control that changes anything', async ({ page }) => {
  const files = [
    'menus.yaml',
    'claims.yaml',
    'brand.yaml',
    'forms/cta-demo.yaml',
    'translations/hi.yaml',
    'redirects.csv',
  ];
  for (const file of files) {
    await colleague.goto(`/edit/${file}`);
    await button(colleague, 'Undo').waitFor();
    await page.goto(`/edit/${file}`);
    await button(page, 'Take over').waitFor();
    await button(page, 'Undo').waitFor();
    await page.locator('[data-field] [aria-expanded=false]').evaluateAll((folds) => folds.map((fold) => fold.click()));
    const usable = await page
      .locator('main :is(input, textarea, select), [data-field] button, .rows button')
      .evaluateAll((controls) =>
        controls
          .filter((each) => !each.matches('[readonly], :disabled, [aria-disabled=true], [aria-expanded], [hidden]'))
          .map((each) => each.labels[0]?.textContent ?? each.outerHTML),
      );
    expect(['Find a text', 'Search', 'Only untranslated'], file).toEqual(expect.arrayContaining(usable));
  }
});
