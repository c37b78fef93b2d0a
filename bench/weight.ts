import { chromium } from '@playwright/test';
import { budgetFor, builtPages, firstLoad } from '../e2e/support/first-load';
import { findBrowser } from '../tools/setup/browser.js';
import { browserFlags } from './browser-flags';
import type { Figure } from './figure';

/** The heaviest first load among the pages that share each budget. */
export async function measureWeight(siteUrl: string): Promise<Figure[]> {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: browserFlags });
  const loads: (Awaited<ReturnType<typeof firstLoad>> & { path: string })[] = [];
  for (const path of await builtPages()) {
    const page = await browser.newPage();
    loads.push({ path, ...(await firstLoad(page, siteUrl + path)) });
    await page.close();
  }
  await browser.close();

  const weights = (['scripts', 'everything'] as const).flatMap((part) =>
    [...new Set(loads.map(({ path }) => budgetFor(path)[part]))].map((budget) => {
      const sharing = loads.filter(({ path }) => budgetFor(path)[part] === budget);
      const heaviest = sharing.reduce((most, load) => (load[part] > most[part] ? load : most));
      return {
        name: `Heaviest first load in KB, ${part}`,
        value: heaviest[part] / 1000,
        atMost: budget / 1000,
        detail: heaviest.path,
      };
    }),
  );
  const others = new Set(loads.flatMap(({ hosts }) => hosts).filter((host) => host !== siteUrl));
  return [...weights, { name: 'Other hosts asked', value: others.size, atMost: 0 }];
}
