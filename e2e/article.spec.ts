import { expectAccessible } from './support/axe';
import { expect, test, visit } from './support/fixtures';

const guide = '/blogs/fixture-guide';

const contents = (page) => page.locator('[data-article] nav');

async function structuredData(page) {
  const blocks = await page.locator('script[type="application/ld+json"]').allTextContents();
  return Object.fromEntries(blocks.map((text) => JSON.parse(text)).map((block) => [block['@type'], block]));
}

test('the contents list every heading, follow the reader, lead to a section and fold away', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await visit(page, guide);
  const headings = page.locator('[data-article] :is(h2, h3, h4)[id]');
  const links = contents(page).getByRole('link');
  const current = contents(page).locator('[aria-current]');
  const titles = await headings.allTextContents();
  expect(titles).toHaveLength(5);
  await expect(links).toHaveText(titles);

  for (const index of [3, 1]) {
    await links.nth(index).click();
    await expect.poll(async () => Math.round((await headings.nth(index).boundingBox()).y / 10)).toBe(9);
    await expect(current).toHaveText(titles[index]);
    expect(decodeURI(new URL(page.url()).hash)).toBe(await links.nth(index).getAttribute('href'));
  }

  // Into the middle of a section, where no heading is in view to be observed.
  await headings.first().evaluate((heading) => scrollBy(0, heading.getBoundingClientRect().top + 200));
  await expect(current).toHaveText(titles[0]);

  await contents(page).locator('summary').click();
  await expect(links).toHaveCount(0);
});

test('one tab and one answer show at a time, and all of them on paper', async ({ page }) => {
  await visit(page, guide);
  const panel = page.getByRole('tabpanel');
  await expect(panel).toContainText('First panel');
  await page.getByRole('tab', { name: 'Beta' }).click();
  await page.keyboard.press('ArrowRight');
  await expect(panel).toHaveAccessibleName('Gamma');
  await expect(panel).toContainText('Third panel');

  await page.getByText('First question?').click();
  await page.getByText('Second question?').click();
  await expect(page.getByText('Second answer.')).toBeVisible();
  await expect(page.getByText('First answer.')).toBeHidden();
  await expectAccessible(page);

  const { FAQPage, Article } = await structuredData(page);
  expect(FAQPage.mainEntity.map(({ name }) => name)).toEqual(['First question?', 'Second question?']);
  expect(Article).toMatchObject({ headline: 'A guide for tests', datePublished: '2020-01-02' });

  await page.emulateMedia({ media: 'print' });
  const printed = await page.locator('[data-article]').innerText();
  expect(printed).toMatch(/First panel.*Second panel.*Third panel.*First answer.*Second answer/s);
});

test('a plain article shows what was typed, with its author and cover; a draft is nowhere', async ({
  page,
  request,
}) => {
  await visit(page, '/blogs/fixture-plain');
  const article = page.locator('[data-article]');
  await expect(page.locator('h1')).toHaveText('Spoolers: the #1 way in');
  await expect(article).toContainText('takes <5 minutes at {customer name}.');
  await expect(article.locator('header')).toContainText(/Sample Writer.*Sample analyst.*February 3, 2020/);
  await expect(article.locator('header img')).toHaveCount(2);
  await expect(article.locator('header img').last()).not.toHaveCSS('border-radius', '0px');
  expect((await structuredData(page)).Article.author).toMatchObject({ '@type': 'Person', name: 'Sample Writer' });

  const feed = await (await request.get('/rss.xml')).text();
  expect(feed).toContain('<pubDate>Mon, 03 Feb 2020 18:15:00 GMT</pubDate><dc:creator>Sample Writer</dc:creator>');
  expect((await request.get('/blogs/fixture-draft')).status()).toBe(404);
  for (const path of [guide, '/blogs', '/rss.xml', '/sitemap.xml', '/llms.txt', '/blogs/page/1', '/blogs?q=fixture'])
    expect(await (await request.get(path)).text(), path).not.toContain('fixture-draft');
});

test('Share hands the bare link to the sheet, or copies it, or shows it', async ({ page, context, site }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page, `${guide}?utm_source=mail`);
  const url = site.url + guide;
  const notice = page.locator('[data-article] header').getByRole('status');
  async function share(browserSetUp) {
    await page.evaluate(browserSetUp);
    await page.locator('[data-share]').click();
  }

  await share(() => {
    Navigator.prototype.share = async (data) => {
      window.shared = data;
      throw new DOMException('closed', 'AbortError');
    };
  });
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual({ title: 'A guide for tests', url });
  await expect(notice).toBeEmpty();

  await share(() => delete Navigator.prototype.share);
  await expect(notice).toHaveText(await page.locator('[data-share]').getAttribute('data-copied'));
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(url);

  await share(() => delete Navigator.prototype.clipboard);
  await expect(notice).toContainText(url);
});

test('the checklist keeps its ticks after Back, and prints alone on one sheet', async ({ page }) => {
  await visit(page, guide);
  const boxes = page.getByRole('group', { name: 'Things to try' }).getByRole('checkbox');
  await boxes.last().check();
  await page.getByRole('link', { name: 'Spoolers' }).first().click();
  await expect(page).toHaveURL('/blogs/fixture-plain');
  await page.goBack();
  await expect(boxes.last()).toBeChecked();
  await expect(boxes.first()).not.toBeChecked();

  await page.evaluate(() => {
    window.print = () => {
      window.printed = true;
    };
  });
  await page.locator('[data-print-checklist]').click();
  expect(await page.evaluate(() => window.printed)).toBe(true);

  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('h1')).toBeHidden();
  expect((await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  // Once that is over, the browser's own Print gives the whole article again.
  await expect(page.locator('h1')).toBeVisible();
});

test.describe('on a small phone without scripts', () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' });

  test('the article is whole, shows no dead control, and its code scrolls by keyboard', async ({ page }) => {
    await page.goto(guide);
    await expect(page.getByRole('tabpanel')).toHaveCount(3);
    await expect(page.getByRole('main').getByRole('button')).toHaveCount(0);
    await contents(page).getByRole('link', { name: 'The checklist' }).click();
    await expect(page.getByRole('checkbox').first()).toBeInViewport();

    const code = page.locator('section:has(> pre)');
    await code.press('ArrowRight');
    await expect.poll(() => code.evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(0);
  });
});
