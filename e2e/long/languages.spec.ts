import { fixturePage } from '../../test/support/documents';
import { expectAccessible } from '../support/axe';
import { signInAs, test } from '../support/desk';
import { draftSaved, publish } from '../support/editor';
import { desktop, expect, phone } from '../support/fixtures';

const table = (texts) => Object.entries(texts).map(([original, text]) => ({ original, text }));

const details = { type: 'text', text: 'the details', marks: [{ type: 'link', attrs: { href: '/facts' } }] };

function pageWith(path, title, links) {
  const actions = Object.entries(links).map(([label, href]) => (href ? { label, href } : { label, form: 'survey' }));
  return {
    ...fixturePage(path, title),
    blocks: [{ type: 'hero', title, text: [{ type: 'paragraph', content: [details] }], actions }],
  };
}

const marathi = {
  lang: 'mr',
  texts: table({ Survey: 'सर्वेक्षण', 'Send it': 'पाठवा', 'We keep it.': 'आम्ही ठेवतो.', 'Got it.': 'मिळाले.' }),
};
const documents = {
  'pages/offer.yaml': pageWith('/offer', 'Offer', { Facts: '/facts', Ask: '' }),
  'pages/facts.yaml': pageWith('/facts', 'Facts', { 'The offer': '/offer?from=facts', Ask: '' }),
  'forms/survey.yaml': {
    kind: 'sales',
    formType: 'Survey',
    title: 'Survey',
    submit: 'Send it',
    fields: [{ name: 'email' }],
    consentWording: 'We keep it.',
    success: 'Got it.',
    failure: 'Lost it.',
  },
  'translations/mr-offer.yaml': { lang: 'mr', page: 'offer', texts: table({ Offer: 'प्रस्ताव', Facts: 'तथ्ये' }) },
  'translations/mr.yaml': marathi,
};

const linkTo = (page, name) => page.getByRole('main').getByRole('link', { name });

test.beforeEach(async ({ page, desk }) => {
  await desk.publish(documents);
  await expect.poll(async () => (await page.request.get(`${desk.url}/mr/offer`)).text()).toContain('प्रस्ताव');
});

test('links to English are marked, and the menu has the pages of the language', async ({ page, desk }) => {
  await page.setViewportSize(desktop);
  await page.goto(`${desk.url}/mr/offer`);
  await expect(linkTo(page, 'तथ्ये')).toHaveAttribute('hreflang', 'en');
  await expect(linkTo(page, 'तथ्ये')).toHaveAccessibleName(/^तथ्ये.*\(इंग्रजी\)$/);
  await expect(linkTo(page, 'तथ्ये').getByText('EN')).toBeVisible();
  await expect(page.locator('a[href^="/"]:not([hreflang], [href^="/mr"], [href^="/forms/"])')).toHaveCount(0);
  await expect(linkTo(page, 'the details').getByText('EN', { exact: true })).toBeVisible();
  const inMenu = page.getByRole('banner').getByRole('link', { name: 'प्रस्ताव' });
  await expect(inMenu).toBeVisible();
  await expectAccessible(page);
  await page.setViewportSize(phone);
  await page.getByRole('button', { name: 'Menu' }).click();
  await expect(inMenu).toBeVisible();
});

test('a reader keeps their language across English pages, until they choose English', async ({ page, desk }) => {
  await page.setViewportSize(desktop);
  const toFacts = async () => {
    await linkTo(page, 'तथ्ये').click();
    await expect(linkTo(page, 'The offer')).toHaveAttribute('hreflang', 'mr');
  };
  await page.goto(`${desk.url}/mr/offer`);
  await toFacts();
  await linkTo(page, 'The offer').click();
  await expect(page).toHaveURL(`${desk.url}/mr/offer?from=facts`);

  await toFacts();
  await linkTo(page, 'Ask').click();
  await page.getByLabel('Email').fill('asha@example.com');
  await page.getByRole('button', { name: 'पाठवा' }).click();
  await expect(page.getByRole('main')).toContainText('मिळाले.');
  expect(await desk.leads()).toMatchObject([
    { source: { page: '/facts', language: 'mr' }, consent: { wording: 'आम्ही ठेवतो.' } },
  ]);
  await linkTo(page, 'Send another message').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('सर्वेक्षण');

  const stored = () => page.evaluate(() => localStorage.getItem('language'));
  await page.goto(`${desk.url}/mr/offer`);
  await page.getByRole('contentinfo').getByRole('link', { name: 'English' }).click();
  await expect(page.getByRole('contentinfo').getByRole('link', { name: 'मराठी' })).toBeVisible();
  await expect.poll(stored).toBeNull();

  await page.goto(`${desk.url}/mr/offer`);
  expect(await stored()).toBe('mr');
  await page.goto(`${desk.url}/facts`);
  await expect.poll(stored).toBeNull();
  await expect(linkTo(page, 'The offer')).toHaveAttribute('href', '/offer?from=facts');
});

test('an address that a language lacks gives the English page, or its own 404', async ({ request, desk }) => {
  const get = (path) => request.get(desk.url + path, { maxRedirects: 0 });
  for (const [from, to] of Object.entries({ '/mr/facts?a=1': '/facts?a=1', '/mr/Facts/': '/facts', '/mr': '/' })) {
    const reply = await get(from);
    expect([reply.status(), reply.headers().location]).toEqual([302, to]);
  }
  const wrong = { '/mr/nothing': 'mr', '/mr/404': 'mr', '/mr//example.com': 'mr', '/ta/facts': 'en' };
  for (const [path, lang] of Object.entries(wrong)) {
    const reply = await get(path);
    expect(reply.status()).toBe(404);
    expect(await reply.text()).toContain(`<html lang="${lang}-IN"`);
  }
});

test('one switch takes a language off the site, loses no lead, and brings it back', async ({ page, context, desk }) => {
  await desk.publish({
    'pages/yojana.yaml': { ...fixturePage('/yojana', 'योजना'), lang: 'mr' },
    'pages/links.yaml': pageWith('/links', 'Links', { One: '/mr/offer', Two: '/yojana#main' }),
  });
  const get = (path) => page.request.get(desk.url + path, { maxRedirects: 0 });
  const textAt = async (path) => (await get(path)).text();
  const visitor = await context.newPage();
  await visitor.goto(`${desk.url}/mr/offer`);
  await linkTo(visitor, 'Ask').click();
  await visitor.getByRole('dialog').getByLabel('Email').fill('asha@example.com');
  expect(await desk.cli('check').catch(({ stdout }) => stdout)).toContain('Marathi');

  await signInAs(page, desk, 'marketer');
  await page.goto('/edit/translations/mr.yaml');
  await page.getByLabel('Take Marathi off the site').check();
  await draftSaved(page);
  await publish(page);
  for (const [from, to] of Object.entries({ '/mr/offer?a=1': '/offer?a=1', '/yojana': '/' })) {
    const reply = await get(from);
    expect([reply.status(), reply.headers().location]).toEqual([302, to]);
  }
  for (const path of ['/offer', '/sitemap.xml', '/forms/survey?language=mr', '/mr/nothing'])
    expect((await textAt(path)).match(/\/mr\b|"mr("|-IN)|yojana|मराठी/)?.[0], path).toBeUndefined();
  expect(await desk.cli('check').catch(({ stdout }) => stdout)).not.toContain('Marathi');
  await page.goto('/site/translations');
  await expect(page.getByRole('listitem').filter({ hasText: '/mr/offer' })).toContainText('Off the site');

  await visitor.getByRole('button', { name: 'पाठवा' }).click();
  await expect.poll(desk.leads).toMatchObject([{ source: { page: '/mr/offer' }, consent: { wording: 'आम्ही ठेवतो.' } }]);

  await page.goto('/edit/translations/mr-offer.yaml');
  await page.getByLabel('A page for tests.').fill('चाचणी');
  await draftSaved(page);
  await page.getByRole('button', { name: 'Preview link' }).click();
  await page.getByRole('button', { name: 'Make a link' }).click();
  const preview = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
  expect(await (await page.request.get(preview)).text()).toContain('प्रस्ताव');

  await desk.publish({ 'translations/mr.yaml': marathi });
  await expect.poll(() => textAt('/mr/offer')).toContain('प्रस्ताव');
  expect(await textAt('/yojana')).toContain('योजना');
});
