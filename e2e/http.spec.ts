import { expect, test } from './support/fixtures';
import { runSite } from './support/running-site';

test('every response, errors included, carries the policy and the usual headers', async ({ request }) => {
  const responses = await Promise.all([
    ...['/', '/nothing', '/assets/nothing.js', '/favicon.svg', '/healthz', '/forms/contact', '/contact/', '/%c0'].map(
      (path) => request.get(path, { maxRedirects: 0 }),
    ),
    request.post('/api/leads', { data: {} }),
    request.post('/api/leads', { data: {}, headers: { origin: 'https://other.example.com' } }),
    request.put('/'),
    request.get('/', { headers: { cookie: 'x'.repeat(20_000) } }),
  ]);
  expect(responses.map((response) => response.status())).toEqual([
    200, 404, 404, 200, 200, 200, 301, 400, 422, 403, 404, 431,
  ]);
  for (const response of responses) {
    const headers = response.headers();
    const what = `${response.status()} ${response.url()}`;
    expect(headers['content-security-policy'], what).toMatch(
      /^default-src 'none'; script-src 'self'( 'sha256-[^']+')*;/,
    );
    expect(headers, what).toMatchObject({
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
      'referrer-policy': 'strict-origin-when-cross-origin',
    });
    expect(headers['strict-transport-security']).toBeUndefined();
  }
});

test('HSTS is sent when the public address is HTTPS', async ({ request }) => {
  const site = await runSite({ SITE_URL: 'https://www.example.com' });
  const responses = await Promise.all(['/', '/healthz'].map((path) => request.get(site.url + path)));
  await site.stop();
  for (const response of responses)
    expect(response.headers()['strict-transport-security']).toContain('max-age=31536000');
});

test('the policy stops a script that is not ours', async ({ page, allowError }) => {
  allowError(/Content Security Policy/);
  await page.goto('/');
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' })),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test('pages are revalidated and hashed assets are immutable', async ({ request }) => {
  const home = await request.get('/');
  expect(home.headers()['cache-control']).toBe('no-cache');
  const again = await request.get('/', { headers: { 'if-none-match': home.headers().etag } });
  expect(again.status()).toBe(304);
  // A browser replaces its stored headers with those of a 304.
  expect(again.headers()['content-security-policy']).toBe(home.headers()['content-security-policy']);

  const [asset] = (await home.text()).match(/\/assets\/[\w.-]+\.js/);
  expect((await request.get(asset)).headers()['cache-control']).toContain('immutable');
  expect((await request.head('/')).headers()['content-length']).toBe(home.headers()['content-length']);
});

test('each encoding gives the same page', async ({ request }) => {
  const plain = await (await request.get('/', { headers: { 'accept-encoding': 'identity' } })).text();
  for (const [offered, chosen] of [
    ['gzip, br', 'br'],
    ['gzip', 'gzip'],
    ['br;q=0, gzip;q=0.5', 'gzip'],
    ['zstd', undefined],
  ]) {
    const response = await request.get('/', { headers: { 'accept-encoding': offered } });
    expect(response.headers()['content-encoding']).toBe(chosen);
    expect(await response.text()).toBe(plain);
  }
});

test('moved and misspelt addresses redirect, keeping the query', async ({ request }) => {
  for (const [from, to] of [
    ['/contact/?utm_source=A', '/contact?utm_source=A'],
    ['/Products/AuraXP', '/products/auraxp'],
    ['/index.html', '/'],
    ['/agent-k9-technology', '/products/auraxp#entity-behavior'],
    ['/agent-k9-technology?a=b', '/products/auraxp?a=b#entity-behavior'],
  ]) {
    const response = await request.get(from, { maxRedirects: 0 });
    expect([response.status(), response.headers().location]).toEqual([301, to]);
  }
});

test('pages that can hold a secret link are never compressed', async ({ request }) => {
  for (const path of ['/forms/contact/thanks', '/subscriptions/unsubscribe?token=none']) {
    const response = await request.get(path, { headers: { 'accept-encoding': 'br, gzip' } });
    expect(await response.text()).toContain('<h1');
    expect(response.headers()['content-encoding'], path).toBeUndefined();
  }
});
