import { test as base, expect, type Page } from '@playwright/test';
import { fixtureDocuments } from './fixture-documents';
import { type RunningSite, runSite, stoppedOrigins } from './running-site';

export { expect };

export const phone = { width: 390, height: 844 };
export const desktop = { width: 1440, height: 900 };

/**
 * `site` is a server that the tests of one worker share, so give each lead an address of its own.
 * It has the documents of `e2e/fixtures/` published over the shipped ones.
 * A console error, a policy violation or an uncaught exception fails the test, unless it called `allowError`.
 */
export const test = base.extend<{ allowError(pattern: RegExp): void }, { site: RunningSite }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await runSite({}, await fixtureDocuments());
      await use(site);
      await site.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site.url),
  allowError: [
    async ({ context }, use) => {
      const errors: string[] = [];
      const allowed: RegExp[] = [];
      stoppedOrigins.clear();
      context.on('console', (message) => {
        const isStopped = stoppedOrigins.has(URL.parse(message.location().url)?.origin);
        if (message.type() === 'error' && !(isStopped && message.text().includes('net::'))) errors.push(message.text());
      });
      context.on('weberror', (error) => errors.push(String(error.error())));
      await use((pattern) => allowed.push(pattern));
      expect(errors.filter((error) => !allowed.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
});

export const hydrated = (page: Page) => page.locator('header a[aria-haspopup]').first().waitFor({ state: 'attached' });

/** Opens a page and waits until it has hydrated. */
export async function visit(page: Page, path: string) {
  const response = await page.goto(path);
  await hydrated(page);
  return response;
}
