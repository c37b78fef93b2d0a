import { expectAccessible } from './support/axe';
import { expect, test, visit } from './support/fixtures';

const framesAllowedBy = (response) => /frame-src ([^;]*)/.exec(response.headers()['content-security-policy'])?.[1];

/** Answers for every other host, and returns the list of what they were asked. */
async function otherHosts(context, site) {
  const asked = [];
  await context.route(
    (url) => url.origin !== site.url,
    (route) => {
      asked.push({ url: route.request().url(), referer: route.request().headers().referer });
      return route.fulfill({ contentType: 'text/html', body: '<h1>A player</h1>' });
    },
  );
  return asked;
}

test('no other host is asked for anything until Play is pressed', async ({ page, context, site }) => {
  const asked = await otherHosts(context, site);
  await visit(page, '/fixture/video?utm_campaign=q1');
  const play = page.getByRole('link', { name: 'A talk' });
  await play.hover();
  await expect(play.locator('img')).toHaveJSProperty('complete', true);
  await expectAccessible(page);
  expect(asked).toEqual([]);

  const before = await play.boundingBox();
  await play.press('Enter');
  await expect(page.frameLocator('iframe').getByRole('heading')).toHaveText('A player');
  expect(await page.getByTitle('A talk').boundingBox()).toEqual(before);
  expect(await page.evaluate(() => document.activeElement.title)).toBe('A talk');
  expect(asked).toEqual([
    { url: 'https://www.youtube-nocookie.com/embed/Fix_ture-01?autoplay=1&rel=0&start=90', referer: `${site.url}/` },
  ]);
});

test('an article plays one too, and the policy opens only for the players that a page has', async ({
  page,
  context,
  site,
}) => {
  await otherHosts(context, site);
  expect(framesAllowedBy(await visit(page, '/fixture/next'))).toBeUndefined();
  expect(framesAllowedBy(await visit(page, '/fixture/video'))).toBe(
    'https://www.youtube-nocookie.com https://player.vimeo.com',
  );
  expect(framesAllowedBy(await visit(page, '/blogs/fixture-guide'))).toBe('https://player.vimeo.com');
  await page.getByRole('link', { name: 'A recording' }).dblclick();
  await expect(page.frameLocator('iframe').getByRole('heading')).toHaveText('A player');
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the poster leads to the video’s own page', async ({ page, context, site }) => {
    const asked = await otherHosts(context, site);
    await page.goto('/fixture/video');
    expect(asked).toEqual([]);
    await page.getByRole('link', { name: 'A tour' }).click();
    await expect(page).toHaveURL('https://vimeo.com/1234');
  });
});
