import { expectAccessible } from './support/axe';
import { expect, test, visit } from './support/fixtures';

const index = '/fixture/blog';

const cards = (page) => page.getByRole('main').getByRole('article');
const box = (page) => page.getByRole('searchbox');
const announced = (page) => page.getByRole('main').getByRole('status').first();
const articleCount = async (page) => (await (await page.request.get('/rss.xml')).text()).split('<item>').length - 1;

test('five articles show at first, and the rest are on pages with addresses of their own', async ({ page }) => {
  await visit(page, index);
  await expect(cards(page)).toHaveCount(5);
  await page.getByRole('link', { name: 'View all' }).click();
  await expect(page).toHaveURL(`${index}/page/1`);
  await expect(cards(page)).toHaveCount(16);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Next' }).click();
  await expect(page).toHaveURL(`${index}/page/2`);
  await expect(cards(page)).toHaveCount((await articleCount(page)) - 16);
  await expect(page.getByRole('link', { name: 'Next' })).toHaveCount(0);
  await expect(page.locator('[rel=canonical]')).toHaveAttribute('href', new RegExp(`${index}/page/2$`));
  expect((await page.request.get(`${index}/page/3`)).status()).toBe(404);
});

test('search needs few bytes, finds pages too, owns up to a correction and survives Back', async ({ page }) => {
  await visit(page, `${index}?utm_source=mail`);
  let bytes = 0;
  page.on('response', (response) => {
    bytes += Number(response.headers()['content-length'] ?? 0);
  });
  await box(page).pressSequentially('quokkaroastnig');
  await expect(announced(page)).toHaveText('2 articles. 1 page. Read quokkaroastnig as quokkaroasting');
  await expect(page.locator('mark')).toHaveText([/quokkaroasting/i, /quokkaroasting/i, /quokkaroasting/i]);
  await expect(page.getByRole('link', { name: 'A page to find' })).toHaveAttribute('href', /^\/fixture\/search/);
  await expect(page).toHaveURL(`${index}?utm_source=mail&q=quokkaroastnig`);
  expect(bytes).toBeLessThan(40_000);
  expect(await page.evaluate(() => window.dataLayer.length)).toBe(1);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'A guide for tests' }).click();
  await expect(page.locator('h1')).toHaveText('A guide for tests');
  await page.goBack();
  await expect(box(page)).toHaveValue('quokkaroastnig');
  await expect(cards(page)).toHaveCount(2);

  await box(page).fill('numbatjacking');
  await expect(announced(page)).toHaveText('1 page');
  await box(page).fill('zzzzqqqq');
  await expect(announced(page)).toHaveText('Nothing');
  await expect(cards(page)).toHaveCount(0);
  await page.getByRole('link', { name: 'Clear' }).click();
  await expect(box(page)).toBeFocused();
  await expect(page).toHaveURL(`${index}?utm_source=mail`);
  await expect(cards(page)).toHaveCount(5);
});

test('an article’s tag filters, alone or with a query, and its link back keeps both', async ({ page }) => {
  await visit(page, '/blogs/fixture-guide');
  await page.getByRole('link', { name: 'Fixture', exact: true }).click();
  await expect(page).toHaveURL('/blogs/tag/fixture');
  const tag = page.locator('search').getByRole('link', { name: 'Fixture' });
  await expect(tag).toHaveAttribute('aria-current', 'true');
  await expect(cards(page)).toHaveCount(2);

  await box(page).fill('spoolers');
  await expect(cards(page)).toHaveCount(1);
  await cards(page).getByRole('link').click();
  await expect(page.locator('[data-back-to-blog]')).toHaveAttribute('href', /spoolers/);
  await page.locator('[data-back-to-blog]').click();
  await expect(box(page)).toHaveValue('spoolers');
  await expect(cards(page)).toHaveCount(1);
  await tag.click();
  await expect(page).toHaveURL('/blogs?q=spoolers');
  await page.getByRole('searchbox').fill('quokkaroasting');
  await page.getByRole('link', { name: '1 page' }).click();
  await expect(page.getByRole('heading', { name: '1 page' })).toBeFocused();
});

test('Back to Blog keeps a search that began with a campaign', async ({ page }) => {
  await page.goto('/blogs?utm_source=li');
  await box(page).fill('spoolers');
  await expect(cards(page)).toHaveCount(1);
  await expect(page).toHaveURL(/spoolers/);
  await cards(page).getByRole('link').click();
  await expect(page.locator('[data-back-to-blog]')).toHaveAttribute('href', /spoolers/);
});

test('a search that fails says so, and trying again works', async ({ page, allowError }) => {
  allowError(/Failed to load resource/);
  await page.route(/part=results/, (route) => route.fulfill({ status: 503 }), { times: 1 });
  await visit(page, index);
  await box(page).fill('numbatjacking');
  await expect(announced(page)).toHaveText('It failed');
  await expect(cards(page)).toHaveCount(5);
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(announced(page)).toHaveText('1 page');
  await expect(page.getByRole('button', { name: 'Retry' })).toBeHidden();
});

test('what was typed before scripts arrived is searched for', async ({ page }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/*.js', (route) => held.then(() => route.continue()));
  await page.goto(index, { waitUntil: 'commit' });
  await box(page).fill('numbatjacking');
  release();
  await expect(announced(page)).toHaveText('1 page');
  await expect(box(page)).toHaveValue('numbatjacking');
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('a tag filters, search works, and so do the addresses of the earlier index', async ({ page }) => {
    await page.goto(index);
    await page.locator('search').getByRole('link', { name: 'Fixture' }).click();
    await expect(cards(page)).toHaveCount(2);
    await box(page).fill('spoolers');
    await page.getByRole('button', { name: 'Search' }).click();
    await expect(cards(page)).toHaveCount(1);
    await page.getByRole('link', { name: 'Clear' }).click();
    await expect(cards(page)).toHaveCount(5);
    for (const [query, count] of [
      ['?tag=Fixture', 2],
      ['?tag=fixture', 2],
      ['?view=all', 16],
    ]) {
      await page.goto(index + query);
      await expect(cards(page)).toHaveCount(count);
    }
  });
});
