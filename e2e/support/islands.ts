import type { Page } from '@playwright/test';

export const awake = (page: Page, name: string) =>
  page.locator(`[data-island=${name}][data-awake=react]`).waitFor({ state: 'attached' });

/** Holds scripts back, as a slow phone does, until the function that it gives is called. */
export async function holdScripts(page: Page, which: RegExp = /\.js$/) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(which, (route) => released.then(() => route.continue()));
  return release;
}
