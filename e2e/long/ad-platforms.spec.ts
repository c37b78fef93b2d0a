import { shippedVendor as vendor } from '../../test/support/shipped-content';
import { firstLoad } from '../support/first-load';
import { fixtureDocuments } from '../support/fixture-documents';
import { test as base, expect, visit } from '../support/fixtures';
import { fillForm, formOf, live, submit, submitButton } from '../support/forms';
import { runSite } from '../support/running-site';

const adPlatforms = { ga4: ' g-ab12cd34ef ', linkedIn: 1234567, linkedInConversion: 89 };
const analyticsScriptUrl = 'https://salesiq.zohopublic.in/widget?wc=sample';
const page = {
  path: '/ad',
  title: 'Ad',
  description: 'A page for tests.',
  blocks: [
    { type: 'form', title: 'Ad', form: 'fixture-demo' },
    { type: 'form', title: 'Job', form: 'career' },
  ],
};

/** Each stands in for a maker's script, and reports to a second host as the real one does. */
const standIns = {
  'www.googletagmanager.com': `document.cookie = '_ga_AB12=1; path=/'; navigator.sendBeacon('https://region1.google-analytics.com/g/collect'); navigator.sendBeacon('https://www.google.com/g/collect')`,
  'snap.licdn.com': `new Image().src = 'https://px4.ads.linkedin.com/collect'`,
  'salesiq.zohopublic.in': `document.head.append(Object.assign(document.createElement('script'), { src: 'https://js.zohocdn.com/more.js' }))`,
};

const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const form = { 'forms/fixture-demo.yaml': (await fixtureDocuments())['forms/fixture-demo.yaml'] };
      const site = await runSite(
        {},
        { ...form, 'pages/ad.yaml': page, 'vendor.yaml': { ...vendor, analyticsScriptUrl, adPlatforms } },
      );
      await use(site);
      await site.stop();
    },
    { scope: 'worker' },
  ],
});

test('tags wait for consent, hear of a lead once, and stop in every tab when it is withdrawn', async ({
  page,
  context,
  site,
}) => {
  const reached = new Set();
  await context.route(/^https:/, (route) => {
    const { hostname } = new URL(route.request().url());
    reached.add(hostname);
    return route.fulfill({ contentType: 'text/javascript', body: standIns[hostname] ?? '' });
  });
  // This visitor once allowed the CRM's script alone.
  await page.goto('/robots.txt');
  await page.evaluate(() => localStorage.setItem('crm-tracking', 'Allow'));
  const { scripts, hosts } = await firstLoad(page, '/ad?token=private');
  expect(hosts).toEqual([site.url]);
  expect(scripts).toBeLessThanOrEqual(5000);
  await expect(page.locator('[data-asking]')).toContainText(/Google.*LinkedIn/);

  await page.getByRole('button', { name: 'Allow' }).click();
  const secondHosts = ['region1.google-analytics.com', 'www.google.com', 'px4.ads.linkedin.com', 'js.zohocdn.com'];
  await expect.poll(() => reached).toEqual(new Set([...Object.keys(standIns), ...secondHosts]));

  const form = formOf(page, 'fixture-demo').first();
  await fillForm(form);
  await live(form);
  await submitButton(form).dblclick();
  await expect(form.getByRole('status')).not.toBeEmpty();
  const facts = { form_id: 'fixture-demo', form_kind: 'sales' };
  await expect
    .poll(() => page.evaluate(() => [dataLayer.slice(1), gtagLayer.map((command) => [...command]), lintrk.q]))
    .toEqual([
      [{ event: 'generate_lead', ...facts }],
      [
        [
          'consent',
          'default',
          { analytics_storage: 'granted', ad_storage: 'denied', ad_user_data: 'denied', ad_personalization: 'denied' },
        ],
        ['js', expect.any(Date)],
        ['config', 'G-AB12CD34EF', { page_location: `${site.url}/ad`, allow_google_signals: false }],
        ['event', 'generate_lead', facts],
      ],
      [['track', { conversion_id: 89 }]],
    ]);

  await page.evaluate(() => sessionStorage.removeItem('last-submission'));
  const application = formOf(page, 'career');
  await fillForm(application);
  await live(application);
  await submit(application);
  await expect.poll(() => page.evaluate(() => gtagLayer.at(-1)[2].form_kind)).toBe('application');
  expect(await page.evaluate(() => lintrk.q)).toHaveLength(1);

  const other = await context.newPage();
  await visit(other, '/privacy-policy');
  await expect(other.getByRole('main')).toContainText(/Google Analytics.*LinkedIn/);
  await other.waitForFunction(() => window.gtagLayer);
  await other.waitForLoadState('networkidle');
  await other.getByRole('button', { name: 'Change analytics choice' }).click();
  const reloaded = [page, other].map((tab) => tab.waitForEvent('load'));
  await other.getByRole('button', { name: 'Decline' }).click();
  await Promise.all(reloaded);
  for (const tab of [page, other]) {
    await tab.getByRole('button', { name: 'Change analytics choice' }).waitFor();
    await expect(tab.locator('script[src^="https:"]')).toHaveCount(0);
  }
  expect(await context.cookies()).toEqual([]);
});
