import { firstLoad } from './support/first-load';
import { expect, phone, test, visit } from './support/fixtures';
import { formOf, live, submit } from './support/forms';

const path = '/fixture/forms';
const scrollY = (page) => page.evaluate(() => scrollY);
const mainNav = (page) => page.getByRole('navigation', { name: 'Main' });

test('a page with forms fetches one small script, and counts its view with no cookie or token', async ({
  page,
  context,
}) => {
  const counted = page.waitForResponse('/api/views');
  const { scripts, everything } = await firstLoad(page, `${path}?utm_campaign=q1&access_token=secret`);
  expect(scripts).toBeLessThanOrEqual(5000);
  expect(everything).toBeLessThanOrEqual(70_000);
  expect((await counted).status()).toBe(204);
  expect(await page.evaluate(() => dataLayer)).toEqual([{ event: 'page_view', page_path: `${path}?utm_campaign=q1` }]);
  expect(await context.cookies()).toEqual([]);
});

test('Back and a reload return to the same place', async ({ page }) => {
  await page.setViewportSize(phone);
  await visit(page, path);
  const form = formOf(page, 'subscribe');
  const top = async () => Math.round((await form.boundingBox()).y);
  await form.scrollIntoViewIfNeeded();
  await form.hover();
  const before = await top();
  await visit(page, '/fixture/next');
  expect(await scrollY(page)).toBe(0);
  await page.goBack();
  await expect.poll(top).toBe(before);
  await page.reload();
  await expect.poll(top).toBe(before);
});

test('pointing at a link fetches its page', async ({ page }) => {
  await visit(page, path);
  await Promise.all([
    page.waitForRequest('/fixture/next'),
    page.getByRole('link', { name: 'Next', exact: true }).hover(),
  ]);
  await expect(page).toHaveURL(path);
});

test('the skip link is the first stop, and leads to the content', async ({ page }) => {
  await visit(page, path);
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('main').locator(':focus')).toHaveCount(1);
});

test('a menu opens by keyboard, and closes on Escape, on leaving it and on a choice', async ({ page }) => {
  await visit(page, path);
  const links = page.locator('.menu-panel').first().locator('a');
  const href = await links.first().getAttribute('href');
  const pastTheEnd = Array((await links.count()) + 1).fill('Tab');
  for (const keys of [['Escape'], pastTheEnd, ['Shift+Tab'], ['Tab', 'Enter']]) {
    await mainNav(page).getByRole('button').first().press('Enter');
    await expect(links.first()).toBeVisible();
    for (const key of keys) await page.keyboard.press(key);
    await expect(links.first()).toBeHidden();
  }
  await expect(page).toHaveURL(href);
});

test('below 768 px a side sheet repeats the menu, and no toast covers either', async ({ page }) => {
  await page.setViewportSize({ width: 768, height: 900 });
  await visit(page, '/fixture/next');
  const button = page.getByRole('button', { name: 'Menu', exact: true });
  await expect(button).toBeHidden();
  await expect(mainNav(page).locator('[data-dialog]').first()).toBeInViewport({ ratio: 1 });

  await page.setViewportSize(phone);
  await page.clock.install();
  await submit(formOf(page, 'subscribe'));
  await live(formOf(page, 'subscribe'));
  const header = await page.getByRole('banner').boundingBox();
  expect((await page.locator('.toast').boundingBox()).y).toBeGreaterThan(header.height);
  await button.click();
  await expect(page.locator('.toast')).toBeHidden();

  await page.locator('#side-sheet [data-dialog]').click();
  await expect(page.locator('#side-sheet')).toBeHidden();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(button).toBeFocused();
});

test('an unknown address is a real 404 that logs its path', async ({ page, allowError }) => {
  allowError(/404/);
  for (const unknown of ['/products/nothing', '/404', '/forms/nothing']) {
    const logged = page.waitForEvent('console', (message) => message.text().endsWith(unknown));
    expect((await visit(page, unknown)).status()).toBe(404);
    await logged;
  }
});
