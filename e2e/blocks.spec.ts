import { expect, test, visit } from './support/fixtures';
import { fillForm, submit } from './support/forms';

const path = '/fixture/blocks';
const topic = 'Pricing & terms: ₹';

/** How far the hero's pattern travels up the screen while the page scrolls to `top`. */
const patternTravel = (page, top) =>
  page.locator('[data-parallax]').evaluate(async (layer, top) => {
    const before = layer.getBoundingClientRect().top;
    await new Promise((scrolled) => {
      addEventListener('scroll', scrolled, { once: true });
      scrollTo({ top, behavior: 'instant' });
    });
    return before - layer.getBoundingClientRect().top;
  }, top);

test("a hero's phrases are deleted and typed in turn until paused, and its pattern moves at half speed", async ({
  page,
}) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await visit(page, path);
  const after = async (ms, text) => {
    await page.clock.runFor(ms);
    await expect(page.locator('[data-typed]')).toHaveText(`We ${text}`);
  };
  await after(1999, 'see');
  await after(1, 'se');
  for (const text of ['s', '', 'a', 'ac']) await after(100, text);
  await page.getByRole('button', { name: 'Pause the typing' }).click();
  await after(10_000, 'act');

  expect(await patternTravel(page, 300)).toBe(150);
  expect(await patternTravel(page, 100)).toBe(-100);
});

test('under reduced motion the phrase stands still, and the pattern moves with the page', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.install();
  await visit(page, path);
  await page.clock.runFor(2500);
  await expect(page.locator('[data-typed]')).toHaveText('We see');
  await expect(page.getByRole('button', { name: 'Pause the typing' })).toHaveCount(0);
  expect(await patternTravel(page, 200)).toBe(200);
});

test('figures and questions open one at a time, and search engines get the same answers', async ({ page }) => {
  await visit(page, path);
  for (const rows of [page.locator('#bars details'), page.locator('#questions details')]) {
    const openRows = () => rows.evaluateAll((all) => all.flatMap((row, index) => (row.open ? [index] : [])));
    expect(await openRows()).toEqual([]);
    for (const [clicked, open] of [
      [0, [0]],
      [1, [1]],
      [1, []],
    ]) {
      await rows.nth(clicked).locator('summary').click();
      expect(await openRows()).toEqual(open);
    }
  }
  const data = await page.locator('script[type="application/ld+json"]').allTextContents();
  const { mainEntity } = data.map((text) => JSON.parse(text)).find((entry) => entry['@type'] === 'FAQPage');
  expect(mainEntity.map(({ name, acceptedAnswer }) => name + acceptedAnswer.text)).toEqual(
    await page.locator('#questions details').allTextContents(),
  );
});

test("the whole of a product's card is its link", async ({ page }) => {
  await visit(page, path);
  await page.locator('#products .card').click({ position: { x: 20, y: 20 } });
  await expect(page).toHaveURL('/fixture/block-forms');
});

test("cards' buttons line up at the foot, and one sends a lead that says where it sat", async ({ page, site }) => {
  await visit(page, path);
  const buttons = page.locator('#offers .button');
  expect((await buttons.first().boundingBox()).y).toBe((await buttons.last().boundingBox()).y);
  await buttons.first().click();
  const form = page.getByRole('dialog').locator('form');
  const { email } = await fillForm(form);
  await submit(form);
  await expect.poll(() => site.leadsFrom(email)).toMatchObject([{ source: { placement: 'offer' } }]);
});

test("a case study's buttons lead to the study, then to a message that records its topic", async ({
  page,
  context,
  site,
}) => {
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await visit(page, `${path}?utm_campaign=spring`);
  await page.getByRole('link', { name: 'The case' }).click();
  await expect(page.getByRole('heading', { name: 'The case' })).toBeInViewport();

  await page.getByRole('link', { name: 'Discuss' }).click();
  const { email } = await fillForm(page.locator('#message form'));
  await submit(page.locator('#message form'));
  await expect(page.getByRole('heading', { name: 'Thank You!' })).toBeVisible();
  expect(await site.leadsFrom(email)).toMatchObject([{ source: { page: '/fixture/block-forms', topic } }]);

  // What the privacy and trust pages promise.
  expect([...origins]).toEqual([site.url]);
  expect(await context.cookies()).toEqual([]);
  const stored = await page.evaluate(() => [Object.keys(sessionStorage).sort(), Object.keys(localStorage)]);
  expect(stored).toEqual([['last-submission', 'typed', 'visit-source'], ['counted-leads']]);
});

test('two blocks with one form keep their own values, and the lead says which was sent', async ({ page, site }) => {
  await visit(page, '/fixture/block-forms');
  const [first, second] = ['#first form', '#second form'].map((form) => page.locator(form));
  await first.getByLabel('Company').fill('Half typed');
  const { email } = await fillForm(second);
  await submit(second);
  await expect(second.getByRole('status')).not.toBeEmpty();
  await expect(first.getByLabel('Company')).toHaveValue('Half typed');
  expect(await site.leadsFrom(email)).toMatchObject([{ form: 'partner', source: { placement: 'second' } }]);
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test("a link's topic reaches the lead, even after a refused attempt", async ({ page, site, allowError }) => {
    allowError(/status of 422/);
    await page.goto(`/fixture/block-forms?${new URLSearchParams({ topic })}`);
    const form = page.locator('main form').first();
    const { email } = await fillForm(form, { message: ' ' });
    await submit(form);
    await form.locator('[name=message][aria-invalid=true]').fill('Please call.');
    await submit(form);
    await expect(page.getByRole('heading', { name: 'Thank You!' })).toBeVisible();
    expect(await site.leadsFrom(email)).toMatchObject([{ source: { page: '/fixture/block-forms', topic } }]);
  });
});
