import { expectAccessible } from './support/axe';
import { expect, test, visit } from './support/fixtures';

const index = '/fixture/blog';

const cards = (page) => page.getByRole('main').getByRole('article');
const box = (page) => page.getByRole('searchbox');
const announced = (page) => page.getByRole('main').getByRole('status').first();
const articleCount = async (page) => (await (await page.request.get('/rss.xml')).text()).split('<item>').length - 1;

test('five articles show at first, and the button shows the rest, also after Back', async ({ page }) => {
  await visit(page, index);
  await expect(cards(page)).toHaveCount(5);
  await page.getByRole('button', { name: 'View all' }).click();
  await expect(cards(page)).toHaveCount(await articleCount(page));
  await expect(page.getByRole('heading', { name: 'The rest' })).toBeFocused();

  await page.getByRole('link', { name: 'A guide for tests' }).click();
  await expect(page.locator('h1')).toHaveText('A guide for tests');
  await page.goBack();
  await expect(page.getByRole('link', { name: 'A guide for tests' })).toBeInViewport();
});

test('search loads on use, finds pages too, owns up to a correction and survives Back', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => /search-(index|engine)/.test(request.url()) && fetched.push(request.url()));
  await visit(page, `${index}?utm_source=mail`);
  await box(page).focus();
  expect(fetched).toEqual([]);

  await box(page).pressSequentially('quokkaroastnig');
  await expect(announced(page)).toHaveText('2 articles. 1 page. Read quokkaroastnig as quokkaroasting');
  await expect(page.locator('mark')).toHaveText([/quokkaroasting/i, /quokkaroasting/i, /quokkaroasting/i]);
  await expect(page.getByRole('link', { name: 'A page to find' })).toHaveAttribute('href', /^\/fixture\/search/);
  await expect(page).toHaveURL(`${index}?utm_source=mail&q=quokkaroastnig`);
  expect(fetched).toHaveLength(2);
  expect(await page.evaluate(() => window.dataLayer.length)).toBe(1);
  await page.getByRole('button', { name: '1 page' }).click();
  await expect(page.getByRole('heading', { name: '1 page' })).toBeFocused();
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
  await page.getByRole('button', { name: 'Clear' }).click();
  await expect(box(page)).toBeFocused();
  await expect(page).toHaveURL(`${index}?utm_source=mail`);
  await expect(cards(page)).toHaveCount(5);
});

test('an article’s tag filters, alone or with a query, and its link back keeps both', async ({ page }) => {
  await visit(page, '/blogs/fixture-guide');
  await page.getByRole('link', { name: 'Fixture', exact: true }).click();
  const tag = page.getByRole('button', { name: 'Fixture' });
  await expect(tag).toHaveAttribute('aria-pressed', 'true');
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
});

test('Back to Blog keeps a search that began with a campaign', async ({ page }) => {
  await page.goto('/blogs?utm_source=li');
  await box(page).fill('spoolers');
  await expect(cards(page)).toHaveCount(1);
  await expect(page).toHaveURL(/spoolers/);
  await cards(page).getByRole('link').click();
  await expect(page.locator('[data-back-to-blog]')).toHaveAttribute('href', /spoolers/);
});

for (const part of ['search-index', 'search-engine']) {
  test(`a failed fetch of the ${part} says so, and trying again works`, async ({ page, allowError }) => {
    allowError(/Failed to load resource/);
    await page.route(new RegExp(part), (route) => route.fulfill({ status: 503 }), { times: 1 });
    await visit(page, `${index}?q=numbatjacking`);
    await expect(announced(page)).toHaveText('It failed');
    await expect(cards(page)).toHaveCount(await articleCount(page));
    await page.getByRole('button', { name: 'Retry' }).click();
    await expect(announced(page)).toHaveText('1 page');
  });
}

test('what was typed before scripts arrived is searched for, and the index is fetched again after five minutes', async ({
  page,
}) => {
  let fetches = 0;
  page.on('request', (request) => request.url().includes('search-index') && fetches++);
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

  await page.clock.setFixedTime(Date.now() + 301_000);
  await box(page).fill('spoolers');
  await expect.poll(() => fetches).toBe(2);
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('every article is listed, a tag filters, and no dead control shows', async ({ page }) => {
    for (const [query, count] of [
      ['', await articleCount(page)],
      ['?q=spoolers', await articleCount(page)],
      ['?tag=Fixture', 2],
    ]) {
      await page.goto(index + query);
      await expect(cards(page)).toHaveCount(count);
      await expect(box(page)).toHaveCount(0);
      await expect(page.getByRole('main').getByRole('button')).toHaveCount(0);
      await expect(page.getByRole('heading', { name: 'Searching' })).toHaveCount(0);
    }
  });
});
