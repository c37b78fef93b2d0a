import { articleSource } from '../../test/support/articles';
import { fixturePage } from '../../test/support/documents';
import { expectAccessible } from '../support/axe';
import { openScreen, signInAs, test } from '../support/desk';
import { draftSaved, editSource, openPublish, publish } from '../support/editor';
import { expect } from '../support/fixtures';

const file = 'pages/offer.yaml';
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const source = (page) => page.getByRole('textbox', { name: 'Source', exact: true });

test('a draft is fixed, previewed, published at a new address, rolled back and unpublished', async ({
  page,
  desk,
  request,
  allowError,
}) => {
  await desk.publish({
    [file]: fixturePage('/offer', 'First words'),
    'pages/ad.yaml': fixturePage('/ad', 'Advert', '/offer'),
  });
  const live = async (path) => (await request.get(desk.url + path)).text();
  await signInAs(page, desk, 'marketer', 'asha');
  await openScreen(page, 'Pages');
  await expect(page.getByRole('link', { name: 'Advert', exact: true })).toBeVisible();
  await page.getByLabel('Search').fill(`${desk.url}/offer/`);
  await expect(page.getByText('1 page', { exact: true })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'First words', exact: true }).click();

  await editSource(page, (text) => text.replaceAll('First', 'Second').replace('href: /', 'href: /nowhere'));
  await draftSaved(page);
  const dialog = await openPublish(page);
  await expect(button(dialog, 'Publish now')).toBeDisabled();
  await expectAccessible(page);
  await dialog.getByRole('button', { name: /Block 1 \(Hero\) › Button 1 › Leads to/ }).click();
  await expect(source(page)).toBeFocused();
  await editSource(page, (text) => text.replace('/nowhere', '/').replace('/offer', '/deal'));
  await expect(page.getByRole('region', { name: 'Needs fixing' })).toBeHidden();

  await button(page, 'Preview link').click();
  await button(page, 'Make a link').click();
  await expect(page.getByRole('link', { name: 'Open preview' })).toBeVisible();
  // A preview counts no view.
  allowError(/api\/views/);
  const [preview] = await Promise.all([
    page.waitForEvent('popup'),
    page.getByRole('link', { name: 'Open preview' }).click(),
  ]);
  await expect(preview.getByRole('heading', { level: 1 })).toHaveText('Second words');
  const blog = preview.url().replace(/\/deal$/, '/blogs');
  await preview.goto(blog);
  await preview.getByRole('searchbox').fill('words');
  await expect(preview.locator('main mark').first()).toBeVisible();
  expect(preview.url()).toBe(`${blog}?q=words`);
  await preview.close();
  await button(page, 'Close').click();
  expect(await live('/offer')).toContain('First words');

  await publish(page);
  expect(await live('/offer')).toContain('Second words');
  await button(page, 'History').click();
  await expect(page.getByRole('dialog').locator('ins').first()).toContainText('/deal');
  await expect(page.getByRole('button', { name: /Live asha/i })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: /Command line/ }).click();
  await button(page, 'Restore and publish').click();
  await expect(source(page)).toHaveValue(/First words/);
  expect(await live('/deal')).toContain('First words');

  await button(page, 'More').click();
  await button(page, 'Unpublish').click();
  await expect(page.getByRole('dialog').getByRole('link', { name: /^Advert › Block 1/ })).toBeVisible();
  await page.getByLabel('Send its visitors and links to').selectOption('/contact');
  await button(page.getByRole('dialog'), 'Unpublish').click();
  await expect(page.getByText('Draft', { exact: true })).toBeVisible();
  expect((await request.get(`${desk.url}/offer`)).url()).toBe(`${desk.url}/contact`);
});

test('typing survives a lost connection, an ended sign-in and a slip in the source', async ({
  page,
  desk,
  allowError,
}) => {
  await desk.publish({ [file]: fixturePage('/offer', 'First words') });
  allowError(/ERR_FAILED|401/);
  await signInAs(page, desk, 'marketer', 'asha');
  await page.goto(`/edit/${file}`);
  await page.route('**/api/editor/save', (route) => route.abort());
  await editSource(page, (text) => text.replace('Onward', 'Offline'));
  await expect(page.getByRole('alert')).toContainText('Not saved');

  await page.context().clearCookies();
  await page.unroute('**/api/editor/save');
  await expect(page.getByRole('heading', { name: /Sign in/ })).toBeVisible();
  const link = /http\S+/.exec(await desk.cli('users', 'link', 'asha@team.example.com'))[0];
  await page.goto(link);
  await button(page, 'Sign in').click();
  await page.getByRole('listitem').filter({ hasText: 'Unsaved changes' }).getByRole('link').first().click();
  await draftSaved(page);

  // A text that no longer parses opens as its source.
  await editSource(page, (text) => `${text}\n  : [`);
  await draftSaved(page);
  await page.reload();
  await expect(page.getByText('The usual editor cannot show this text')).toBeVisible();
  await button(page, 'More').click();
  await button(page, 'Discard draft').click();
  await button(page.getByRole('dialog'), 'Discard draft').click();
  await expect(source(page)).toHaveValue(/Onward/);
});

test('a colleague’s open tab, and the history, follow an article to its new address', async ({
  page,
  desk,
  browser,
}) => {
  await desk.publish({ 'articles/alpha.mdx': articleSource() });
  const other = await (await browser.newContext()).newPage();
  await signInAs(page, desk, 'marketer', 'asha');
  await signInAs(other, desk, 'marketer', 'ravi');
  for (const each of [page, other]) {
    await each.goto(`${desk.origin}/edit/articles/alpha.mdx`);
    await button(each, 'History').waitFor();
  }
  await button(other, 'Source').click();

  await button(page, 'More').click();
  await button(page, 'Change address').click();
  await page.getByLabel('Last part of the address').fill('beta');
  await button(page.getByRole('dialog'), 'Change address').click();
  for (const each of [page, other]) await expect(each).toHaveURL(/edit\/articles\/beta\.mdx$/);

  await button(other, 'Take over').click();
  await editSource(other, (text) => text.replace('Spoolers talk', 'Spoolers chatter'));
  await draftSaved(other);
  await other.context().close();
  await button(page, 'Source').click();
  await expect(source(page)).toHaveValue(/Spoolers chatter/);
  await button(page, 'History').click();
  await expect(page.getByRole('list', { name: 'Versions' }).getByRole('button')).toHaveText([
    /Address changed/,
    /Command line/,
  ]);
});

test('the launch check confirms a claim once for a double click, and hides and shows the samples', async ({
  page,
  desk,
}) => {
  await signInAs(page, desk, 'marketer');
  await openScreen(page, 'Launch check');
  await page.locator('summary', { hasText: 'claims about' }).click();
  const claims = page.getByRole('list', { name: /claims about/ });
  await claims.getByRole('button').first().dblclick();
  await expect(claims.getByRole('button', { name: 'Take back' })).toBeFocused();

  const status = async () => (await page.request.get(`${desk.url}/case-studies`)).status();
  await page.getByRole('button', { name: 'Hide the samples' }).click();
  await page.getByRole('button', { name: 'Hide them' }).click();
  const show = page.getByRole('button', { name: 'Show the samples again' });
  await show.waitFor();
  expect(await status()).toBe(404);
  await show.click();
  await page.getByRole('button', { name: 'Hide the samples' }).waitFor();
  expect(await status()).toBe(200);
});

test('the launch check leads to the field to change', async ({ page, desk }) => {
  await signInAs(page, desk, 'marketer');
  await openScreen(page, 'Launch check');
  const line = page.getByRole('link', { name: /Email addresses › Careers/ });
  await line.waitFor();
  await expectAccessible(page);
  await line.click();
  await expect(page.getByLabel('Careers', { exact: true })).toBeFocused();
});
