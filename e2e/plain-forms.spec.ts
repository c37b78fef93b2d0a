import { expect, test, visit } from './support/fixtures';
import { fillForm, formOf, live, openForm, storedLeads, submit, submitButton } from './support/forms';
import { holdScripts } from './support/islands';

const path = '/fixture/block-forms';

for (const id of ['contact', 'career', 'home-demo'])
  test(`${id} stays on the page if the network drops before its script, and is sent when it is back`, async ({
    page,
    context,
    site,
    allowError,
  }) => {
    allowError(/ERR_INTERNET_DISCONNECTED/);
    await visit(page, `${path}?utm_campaign=q1`);
    await context.setOffline(true);
    const form = id === 'home-demo' ? await openForm(page, 'Demo') : formOf(page, id);
    const typed = await fillForm(form);
    await submit(form);
    await expect(form.getByRole('alert').getByRole('link')).toHaveAttribute('href', /^mailto:/);
    await expect(form.locator('[name=email]')).toHaveValue(typed.email);

    await context.setOffline(false);
    await submitButton(form).dblclick();
    await expect(page).toHaveURL(/thanks/);
    expect(storedLeads(site, typed.email)).toMatchObject([{ fields: typed, source: { utm_campaign: 'q1' } }]);
    expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(typed.email);
  });

test('what is typed before the script arrives outlives a reload', async ({ page, context, allowError }) => {
  allowError(/ERR_INTERNET_DISCONNECTED/);
  await visit(page, path);
  await context.setOffline(true);
  const { message } = await fillForm(formOf(page, 'contact'));
  await context.setOffline(false);
  await page.reload();
  await expect(formOf(page, 'contact').locator('[name=message]')).toHaveValue(message);
});

test('a reply that is lost makes one lead, also if the script then arrives', async ({ page, site, allowError }) => {
  allowError(/ERR_FAILED/);
  const release = await holdScripts(page, /take-over/);
  await page.route('/api/leads', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await visit(page, path);
  const form = formOf(page, 'contact');
  const { email } = await fillForm(form);
  await submit(form);
  await expect(form.getByRole('alert')).not.toBeEmpty({ timeout: 10_000 });
  release();
  await live(form);
  await submit(form);
  await expect(form.locator('[data-next-step]')).toBeVisible();
  expect(storedLeads(site, email)).toHaveLength(1);
});

test('without its script, a form that the server refuses comes back with the reason', async ({ page, allowError }) => {
  allowError(/ERR_FAILED|422/);
  await page.route(/take-over/, (route) => route.abort());
  await visit(page, path);
  const form = formOf(page, 'contact');
  const { message } = await fillForm(form, { message: 'x'.repeat(2001) });
  await submit(form);
  await expect(form.locator('[name=message]')).toHaveAccessibleDescription(/this has 2001/);
  await expect(form.locator('[name=message]')).toHaveValue(message);
});

test('two copies of a form on one page each keep their own text', async ({ page }) => {
  await visit(page, path);
  const forms = formOf(page, 'partner');
  const companies = () => forms.locator('[name=company]').evaluateAll((all) => all.map(({ value }) => value));
  await forms.first().locator('[name=city]').focus();
  await live(forms.first());
  await forms.first().locator('[name=company]').fill('First & Co');
  await forms.last().locator('[name=city]').focus();
  await expect(page.locator('[data-awake=react]')).toHaveCount(2);
  expect(await companies()).toEqual(['First & Co', '']);

  await forms.last().locator('[name=company]').fill('Second & Co');
  await page.reload();
  await expect.poll(companies).toEqual(['First & Co', 'Second & Co']);
});
