import sharp from 'sharp';
import { shippedVendor as vendor } from '../test/support/shipped-content';
import { expect, test } from './support/fixtures';

const [page, article, draft] = ['/fixture/tour', '/blogs/fixture-plain', '/blogs/fixture-draft'].map(
  (path) => vendor.url + path,
);

/** Reads the file with a real XML parser. */
const textsIn = async (browserPage, response, selector) =>
  browserPage.evaluate(
    ([xml, selector]) =>
      [...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll(`parsererror, ${selector}`)]
        .map(({ textContent }) => textContent)
        .sort(),
    [await response.text(), selector],
  );

test('robots.txt leads to a sitemap of the listed pages, which llms.txt names too, each with a share image', async ({
  page: tab,
  request,
}) => {
  const sitemap = (await (await request.get('/robots.txt')).text()).match(/^Sitemap: (.*)/m)[1];
  const urls = await textsIn(tab, await request.get(new URL(sitemap).pathname), 'url > loc');
  expect(urls).toEqual(expect.arrayContaining([page, article]));
  for (const hidden of [draft, `${vendor.url}/fixture/blocks`, `${vendor.url}/404`, `${vendor.url}/auth/callback`])
    expect(urls).not.toContain(hidden);

  const guide = await (await request.get('/llms.txt')).text();
  expect([...guide.matchAll(/\]\((.*?)\): /g)].map(([, url]) => url).sort()).toEqual(urls);

  for (const url of urls) {
    const html = await (await request.get(new URL(url).pathname)).text();
    const image = await request.get(new URL(html.match(/"og:image" content="(.*?)"/)[1]).pathname);
    expect(await sharp(await image.body()).metadata(), url).toMatchObject({ width: 1200, height: 630 });
  }
});

test('the blog points to a feed of every article', async ({ page: tab, request }) => {
  const urls = await textsIn(tab, await request.get('/sitemap.xml'), 'url > loc');
  await tab.goto('/fixture/blog');
  const feed = await tab.locator('head link[type="application/rss+xml"]').getAttribute('href');
  expect(await textsIn(tab, await request.get(feed), 'item > link')).toEqual(
    urls.filter((url) => url.includes('/blogs/')),
  );
});

test('security.txt has a contact and exactly one expiry, as a full timestamp', async ({ request }) => {
  const text = await (await request.get('/.well-known/security.txt')).text();
  expect(text).toContain(`Contact: mailto:${vendor.email.security}\n`);
  expect(text.match(/^Expires: .*/gm)).toEqual([`Expires: ${vendor.securityTxtExpires}T00:00:00Z`]);
});
