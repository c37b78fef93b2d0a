import { test } from '../support/desk';
import { expect } from '../support/fixtures';
import { previewOf } from '../support/page-editor';

const list = (name) => (page) => page.getByRole('list', { name });

/** Each address with its budget in kilobytes, and the last thing that it draws. */
const screens = [
  ['/', 200, list('Finish setting up')],
  ['/leads', 200, (page) => page.getByText('Send your first lead')],
  ['/subscribers', 250, (page) => page.getByText('No subscribers yet')],
  ['/site/pages', 250, list('Pages')],
  ['/site/articles', 250, list('Articles')],
  ['/site/settings', 250, list('Settings')],
  ['/site/media', 250, (page) => page.getByRole('searchbox', { name: 'Search' })],
  ['/edit/pages/home.yaml', 500, (page) => previewOf(page).locator('h1')],
  ['/edit/articles/ai-xdr-solution-guide.mdx', 400, (page) => page.locator('[contenteditable=true]').first()],
] as const;

for (const [path, budget, lastDrawn] of screens) {
  test(`with an empty cache, ${path} takes at most ${budget} KB over the wire`, async ({ page, desk }) => {
    await page.request.get(desk.link, { maxRedirects: 0 });
    const requests = [];
    page.on('request', (request) => request.url().startsWith('http') && requests.push(request));

    await page.goto(path);
    await expect(lastDrawn(page)).toBeVisible();
    await page.evaluate(() => document.fonts.ready);

    const sizes = await Promise.all(requests.map((request) => request.sizes()));
    const kilobytes = sizes.reduce((sum, size) => sum + size.responseBodySize + size.responseHeadersSize, 0) / 1000;
    expect(kilobytes).toBeLessThanOrEqual(budget);
  });
}
