import { readdirSync } from 'node:fs';
import { expectAccessible } from '../support/axe';
import { signInAs, test } from '../support/desk';
import { draftSaved, editSource } from '../support/editor';
import { fixtureDocuments } from '../support/fixture-documents';
import { desktop, expect } from '../support/fixtures';
import { previewOf, storedData, storedDocument } from '../support/page-editor';

test.use({ viewport: desktop });

// Everyone on a server shares its drafts, so each test has its own.
test.beforeEach(async ({ page, desk }) => {
  await desk.publish(await fixtureDocuments());
  await signInAs(page, desk, 'marketer');
});

const button = (page, name) => page.getByRole('button', { name, exact: true }).first();

const wordsOf = (main) => main.evaluate((element) => element.textContent);

test('every shipped page opens as the site shows it, and stays unchanged', async ({ page, desk, request }) => {
  for (const file of readdirSync('content/pages').map((name) => `pages/${name}`)) {
    await page.goto(`/edit/${file}`);
    await expect(previewOf(page).locator('h1'), file).toBeVisible();
    await expect(page.getByText('To mend'), file).toHaveCount(0);
    await expect(button(page, 'Undo'), file).toBeDisabled();
    const { path, state } = await storedDocument(page, file);
    expect(state, file).toBe('published');

    const published = await page.evaluate(
      (html) => new DOMParser().parseFromString(html, 'text/html').querySelector('main').textContent,
      /<main.*<\/main>/s.exec(await (await request.get(desk.url + path)).text())[0],
    );
    const main = previewOf(page).locator('main');
    const hidden = await main.getByText('has nothing to show yet').allTextContents();
    expect(
      hidden.reduce((words, note) => words.replace(note, ''), await wordsOf(main)),
      file,
    ).toBe(published);
  }
});

test('the editor’s screens pass axe', async ({ page }) => {
  await page.goto('/edit/pages/fixture-editing.yaml');
  await previewOf(page).locator('h1').waitFor();
  await expectAccessible(page);
  await previewOf(page).getByText('Read on').click({ force: true });
  await page.getByLabel('Button text').fill('');
  await expectAccessible(page);
  await button(page, 'Add a block below').click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, 'Address and search').click();
  await expectAccessible(page);

  await page.goto('/site/pages');
  await button(page, 'New page').click();
  await page.getByLabel('A copy of a page').check();
  await expect(button(page, 'Create page')).toBeEnabled();
  await expectAccessible(page);

  for (const file of ['menus.yaml', 'claims.yaml', 'vendor.yaml', 'words/en.yaml', 'scenarios/flood.yaml']) {
    await page.goto(`/edit/${file}`);
    await page.locator('[data-field] [aria-expanded=false]').first().click();
    await expect(page.getByText('To mend'), file).toHaveCount(0);
    await expectAccessible(page);
  }
});

test('a page with faults of every sort opens, and says where they are', async ({ page }) => {
  await page.goto('/edit/pages/fixture-next.yaml');
  const blocks = [
    '{ type: tour }',
    '{ type: carousel }',
    'just words',
    '{ type: faq, title: [a], questions: 3, colour: red }',
    '{ type: figures, title: Figures, figures: [{ claim: unknown }] }',
    '{ type: split, title: Split, picture: { type: tally, title: T, columns: [a, b], rows: [{ name: r, counts: [1e12] }] } }',
  ];
  await editSource(page, () => `path: 7\nblocks:\n${blocks.map((block) => `  - ${block}\n`).join('')}`);
  await button(page, 'Source').click();
  await expect(previewOf(page).getByText('cannot be shown')).toHaveCount(blocks.length);
  for (const at of blocks.keys()) {
    await page.locator('[data-row]').nth(at).click();
    await button(page, 'All blocks').click();
  }
  await button(page, 'Address and search').click();
  await expect(page.getByLabel('Title', { exact: true })).toHaveAccessibleDescription(/^Title is missing/);
});

test('a value of the wrong type is shown, and outlasts an edit beside it', async ({ page }) => {
  const cases = [
    ['pages/fixture-next.yaml', 'path: /a\ntitle:\n  kept: 1\nlang:\n  - x\nblocks: kept'],
    ['brand.yaml', 'colour:\n  - kept'],
    ['menus.yaml', 'header: kept\nfooter: kept'],
    ['forms/cta-demo.yaml', 'kind:\n  a: b\nfields:\n  - kept\n  - name:\n    - a\n    options: [b]\ntitle:\n  - kept'],
    ['translations/hi.yaml', 'lang:\n  - kept\ntexts: [kept]'],
  ];
  for (const [file, text] of cases) {
    await page.goto(`/edit/${file}`);
    await editSource(page, () => text);
    await button(page, 'Source').click();
    await expect(page.locator('.notice code').first(), file).toContainText('kept');
    await draftSaved(page);
  }

  await page.goto('/edit/forms/cta-demo.yaml');
  await button(page, 'City').click();
  await expect
    .poll(() => storedData(page, 'forms/cta-demo.yaml'))
    .toMatchObject({
      title: ['kept'],
      fields: ['kept', { name: ['a'], options: ['b'] }, { name: 'city' }],
    });
});
