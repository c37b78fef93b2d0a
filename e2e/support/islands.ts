import type { Page } from '@playwright/test';
import { hold } from './forms';

export const awake = (page: Page, name: string) =>
  page.locator(`[data-island=${name}][data-awake=react]`).waitFor({ state: 'attached' });

/** Delays script requests, as on a slow phone, until the returned function is called. */
export const holdScripts = (page: Page, which = /\.js$/) => hold(page, which);
