import { expect, phone, test, visit } from '../support/fixtures';
import {
  fillForm,
  formOf,
  hold,
  live,
  openForm,
  storedLeads,
  submit,
  submitButton,
  uniqueEmail,
} from '../support/forms';

const path = '/fixture/forms';
const reactChunk = /\/assets\/take-over.*\.js/;

/** As Chrome does: each text node is replaced by a font element. */
const translate = (page) =>
  page.evaluate(() => {
    for (const element of document.querySelectorAll('body :not(script, textarea, [translate=no], font)')) {
      for (const node of [...element.childNodes].filter((child) => child.nodeType === Node.TEXT_NODE))
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: `~${node.data}` }));
    }
  });

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('a trigger leads to its form, where Back makes no second lead and an edit makes a correction', async ({
    page,
    site,
  }) => {
    await page.goto(path);
    await page.getByRole('link', { name: 'Demo with figures' }).click();
    await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex');
    await expect(page.getByRole('main')).toContainText('500 alerts');
    const email = uniqueEmail();
    for (const company of ['Rao', 'Rao', 'Rao & Sons']) {
      await fillForm(page.locator('form'), { email, company });
      await submit(page.locator('form'));
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('Thank You!');
      await page.goBack();
    }

    const [first, ...later] = storedLeads(site, email);
    expect(first.source).toEqual({ page: path, placement: 'hero', topic: '500 alerts' });
    expect(later).toMatchObject([{ fields: { company: 'Rao & Sons' }, source: { corrects: first.id } }]);
  });

  test('a refusal shows its messages and keeps the values whole, as text', async ({ page, allowError }) => {
    allowError(/status of 422/);
    await page.goto('/forms/fixture-demo');
    const message = '</textarea><script>alert(1)</script>'.padEnd(2363, 'x');
    await fillForm(page.locator('form'), { company: '  ', message });
    await submit(page.locator('form'));
    await expect(page.locator('[name=company]')).toHaveAccessibleDescription('Company cannot be empty.');
    await expect(page.locator('[name=message]')).toHaveAccessibleDescription(/this has 2363/);
    await expect(page.locator('[name=message]')).toHaveValue(message);
    await expect(page.locator('[name=consent]')).toBeChecked();
  });

  test('extra fields come back as they were, and are then stored', async ({ page, site, allowError }) => {
    allowError(/status of 422/);
    await page.goto('/forms/fixture-survey');
    const form = page.locator('form');
    const typed = await fillForm(form);
    await form.getByLabel('Team').fill(' ');
    await form.getByLabel('Mobile').fill('040 5550');
    await form.getByLabel('How large').selectOption('Small');
    for (const label of ['SIEM', 'SOAR', 'You may record me']) await form.getByLabel(label).check();
    await submit(form);
    await expect(form.getByLabel('Team')).toHaveAccessibleDescription('Team cannot be empty.');
    await form.getByLabel('Team').fill('SOC');
    await submit(form);
    await expect(page.getByRole('status')).toContainText('Your seat is saved.');
    const extra = { team: 'SOC', mobile: '040 5550', size: 's', tools: 'SIEM; SOAR', recording: 'Yes' };
    expect(storedLeads(site, typed.email)[0].fields).toEqual({ ...typed, ...extra });
  });

  for (const address of ['/fixture/next', '/forms/subscribe']) {
    test(`a double click on ${address} makes one lead`, async ({ page, site }) => {
      let posts = 0;
      // The first post is stored but never answered, so the second click finds the form still there.
      await page.route('/api/leads', (route) => (posts++ ? route.continue() : route.fetch()));
      await page.goto(address);
      const { email } = await fillForm(formOf(page, 'subscribe'));
      await submitButton(formOf(page, 'subscribe')).dblclick({ delay: 150 });
      await expect(page).toHaveURL(/thanks/);
      expect(posts).toBe(2);
      expect(storedLeads(site, email)).toHaveLength(1);
    });
  }

  test("a phone's menu still opens", async ({ page }) => {
    await page.setViewportSize(phone);
    await page.goto(path);
    await page.getByRole('button', { name: 'Menu' }).click();
    await expect(page.locator('#side-sheet').getByRole('link').first()).toBeVisible();
  });
});

test('a dialog opens and is filled in before React arrives, and the press of its button counts', async ({
  page,
  site,
}) => {
  await page.clock.install();
  const release = await hold(page, reactChunk);
  await visit(page, path);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const form = await openForm(page, 'Demo');
  const typed = await fillForm(form);
  await submit(form);
  release();
  await expect(form.getByRole('status')).toContainText('It arrived.');
  expect(storedLeads(site, typed.email)).toMatchObject([{ fields: typed }]);
});

test('what is typed before any script survives an extension that has changed the form', async ({ page, site }) => {
  const release = await hold(page, '**/*.js');
  await page.goto('/fixture/next', { waitUntil: 'commit' });
  const form = formOf(page, 'subscribe');
  const { email } = await fillForm(form);
  await page.evaluate(() => {
    document.querySelector('[name=email]').before(document.createElement('password-manager'));
    for (const parent of [document.documentElement, document.head, document.body])
      parent.prepend(document.createElement('an-extension'));
  });
  release();
  await live(form);
  await page.keyboard.press('Enter');
  await expect(form.getByRole('status')).toContainText('Thank you for subscribing!');
  expect(storedLeads(site, email)).toHaveLength(1);
});

test('a translated form keeps its values, file, focus and caret, and is sent', async ({ page, site }) => {
  const release = await hold(page, reactChunk);
  await visit(page, path);
  await translate(page);
  const form = formOf(page, 'career');
  const typed = await fillForm(form);
  await form.locator('[name=name]').fill('Anl');
  await page.keyboard.press('ArrowLeft');
  release();
  await live(form);
  await page.keyboard.type('i');

  await form.locator('[name=phone]').fill('');
  await submit(form);
  await expect(form.getByRole('alert')).not.toBeEmpty();
  await translate(page);
  await form.locator('[name=phone]').fill(typed.phone);
  await submit(form);
  await expect(page.getByRole('heading', { name: 'Thank You!' })).toBeVisible();
  expect(storedLeads(site, typed.email)[0].fields).toEqual({ ...typed, name: 'Anil' });
});

for (const [what, answer] of [
  ['is gone after a release', (route) => route.fulfill({ status: 404 })],
  ['never arrives', () => {}],
]) {
  test(`a form whose script ${what} is sent as plain HTML, with its source`, async ({ page, site, allowError }) => {
    allowError(/status of 404/);
    await page.clock.install();
    await visit(page, `${path}?utm_source=old-tab`);
    await page.route(reactChunk, answer);
    const form = await openForm(page, 'Demo');
    const { email } = await fillForm(form);
    await submit(form);
    if (what === 'never arrives') await page.clock.fastForward(4000);
    await expect(page).toHaveURL('/forms/fixture-demo/thanks');
    expect(storedLeads(site, email)[0].source).toMatchObject({ utm_source: 'old-tab', page: path, placement: 'hero' });
  });
}
