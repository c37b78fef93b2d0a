import { test } from '../support/desk';
import { expect } from '../support/fixtures';

/** Kilobytes over the wire with an empty cache: the page, its files and the replies of the API. */
const budgets = {
  '/': 200,
  '/subscribers': 250,
  '/site/pages': 250,
  '/site/articles': 250,
  '/site/settings': 250,
  '/site/media': 250,
  '/edit/pages/home.yaml': 500,
  '/edit/articles/ai-xdr-solution-guide.mdx': 500,
};

for (const [path, budget] of Object.entries(budgets)) {
  test(`the desk sends at most ${budget} KB for ${path}`, async ({ page, desk }) => {
    await page.request.get(desk.link);
    const requests = [];
    page.on('requestfinished', (request) => requests.push(request));

    await page.goto(path, { waitUntil: 'networkidle' });

    await expect(
      page.getByRole(path.startsWith('/edit') ? 'button' : 'navigation', { name: /^(Desk|Publish)$/ }),
    ).toBeVisible();
    const sizes = await Promise.all(requests.map((request) => request.sizes()));
    const bytes = sizes.reduce((sum, size) => sum + size.responseBodySize + size.responseHeadersSize, 0);
    console.log(
      path,
      bytes,
      requests
        .map((r, i) =>
          sizes[i].responseBodySize > 4000
            ? `${new URL(r.url()).pathname.replace('/assets/', '')} ${sizes[i].responseBodySize}`
            : '',
        )
        .filter(Boolean)
        .join(', '),
    );
    expect(bytes / 1000).toBeLessThanOrEqual(budget);
  });
}
