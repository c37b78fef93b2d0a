import { expectAccessible } from '../support/axe';
import { signInAs, test } from '../support/desk';
import { draftSaved, publish } from '../support/editor';
import { expect } from '../support/fixtures';

test('a marketer finds the announcement, previews it, publishes it and removes it', async ({
  page,
  context,
  desk,
  allowError,
}) => {
  // A preview's policy keeps it from counting a view.
  allowError(/api\/views/);
  const text = 'Zebracorn day is near';
  const home = async () => (await fetch(desk.url)).text();
  await signInAs(page, desk, 'marketer');
  await page.goto('/site/settings');
  await page.getByRole('link', { name: 'Announcement bar' }).click();
  await page.getByLabel('Text').fill(text);
  await page.getByLabel('Leads to').selectOption('/tour');
  await expect(page.frameLocator('iframe').getByRole('link', { name: text })).toBeVisible();
  await page.getByLabel('Last day').fill('2020-03-31');
  await expect(page.getByText('It ended on 31 Mar 2020')).toBeVisible();
  await page.getByLabel('Last day').fill('2098-03-31');
  await expect(page.getByText('it shows until 31 Mar 2098, 11:59 pm')).toBeVisible();
  await draftSaved(page);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Preview link' }).click();
  await page.getByRole('button', { name: 'Make a link' }).click();
  const [preview] = await Promise.all([
    context.waitForEvent('page'),
    page.getByRole('link', { name: 'Open preview' }).click(),
  ]);
  await expect(preview.getByRole('button', { name: 'Dismiss announcement' })).toBeVisible();
  // A later lead from this tab must not record the preview's secret address.
  await preview.waitForLoadState();
  expect(await preview.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('_preview');
  await preview.close();
  await page.keyboard.press('Escape');
  expect(await home()).not.toContain(text);

  await publish(page);
  expect(await home()).toContain(text);
  await page.getByRole('button', { name: 'Remove the announcement' }).click();
  await publish(page);
  expect(await home()).not.toContain(text);
});

test('a marketer adds an emergency number, which is shown as typed', async ({ page, desk }) => {
  await signInAs(page, desk, 'marketer');
  await page.goto('/edit/vendor.yaml');
  await page.getByRole('button', { name: 'Add “Under attack?” link' }).click();
  await page.getByLabel('Phone number').last().fill('1800 000 0000');
  await publish(page);
  await page.goto(desk.url);
  const link = page.getByRole('link', { name: 'Under attack? 1800 000 0000' }).first();
  await expect(link).toBeInViewport();
  await expect(link).toHaveAttribute('href', 'tel:18000000000');
});
