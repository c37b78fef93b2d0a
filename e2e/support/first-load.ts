import { brotliCompressSync } from 'node:zlib';
import type { Page, Response } from '@playwright/test';
import { snapshotIn } from '../../src/publishing/published-settings';
import { hydrated } from './fixtures';

/** The size budget in bytes after Brotli. Three pages get more, because they load React immediately. */
export const budgetFor = (path: string) =>
  ['/tour', '/roi', '/incident-reporting'].includes(path)
    ? { scripts: 85_000, everything: 150_000 }
    : { scripts: 5000, everything: 70_000 };

/** The address of every built page, except the 404 pages and the sign-in callback. */
export async function builtPages() {
  const { files } = snapshotIn('build');
  return [...files.keys()].filter((path) => files.get(path).policy && !/\/404$|^\/auth\/callback$/.test(path));
}

/** Opens a page with an empty cache and measures what it loads. The total omits images and the Devanagari font. */
export async function firstLoad(page: Page, url: string) {
  const responses: Response[] = [];
  page.on('response', (response) => responses.push(response));
  await page.goto(url, { waitUntil: 'networkidle' });
  await hydrated(page);
  const sizeOf = (include: (type: string, url: string) => boolean) =>
    responses
      .filter((response) => include(response.request().resourceType(), response.url()))
      .reduce((sum, response) => sum + Number(response.headers()['content-length'] ?? 0), 0);
  const inline = (await page.locator('script:not([src], [type$=json])').allTextContents()).join('');
  return {
    scripts: sizeOf((type) => type === 'script') + (inline ? brotliCompressSync(inline).length : 0),
    everything: sizeOf((type, url) => type !== 'image' && !url.includes('devanagari')),
    devanagari: responses.some((response) => response.url().includes('devanagari')),
    hosts: [...new Set(responses.map((response) => new URL(response.url()).origin))],
  };
}
