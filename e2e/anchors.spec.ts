import type { Page } from '@playwright/test';
import { expect, test, visit } from './support/fixtures';

const path = '/fixture/blocks';
const other = '/fixture/block-forms';

const scrolled = (page: Page) => page.evaluate(() => Math.round(scrollY));
const linkTo = (page: Page, id: string) => page.getByRole('main').locator(`a[href="#${id}"]`);

/** The section starts just clear of the sticky navigation. */
async function expectAt(page: Page, id: string) {
  const gap = () =>
    page.locator(`#${id}`).evaluate((section) => {
      const clearance = Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
      return Math.abs(section.getBoundingClientRect().top - clearance);
    });
  await expect.poll(gap).toBeLessThan(2);
}

test('a direct load lands on its anchor and stays there once scripts run', async ({ page }) => {
  for (const id of ['bars', 'questions']) {
    await page.goto('about:blank');
    await visit(page, `${path}#${id}`);
    await expectAt(page, id);
  }
});

test('a redirect lands on its anchor', async ({ page }) => {
  await visit(page, '/agent-k9-technology');
  await expectAt(page, new URL(page.url()).hash.slice(1));
});

for (const [reducedMotion, behavior] of [
  ['no-preference', 'smooth'],
  ['reduce', 'instant'],
] as const) {
  test(`a link within the page scrolls after 100 ms: ${behavior}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.clock.install({ time: 0 });
    await visit(page, path);
    // Counting frames would be flaky on a busy machine, so this notes what the browser is asked for.
    const asked = await page.evaluateHandle(() => {
      const calls: unknown[] = [];
      const { scrollIntoView } = Element.prototype;
      Element.prototype.scrollIntoView = function (options) {
        calls.push(options);
        scrollIntoView.call(this, options);
      };
      return calls;
    });
    await page.clock.pauseAt(600_000);

    await linkTo(page, 'questions').press('Enter');
    await expect(page.locator('#questions')).toBeFocused();
    await page.clock.runFor(99);
    expect(await asked.jsonValue()).toEqual([]);
    await page.clock.runFor(1);
    expect(await asked.jsonValue()).toEqual([{ behavior }]);
    await expectAt(page, 'questions');
    await expect(page).toHaveURL(`${path}#questions`);
  });
}

test('Back returns from an anchor, and the same link works twice', async ({ page }) => {
  await visit(page, path);
  const link = linkTo(page, 'questions');
  await link.scrollIntoViewIfNeeded();
  const before = await scrolled(page);
  await link.click();
  await expectAt(page, 'questions');
  await page.goBack();
  await expect.poll(() => scrolled(page)).toBe(before);

  for (const _ of ['first', 'second']) {
    await link.click();
    await expectAt(page, 'questions');
  }
});

test('a link from another page scrolls to its anchor', async ({ page }) => {
  await visit(page, other);
  await page.getByRole('link', { name: 'To the products' }).click();
  await expectAt(page, 'products');
  await expect(page.locator('#products')).toBeFocused();
});

for (const from of [other, `${path}#questions`]) {
  test(`a link with no hash goes to the top from ${from}`, async ({ page }) => {
    await visit(page, from);
    await page.getByRole('link', { name: 'To the top of the blocks' }).click();
    await expect(page).toHaveURL(path);
    await expect.poll(() => scrolled(page)).toBe(0);
  });
}
