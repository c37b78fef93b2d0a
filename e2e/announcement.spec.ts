import { expectAccessible } from './support/axe';
import { firstLoad } from './support/first-load';
import { fixtureDocuments } from './support/fixture-documents';
import { test as base, desktop, expect, phone, visit } from './support/fixtures';
import { runSite } from './support/running-site';

const announcement = { text: 'A fixture announcement that is long enough to take two lines on a phone', href: '/tour' };
const translation = { lang: 'hi', texts: [{ original: announcement.text, text: 'एक सूचना' }] };

const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const own = { 'announcement.yaml': announcement, 'translations/hi.yaml': translation };
      const site = await runSite({}, { ...(await fixtureDocuments()), ...own });
      await use(site);
      await site.stop();
    },
    { scope: 'worker' },
  ],
});

const barOf = (page) => page.getByRole('complementary', { name: 'Announcement' });
const dismissOf = (page) => page.getByRole('button', { name: 'Dismiss announcement' });

/** Notes where the header stands in every frame, from the first. */
const watchHeader = (page) =>
  page.addInitScript(() => {
    window.tops = new Set();
    (function look() {
      const header = document.querySelector('header');
      if (header) tops.add(header.offsetTop);
      requestAnimationFrame(look);
    })();
  });
const topsOf = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => done([...tops]))));

test('the page’s scripts stay within their budget', async ({ page }) => {
  expect((await firstLoad(page, '/fixture/next')).scripts).toBeLessThanOrEqual(5000);
});

test('it is painted right from the first frame, before and after it is dismissed', async ({ page, context }) => {
  await page.setViewportSize(phone);
  await watchHeader(page);
  await visit(page, '/fixture/next');
  expect(await topsOf(page)).toEqual([Math.round((await barOf(page).boundingBox()).height)]);
  await expectAccessible(page);

  await visit(page, '/hi');
  await expect(barOf(page).getByRole('link')).toContainText('एक सूचना');
  await dismissOf(page).press('Enter');
  await expect(barOf(page)).toBeHidden();
  await expect(page.locator('header a').first()).toBeFocused();
  await page.goBack();
  await expect(page).toHaveURL('/fixture/next');
  await expect(barOf(page)).toBeHidden();

  const later = await context.newPage();
  await watchHeader(later);
  await visit(later, '/blogs?q=xdr');
  expect(await topsOf(later)).toEqual([0]);
  expect(await context.cookies()).toEqual([]);
});

test('a menu opens below the header, wherever the bar has left that', async ({ page }) => {
  await page.setViewportSize(desktop);
  await visit(page, '/fixture/forms');
  await page.getByRole('banner').getByRole('button').first().click();
  const gap = async () => {
    const [header, menu] = await Promise.all(
      [page.getByRole('banner'), page.locator('.menu-panel').first()].map((each) => each.boundingBox()),
    );
    return Math.round(menu.y - header.y - header.height);
  };
  for (const top of [0, 20, 600, 0]) {
    await page.evaluate((top) => scrollTo(0, top), top);
    await expect.poll(gap).toBe(0);
  }
  await page.emulateMedia({ media: 'print' });
  await expect(barOf(page)).toBeHidden();
});

test('it has no button where no script runs, and closes where storage is blocked', async ({ page, browser, site }) => {
  const plain = await browser.newPage({ javaScriptEnabled: false });
  for (const [each, path] of [
    [plain, '/fixture/next'],
    [page, '/forms/fixture-demo'],
  ]) {
    await each.goto(site.url + path);
    await expect(barOf(each)).toBeVisible();
    await expect(dismissOf(each)).toHaveCount(0);
  }
  await plain.close();

  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await visit(page, '/fixture/next');
  await dismissOf(page).click();
  await expect(barOf(page)).toBeHidden();
});

test('a changed announcement is shown again', async ({ page, site }) => {
  await visit(page, '/fixture/next');
  await dismissOf(page).click();
  await site.publish({ 'announcement.yaml': { ...announcement, href: '/roi' } });
  await expect.poll(async () => (await visit(page, '/fixture/next')) && barOf(page).isVisible()).toBe(true);
});
