import { get } from 'node:http';
import { expect, test } from 'vitest';
import { startEditor } from '../../../test/support/editor';
import { allSent } from '../../../test/support/mail';
import { eventually, startServerOn } from '../../../test/support/server';
import { startTestSmtp } from '../../../test/support/smtp-server';
import { demoRequest, postLead } from '../../../test/support/submissions';
import { loadBuiltSite } from '../built-site';

const address = 'https://www.vendor.test';
const ready = ({ url }) => eventually(async () => expect((await fetch(`${url}/readyz`)).status).toBe(200), 120_000);
const canonicalOf = async ({ url }) => /rel="canonical" href="([^"]*)"/.exec(await (await fetch(url)).text())?.[1];

test('SITE_URL alone gives every page and feed its address, and is not stored', async () => {
  const { server, visit, asha } = await startEditor('sqlite', { SITE_URL: address });
  await ready(server);
  const { text: home } = await visit('/');
  expect(home).toContain(`property="og:image" content="${address}/`);
  const [, feed] = /type="application\/(?:rss|atom)\+xml"[^>]* href="(?:https:\/\/[^/]*)?([^"]*)"/.exec(
    (await visit('/blogs')).text,
  );
  for (const path of ['/', feed, '/sitemap.xml', '/robots.txt']) {
    const { text } = await visit(path);
    expect([text.includes(address), text.includes('www.example.com')], path).toEqual([true, false]);
  }
  await asha.edit('vendor.yaml', (text) => text.replace(/^copyrightYear: .*/m, 'copyrightYear: 2031'));
  await asha.publish('vendor.yaml');
  expect(await canonicalOf(server)).toBe(`${address}/`);
  await server.close();

  const { SITE_URL, ...env } = server.env;
  const without = await startServerOn(env, await loadBuiltSite(env.DATA_DIR));
  await ready(without);
  expect(await canonicalOf(without)).toBe('https://www.example.com/');
});

test('the company’s address alone is used in mail, and by the desk once a request has come by that name', async () => {
  const smtp = await startTestSmtp();
  const { server, asha } = await startEditor('sqlite', smtp.env);
  await asha.edit('vendor.yaml', (text) => text.replace(/^url: .*/m, `url: ${address}/`));
  await asha.publish('vendor.yaml');

  const lead = demoRequest();
  await postLead(server.url, lead);
  await allSent(server.store);
  expect(smtp.to(lead.email)[0].text).toContain(`${address}/privacy`);
  const post = (origin) =>
    fetch(`${server.url}/api/leads`, { method: 'POST', headers: { origin }, body: new URLSearchParams() });
  expect([(await post(address)).status, (await post('https://other.test')).status]).toEqual([422, 403]);

  expect((await asha.api('site')).siteUrl).toBe(server.url);
  await new Promise((resolve) =>
    get(server.url, { headers: { host: new URL(address).host } }, (reply) => resolve(reply.resume())),
  );
  expect((await asha.api('site')).siteUrl).toBe(address);
});
