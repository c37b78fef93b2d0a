import { expectAccessible } from '../support/axe';
import { signInAs, test } from '../support/desk';
import { draftSaved, openPublish, publish } from '../support/editor';
import { fixtureDocuments } from '../support/fixture-documents';
import { desktop, expect } from '../support/fixtures';
import { previewOf, storedData } from '../support/page-editor';

test.use({ viewport: desktop });

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a marketer goes from the News template to a first press release, on a site with its own tags', async ({
  page,
  desk,
}) => {
  await desk.publish(await fixtureDocuments());
  await signInAs(page, desk, 'marketer');

  await page.goto('/site/pages');
  await button(page, 'New page').click();
  await expect(page.getByLabel('Title')).toBeFocused();
  await page.keyboard.type('Newsroom');
  await page.getByLabel('One sentence for search results').fill('What we have announced.');
  await page.getByRole('radio', { name: 'News', exact: true }).check();
  await button(page, 'Create page').dblclick();
  await expect(previewOf(page).getByText('Nothing has been published here yet.')).toBeVisible();
  const { tags, offBlog } = await storedData(page, 'tags.yaml');
  expect([tags.slice(-2), offBlog]).toEqual([['Fixture', 'News'], ['News']]);
  const dialog = await openPublish(page);
  await expect(dialog.getByRole('checkbox', { name: /^Tags/ })).toBeChecked();
  await expect(dialog).not.toContainText('starter text');
  await button(dialog, 'Publish now').click();
  await expect(dialog).toBeHidden();

  await page.goto('/site/articles');
  await button(page, 'New article').click();
  await page.getByLabel('Title').fill('A first release');
  await page.getByLabel('Description').fill('It is out.');
  await page.getByRole('checkbox', { name: 'News' }).check();
  await expect(page.getByText('“News” keeps it off the blog')).toBeVisible();
  await button(page, 'Start writing').click();
  await page.locator('.ProseMirror').fill('We have something to say.');
  await draftSaved(page);
  await publish(page);

  await page.goto('/edit/pages/newsroom.yaml');
  await previewOf(page).getByText('A first release').click({ force: true });
  await expect(page.getByRole('combobox', { name: 'Tag' })).toHaveValue('News');

  await page.goto(`${desk.url}/newsroom`);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'A first release' }).click();
  await expect(page.getByRole('main').getByRole('link', { name: 'Request a Demo' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Back to Newsroom' }).click();
  await expect(page).toHaveURL(/\/newsroom$/);
});
