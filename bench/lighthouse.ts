import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import type { Result } from 'lighthouse';
import { findBrowser } from '../tools/setup/browser.js';
import { browserFlags } from './browser-flags';
import { type Figure, median } from './figure';
import { measuredPages } from './measured-pages';
import { serveWithoutScripts } from './without-scripts';

const runs = 3;
const categories = ['performance', 'accessibility', 'best-practices', 'seo'];
const chromeFlags = ['--headless', ...browserFlags, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])]
  .map((flag) => flag.replace(/=(.*)/, '="$1"'))
  .join(' ');

async function audit(url: string): Promise<Result> {
  const args = [url, '--quiet', '--output=json', '--no-enable-error-reporting', `--chrome-flags=${chromeFlags}`];
  const env = { ...process.env, CHROME_PATH: findBrowser() ?? chromium.executablePath() };
  const { stdout } = await promisify(execFile)(process.execPath, ['node_modules/lighthouse/cli/index.js', ...args], {
    env,
    maxBuffer: 1e8,
  });
  return JSON.parse(stdout);
}

async function audits(url: string): Promise<Result[]> {
  const reports: Result[] = [];
  // Lighthouse now and then fails to record a trace, and asks to be run again.
  for (let run = 0; run < runs; run++) reports.push(await audit(url).catch(() => audit(url)));
  return reports;
}

const scoreOf = (reports: Result[], category: string) =>
  median(reports.map(({ categories }) => Math.round(100 * (categories[category]?.score ?? 0))));

/** Lighthouse's default mobile run. The target is 100, or what this machine gives the same page with no scripts. */
export async function measureLighthouse(siteUrl: string): Promise<Figure[]> {
  const plain = await serveWithoutScripts();
  const figures: Figure[] = [];
  for (const path of measuredPages) {
    const reports = await audits(siteUrl + path);
    const metric = (id: string) => Math.round(median(reports.map(({ audits }) => audits[id]?.numericValue ?? 0)));
    const timings = `FCP ${metric('first-contentful-paint')} ms, LCP ${metric('largest-contentful-paint')} ms, TBT ${metric('total-blocking-time')} ms`;

    for (const category of categories) {
      const value = scoreOf(reports, category);
      const isTimed = category === 'performance';
      figures.push({
        name: `Lighthouse ${category}, ${path}`,
        value,
        atLeast: isTimed && value < 100 ? scoreOf(await audits(plain.url + path), category) : 100,
        detail: isTimed ? timings : '',
      });
    }
  }
  await plain.close();
  return figures;
}
