import { expect, type Page } from '@playwright/test';

/** Asserts that nothing overflows horizontally at any of these widths. The viewport stays at the last width. */
export async function expectToFit(page: Page, widths = [320, 768, 1024]) {
  for (const width of widths) {
    await page.setViewportSize({ width, height: 800 });
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    // Page sections clip their overflow, so `scrollWidth` alone would miss text that is cut off.
    const cutOff = await page.locator('main :is(h1, h2, h3, p, li, a, th, td)').evaluateAll((elements) => {
      const scrolls = (element) =>
        element && (getComputedStyle(element).overflowX === 'auto' || scrolls(element.parentElement));
      return elements
        .filter((element) => element.getBoundingClientRect().right > innerWidth + 1 && !scrolls(element))
        .map((element) => element.textContent);
    });
    expect.soft(cutOff, `at ${width} px`).toEqual([]);
  }
}
