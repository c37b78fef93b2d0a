import { fixtureDocuments } from './support/fixture-documents';
import { test as base, expect, hydrated, visit } from './support/fixtures';
import { fillForm, formOf, openForm, submit } from './support/forms';
import { runSite } from './support/running-site';

/** Each test has a server of its own, so that the totals are its alone. */
const test = base.extend<{ own: { url: string; report(): Promise<object> } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  own: async ({}, use) => {
    const site = await runSite({}, await fixtureDocuments());
    const link = new URL((await site.cli('desk')).trim());
    const headers = { authorization: `Bearer ${link.searchParams.get('token')}` };
    const report = async () => (await fetch(`${link.origin}/api/overview`, { headers })).json();
    await use({ url: site.url, report });
    await site.stop();
  },
  baseURL: ({ own }, use) => use(own.url),
});

test('a visit is counted on its first page, and a form as opened once a page, wherever it is', async ({
  page,
  own,
}) => {
  await page.goto('/fixture/next', { referer: 'https://chatgpt.com/' });
  await hydrated(page);
  await page.reload();
  await hydrated(page);
  await page.getByRole('link', { name: 'Onward' }).click();
  await page.waitForURL('/fixture/forms');
  await hydrated(page);

  await (await openForm(page, 'Partner')).waitFor();
  await page.keyboard.press('Escape');
  await (await openForm(page, 'Demo')).waitFor();
  await page.keyboard.press('Escape');
  const demo = await openForm(page, 'Demo');
  await fillForm(demo);
  await Promise.all([page.waitForResponse('/api/leads'), submit(demo)]);

  await page.goto('/forms/fixture-demo');
  await visit(page, '/contact');
  await page.reload();
  await hydrated(page);
  await fillForm(formOf(page, 'contact'));

  await expect.poll(own.report).toMatchObject({
    landingPages: [{ key: '/fixture/next', views: 1, leads: 1 }],
    sourceGroups: [{ key: 'AI assistants', leads: 1 }],
    forms: [
      { key: 'fixture-demo', opens: 2, sent: 1, rate: 0.5 },
      { key: 'contact', opens: 1, sent: 0, rate: 0 },
      { key: 'partner', opens: 1, sent: 0, rate: 0 },
    ],
  });
});
