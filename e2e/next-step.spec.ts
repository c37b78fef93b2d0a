import { shared } from '../test/support/shared-documents';
import { shippedVendor } from '../test/support/shipped-content';
import { expectAccessible } from './support/axe';
import { fixtureDocuments } from './support/fixture-documents';
import { test as base, desktop, expect, phone, visit } from './support/fixtures';
import { fillForm, formOf, live, openForm, storedLeads, submit, submitButton, uniqueEmail } from './support/forms';
import { runSite } from './support/running-site';

const words = shared.salesForms.nextStep;
const bookingUrl = 'https://cal.com/fixture?duration=30';

const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const documents = await fixtureDocuments();
      const site = await runSite(
        {},
        {
          ...documents,
          'vendor.yaml': { ...shippedVendor, bookingUrl },
          'sales-forms.yaml': { ...shared.salesForms, askPhone: true, askCompanySize: true },
          'forms/fixture-demo.yaml': `${documents['forms/fixture-demo.yaml']}resource: { label: Read on, href: /fixture/next }`,
        },
      );
      await use(site);
      await site.stop();
    },
    { scope: 'worker' },
  ],
});

const panelOf = (page) => page.locator('[data-next-step]');
const bookButton = (page) => page.getByRole('link', { name: words.book });
const linkFor = (email) => `${bookingUrl}&name=Anil%20D%27Souza&email=${encodeURIComponent(email)}`;

async function sendDemo(page, typed = {}) {
  await visit(page, '/fixture/forms');
  const form = await openForm(page, 'Demo');
  await live(form);
  const values = await fillForm(form, typed);
  await submit(form);
  await expect(panelOf(page)).toBeFocused();
  // The wait between two forms has tests of its own.
  await page.evaluate(() => sessionStorage.removeItem('last-submission'));
  return { form, ...values };
}

async function expectBelowToast(page, element) {
  const [toast, box] = [await page.locator('.toast').boundingBox(), await element.boundingBox()];
  expect(toast.y + toast.height).toBeLessThanOrEqual(box.y);
}

for (const viewport of [{ width: 320, height: 568 }, phone, desktop]) {
  test(`at ${viewport.width} px, the panel replaces the fields, clear of the toast`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.clock.install();
    const { form, email } = await sendDemo(page);
    await expectBelowToast(page, page.getByRole('dialog'));
    await expect(form.getByLabel('Email')).toBeHidden();
    await expect(form.getByRole('status')).toContainText(`It arrived.${words.title}`);
    await expect(panelOf(page)).not.toContainText('It arrived.');
    await expect(panelOf(page)).toContainText(email);
    await expect(bookButton(page)).toHaveAttribute('href', linkFor(email));
    await expect(page.getByRole('link', { name: 'Read on' })).toBeVisible();
    await expectAccessible(page);

    await visit(page, '/fixture/block-forms');
    const inline = page.locator('#first form');
    await fillForm(inline);
    await live(inline);
    await submit(inline);
    await expect(panelOf(page)).toBeFocused();
    await expectBelowToast(page, panelOf(page));
    await expect(bookButton(page)).toBeInViewport();
    await panelOf(page).evaluate((panel) => scrollBy(0, panel.getBoundingClientRect().top - 90));
    await expect(page.locator('.toast')).toHaveCount(0);
  });
}

test('a form with its own thank-you panel thanks once, and offers the booking page too', async ({ page }) => {
  await visit(page, '/fixture/block-forms');
  const form = formOf(page, 'contact');
  const { email } = await fillForm(form);
  await live(form);
  await submit(form);
  await expect(panelOf(page)).toContainText(shared.forms.contact.success);
  await expect(bookButton(page)).toHaveAttribute('href', linkFor(email));
  expect(await page.locator('.toast').count()).toBe(0);
});

test('a mistyped address is corrected, and another message is a lead of its own', async ({ page, site }) => {
  const { form, email: mistyped, message } = await sendDemo(page);
  const email = uniqueEmail();
  await page.evaluate(() => sessionStorage.setItem('last-submission', `${Date.now()}`));
  await page.getByRole('button', { name: words.correct }).click();
  expect(await page.evaluate(() => sessionStorage.getItem('last-submission'))).toBeFalsy();
  await expect(form.getByLabel('Email')).toBeFocused();
  await form.getByLabel('Email').fill(email);
  await form.locator('[name=companySize]').selectOption({ index: 2 });
  await submit(form);
  await expect(bookButton(page)).toHaveAttribute('href', linkFor(email));

  await page.evaluate(() => sessionStorage.removeItem('last-submission'));
  await page.getByRole('button', { name: words.again }).click();
  await page.keyboard.type('One more thing');
  await form.getByRole('checkbox').check();
  await submit(form);
  await expect(panelOf(page)).toBeFocused();
  const [corrected, another] = storedLeads(site, email);
  expect(corrected).toMatchObject({ fields: { message }, source: { corrects: storedLeads(site, mistyped)[0].id } });
  expect(corrected.fields.companySize).toBe(shared.salesForms.companySize.choices[1]);
  expect(another.fields).toEqual({ ...corrected.fields, message: 'One more thing' });
  expect(another.source.corrects).toBeUndefined();
});

test('the second click of a double click neither closes the panel nor presses anything in it', async ({ page }) => {
  await visit(page, '/fixture/forms');
  const form = await openForm(page, 'Demo');
  await live(form);
  await fillForm(form);
  // Holds the time in which a second click counts as part of a double click.
  await page.evaluate(() => Object.assign(AbortSignal, { timeout: () => new AbortController().signal }));
  await submitButton(form).click();
  await expect(panelOf(page)).toBeFocused();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(panelOf(page)).toBeFocused();
});

test('the booking page opens filled in, and a tag that listens to clicks learns nothing', async ({ page, context }) => {
  await context.route('https://cal.com/**', (route) => route.fulfill({ body: 'Booking' }));
  const { email } = await sendDemo(page);
  await page.evaluate(() =>
    document.addEventListener('click', ({ target }) => dataLayer.push({ link: target.href }), true),
  );
  const [booking] = await Promise.all([context.waitForEvent('page'), bookButton(page).click()]);
  await expect(booking).toHaveURL(linkFor(email));
  expect(await page.evaluate(() => JSON.stringify(dataLayer) + location.href)).not.toMatch(/anil/i);
});

test('a reload keeps the booking link, above an empty form', async ({ page }) => {
  const { email } = await sendDemo(page);
  await page.reload();
  await openForm(page, 'Demo');
  await expect(bookButton(page)).toHaveAttribute('href', linkFor(email));
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the thank-you page says what happens next, and offers the booking page', async ({ page }) => {
    await page.goto('/forms/fixture-demo');
    const form = formOf(page, 'fixture-demo');
    const { email } = await fillForm(form);
    await submit(form);
    await expect(panelOf(page)).toContainText(words.text);
    await expect(bookButton(page)).toHaveAttribute('href', linkFor(email));
    await expect(page.getByRole('link', { name: 'Read on' })).toBeVisible();
    await page.getByRole('link', { name: words.again }).click();
    await expect(form).toBeVisible();
  });
});
