import { brotliCompressSync } from 'node:zlib';
import type { Page, Response } from '@playwright/test';
import { readSnapshot, siteFolder } from '../../src/render/snapshot';
import { hydrated } from './fixtures';

/** Bytes of brotli. The tour, the calculator and the deadline tool start React at once. */
export const budgetFor = (path: string) =>
  ['/tour', '/roi', '/incident-reporting'].includes(path)
    ? { scripts: 85_000, everything: 150_000 }
    : { scripts: 5000, everything: 70_000 };

/** The address of every page of the build, but for the two that a visitor does not stay on. */
export async function builtPages() {
  const { files } = await readSnapshot(siteFolder('build'));
  return Object.keys(files).filter((path) => files[path]?.policy && !['/404', '/auth/callback'].includes(path));
}

/** Opens a page with an empty cache, and weighs all that it fetches unasked, but for pictures and the Devanagari font. */
export async function firstLoad(page: Page, url: string) {
  const responses: Response[] = [];
  page.on('response', (response) => responses.push(response));
  await page.goto(url, { waitUntil: 'networkidle' });
  await hydrated(page);
  const weigh = (wanted: (type: string, url: string) => boolean) =>
    responses
      .filter((response) => wanted(response.request().resourceType(), response.url()))
      .reduce((sum, response) => sum + Number(response.headers()['content-length'] ?? 0), 0);
  const inline = (await page.locator('script:not([src], [type$=json])').allTextContents()).join('');
  return {
    scripts: weigh((type) => type === 'script') + (inline ? brotliCompressSync(inline).length : 0),
    everything: weigh((type, url) => type !== 'image' && !url.includes('devanagari')),
    devanagari: responses.some((response) => response.url().includes('devanagari')),
    hosts: [...new Set(responses.map((response) => new URL(response.url()).origin))],
  };
}
