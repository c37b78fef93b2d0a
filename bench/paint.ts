import { type Browser, chromium } from '@playwright/test';
import { findBrowser } from '../tools/setup/browser.js';
import { browserFlags } from './browser-flags';
import { type Figure, median } from './figure';
import { measuredPages } from './measured-pages';
import { serveWithoutScripts } from './without-scripts';

const runs = 5;
// Lighthouse's applied mobile throttling.
const network = {
  offline: false,
  latency: 562.5,
  downloadThroughput: (1474.56 * 1024) / 8,
  uploadThroughput: (675 * 1024) / 8,
};
const cpuSlowdown = 4;

const observe = `
  window.painted = { lcp: 0, shift: 0 };
  new PerformanceObserver((list) => { painted.lcp = list.getEntries().at(-1).startTime; })
    .observe({ type: 'largest-contentful-paint', buffered: true });
  new PerformanceObserver((list) => { for (const entry of list.getEntries()) painted.shift += entry.value; })
    .observe({ type: 'layout-shift', buffered: true });`;

async function slowPhone(browser: Browser) {
  const page = await browser.newPage({
    viewport: { width: 412, height: 823 },
    deviceScaleFactor: 1.75,
    isMobile: true,
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', network);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: cpuSlowdown });
  return page;
}

async function loadOnce(browser: Browser, url: string, hasScripts: boolean): Promise<{ lcp: number; shift: number }> {
  const page = await slowPhone(browser);
  await page.addInitScript(observe);
  await page.goto(url, { waitUntil: 'networkidle' });
  if (hasScripts) await page.locator('a[aria-haspopup]').first().waitFor();
  const painted = await page.evaluate<{ lcp: number; shift: number }>('painted');
  await page.close();
  return painted;
}

/** From a tap on the menu's form button until its first field can be typed in, in milliseconds. */
async function firstTap(browser: Browser, url: string): Promise<number> {
  const page = await slowPhone(browser);
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.locator('header a[aria-haspopup]').first().waitFor();
  const elapsed = await page.evaluate<number>(`new Promise((done) => {
    const tapped = performance.now();
    const look = () => document.querySelector('dialog[open] input:not([type=hidden])')
      ? setTimeout(() => done(performance.now() - tapped))
      : requestAnimationFrame(look);
    document.querySelector('header a[aria-haspopup]').click();
    requestAnimationFrame(look);
  })`);
  await page.close();
  return elapsed;
}

/** Divides each page's largest contentful paint by that of the same page without scripts. */
export async function measurePaint(siteUrl: string): Promise<Figure[]> {
  const plain = await serveWithoutScripts();
  const browser = await chromium.launch({ executablePath: findBrowser(), args: browserFlags });
  const figures: Figure[] = [];
  for (const path of measuredPages) {
    const withScripts = [];
    const withoutScripts = [];
    for (let run = 0; run < runs; run++) {
      withScripts.push(await loadOnce(browser, siteUrl + path, true));
      withoutScripts.push(await loadOnce(browser, plain.url + path, false));
    }
    const [lcp = 0, plainLcp = 0] = [withScripts, withoutScripts].map((loads) =>
      Math.round(median(loads.map((load) => load.lcp))),
    );
    figures.push(
      {
        name: `LCP over no scripts, ${path}`,
        value: lcp / plainLcp,
        atMost: 1.1,
        detail: `${lcp} ms / ${plainLcp} ms`,
      },
      { name: `Layout shift, ${path}`, value: Math.max(...withScripts.map(({ shift }) => shift)), atMost: 0.01 },
    );
  }
  const taps = [];
  for (let run = 0; run < runs; run++) taps.push(await firstTap(browser, siteUrl));
  figures.push({
    name: 'First tap to a form, over one round trip',
    value: median(taps) / network.latency,
    atMost: 1,
    detail: `${Math.round(median(taps))} ms / ${network.latency} ms`,
  });
  await browser.close();
  await plain.close();
  return figures;
}
