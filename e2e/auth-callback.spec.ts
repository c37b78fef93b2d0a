import { shippedVendor as vendor } from '../test/support/shipped-content';
import { expect, hydrated, test } from './support/fixtures';

const secret = 'k9Zq7';
const callback = `/auth/callback?code=${secret}&ticket=${secret}&utm_campaign=${secret}#access_token=${secret}`;

async function expectCallbackToBeReplaced(page) {
  await page.goto('/fixture/blocks');
  await page.goto(callback, { waitUntil: 'commit' });
  await page.waitForURL('/');
  await page.goBack();
  await expect(page).toHaveURL('/fixture/blocks');
}

test('the sign-in callback gives way to the home page, in the history too', ({ page }) =>
  expectCallbackToBeReplaced(page));

test('nothing in the callback’s address is counted, remembered or passed on', async ({ page }) => {
  const views: string[] = [];
  await page.route('/api/views', (route) => {
    views.push(`${route.request().postData()} ${route.request().headers().referer}`);
    return route.continue();
  });
  await page.goto(callback, { waitUntil: 'commit' });
  await page.waitForURL('/');
  await hydrated(page);
  await expect.poll(() => views.join()).toContain('"path":"/"');

  const seen = await page.evaluate(() => JSON.stringify([window.dataLayer, { ...sessionStorage }, document.referrer]));
  expect(seen).toContain('page_view');
  expect(seen + views.join()).not.toContain(secret);
});

test('the callback is unlisted, with a canonical address and no script', async ({ request }) => {
  const html = await (await request.get('/auth/callback')).text();
  expect(html).toContain('<meta name="robots" content="noindex"/>');
  expect(html).toContain(`<link rel="canonical" href="${vendor.url}/auth/callback"/>`);
  expect(html).not.toContain('<script');
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the sign-in callback still gives way to the home page', ({ page }) => expectCallbackToBeReplaced(page));
});
