import { expect, hydrated, test, visit } from './support/fixtures';
import { fillForm, formOf, hold, storedLeads, submit } from './support/forms';

const landingPage = '/fixture/forms?utm_source=linkedin&utm_campaign=q4';
const campaign = { utm_source: 'linkedin', utm_campaign: 'q4', landingPage };

const link = (page, name) => page.getByRole('main').getByRole('link', { name, exact: true });

async function sourceOfLead(page, site, id = 'subscribe') {
  await page.waitForLoadState();
  const form = formOf(page, id);
  const { email } = await fillForm(form);
  await submit(form);
  await expect.poll(() => storedLeads(site, email)).toHaveLength(1);
  return storedLeads(site, email)[0].source;
}

test('a new tab, two pages on, knows the campaign, and nothing is kept after the visit', async ({
  page,
  context,
  site,
}) => {
  await page.goto(landingPage, { referer: 'https://news.example.com/' });
  await link(page, 'Next').click();
  await expect(page).toHaveURL('/fixture/next');
  await page.waitForLoadState();
  const [tab] = await Promise.all([
    context.waitForEvent('page'),
    link(page, 'Onward').click({ modifiers: ['ControlOrMeta'] }),
  ]);
  await tab.waitForURL('/fixture/forms');
  const [third] = await Promise.all([
    context.waitForEvent('page'),
    tab.getByRole('link', { name: 'in a new tab' }).first().click(),
  ]);
  expect(await sourceOfLead(third, site)).toMatchObject({ ...campaign, referrer: 'https://news.example.com/' });

  await page.goto('/robots.txt');
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['counted-leads']);
});

test('new tabs know it, though the first tab closes before they load', async ({ page, context, site }) => {
  await page.goto(landingPage, { referer: 'https://news.example.com/' });
  await hydrated(page);
  const release = await hold(context, /\.js$/);
  const tabs = [];
  for (const how of [{ button: 'middle' }, { modifiers: ['ControlOrMeta'] }]) {
    const [tab] = await Promise.all([context.waitForEvent('page'), link(page, 'Next').click(how)]);
    tabs.push(tab);
  }
  await page.goto('about:blank');
  await page.close();
  release();
  for (const tab of tabs) await tab.waitForURL('/fixture/next');
  for (const tab of tabs) {
    expect(await sourceOfLead(tab, site)).toMatchObject({ ...campaign, referrer: 'https://news.example.com/' });
    await tab.goto('/robots.txt');
  }
  expect(await tabs[0].evaluate(() => Object.keys(localStorage))).toEqual(['counted-leads']);
});

test('a dialog’s button that is opened in a new tab keeps it', async ({ page, context, site }) => {
  await visit(page, landingPage);
  const [tab] = await Promise.all([
    context.waitForEvent('page'),
    link(page, 'Demo').click({ modifiers: ['ControlOrMeta'] }),
  ]);
  await tab.waitForURL(/forms\/fixture-demo/);
  expect(await sourceOfLead(tab, site, 'fixture-demo')).toEqual({
    ...campaign,
    page: '/fixture/forms',
    placement: 'hero',
  });
});

test('links followed before the script arrives keep it', async ({ page, site }) => {
  await page.route('**/*.js', () => {}, { times: 2 });
  await page.goto(landingPage, { waitUntil: 'commit' });
  await link(page, 'Next').click();
  await link(page, 'Onward').click();
  await page.waitForURL(/fixture\/forms/);
  await visit(page, '/fixture/next');
  expect(await sourceOfLead(page, site)).toMatchObject(campaign);
});

test('a campaign after the hash is kept, and replaces an earlier one', async ({ page, site }) => {
  await visit(page, landingPage);
  await visit(page, '/fixture/next#UTM_source=li');
  expect(await sourceOfLead(page, site)).toEqual({
    page: '/fixture/next',
    placement: 'form',
    landingPage: '/fixture/next',
    utm_source: 'li',
  });
});

test('a browser with storage, beacons and randomUUID locked away keeps it', async ({ page, site }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    for (const name of ['sessionStorage', 'localStorage', 'dataLayer']) Object.defineProperty(window, name, { get });
    delete Navigator.prototype.sendBeacon;
    delete Crypto.prototype.randomUUID;
  });
  await visit(page, landingPage);
  await link(page, 'Next').click();
  await expect(page).toHaveURL('/fixture/next');
  expect(await sourceOfLead(page, site)).toMatchObject({ ...campaign, page: '/fixture/next' });
});

test('with no campaign, the first page and the referrer reach a form’s own page', async ({ page, site }) => {
  await page.goto('/fixture/next', { referer: 'https://www.google.co.in/' });
  await link(page, 'Onward').click();
  await page.waitForURL('/fixture/forms');
  await page.waitForLoadState();
  // An editor can link to that page, which then opens in place of the dialog.
  await link(page, 'Demo').evaluate((demo) => demo.removeAttribute('data-dialog'));
  await link(page, 'Demo').click();
  await page.waitForURL(/forms\/fixture-demo/);
  expect(await sourceOfLead(page, site, 'fixture-demo')).toMatchObject({
    landingPage: '/fixture/next',
    referrer: 'https://www.google.co.in/',
  });
});

test('an app is kept as the referrer, and one of our own links with a campaign keeps the first page', async ({
  page,
  site,
}) => {
  const referrer = 'android-app://com.linkedin.android/';
  await page.addInitScript(
    (value) => document.referrer || Object.defineProperty(document, 'referrer', { value }),
    referrer,
  );
  await visit(page, '/fixture/forms');
  await link(page, 'Next').evaluate((next) => next.setAttribute('href', '/fixture/next?utm_campaign=banner'));
  await link(page, 'Next').click();
  await page.waitForURL(/banner/);
  expect(await sourceOfLead(page, site)).toMatchObject({
    landingPage: '/fixture/forms',
    referrer,
    utm_campaign: 'banner',
  });
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('it reaches a form in the next page, and a form three pages on', async ({ page, site }) => {
    await page.goto(landingPage);
    await link(page, 'Next').click();
    expect(await sourceOfLead(page, site)).toMatchObject({ ...campaign, page: '/fixture/next' });

    await page.goto(landingPage);
    for (const name of ['Next', 'Onward', 'Demo']) await link(page, name).click();
    expect(await sourceOfLead(page, site, 'fixture-demo')).toEqual({
      ...campaign,
      page: '/fixture/forms',
      placement: 'hero',
    });
  });
});
