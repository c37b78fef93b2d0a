import type { Page } from '@playwright/test';

export const awake = (page: Page, name: string) =>
  page.locator(`[data-island=${name}][data-awake=react]`).waitFor({ state: 'attached' });

/** Delays script requests, as on a slow phone, until the returned function is called. */
export async function holdScripts(page: Page, which: RegExp = /\.js$/) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(which, (route) => released.then(() => route.continue()));
  return release;
}
