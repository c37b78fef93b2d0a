import { expect, test, visit } from './support/fixtures';

test('an article and the index load one script, which knows no article, however they are linked to', async ({
  page,
}) => {
  const fetched = new Set<string>();
  page.on('request', (request) => ['script', 'fetch'].includes(request.resourceType()) && fetched.add(request.url()));
  for (const path of ['/blogs/fixture-guide', '/blogs?utm_source=mail', '/blogs?tag=Fixture']) {
    await visit(page, path);
    await page.waitForLoadState('networkidle');
  }
  const files = [...fetched].filter((url) => !url.includes('/api/'));
  expect(files).toHaveLength(1);
  expect(await (await page.request.get(files[0])).text()).not.toContain('fixture');
});
