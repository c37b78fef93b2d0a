import { expect, test, visit } from './support/fixtures';
import { fillForm, openForm, storedLeads, submitButton } from './support/forms';

test.use({ viewport: { width: 320, height: 568 } });

/** Wholly on the screen, with nothing lying over its centre. */
const isReachable = (control) =>
  control.evaluate((element) => {
    const { top, right, bottom, left } = element.getBoundingClientRect();
    const onScreen = top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
    return onScreen && element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  });

/** Turns the wheel over the dialog, as a person would: a script could scroll a box that they cannot. */
async function scrollUntilReachable(page, control, direction = 1) {
  await page.mouse.move(160, 284);
  await expect(async () => {
    if (!(await isReachable(control))) await page.mouse.wheel(0, direction * 100);
    expect(await isReachable(control)).toBe(true);
  }).toPass({ intervals: [50], timeout: 10_000 });
}

test('on the smallest phone, every control of the partner dialog can be reached and the form sent', async ({
  page,
  site,
}) => {
  await visit(page, '/fixture/forms');
  const form = await openForm(page, 'Partner');
  const dialog = page.getByRole('dialog');
  const fields = form.locator('.control');
  await expect(fields).toHaveCount(10);
  expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);

  for (const control of [...(await fields.all()), form.getByRole('checkbox'), submitButton(form)])
    await scrollUntilReachable(page, control);
  await scrollUntilReachable(page, dialog.getByRole('button', { name: 'Close' }), -1);

  const typed = await fillForm(form);
  await submitButton(form).click();
  await expect(form.getByRole('status')).toContainText("Thank you! We'll be in touch soon.");
  await expect(form.getByRole('status')).toBeInViewport({ ratio: 0.95 });

  const [lead] = storedLeads(site, typed.email);
  expect(lead).toMatchObject({
    formType: 'Partner Application',
    fields: typed,
    source: { page: '/fixture/forms', placement: 'hero' },
  });
});

test('on the smallest phone, sending from the foot of the dialog brings a missed field into view', async ({ page }) => {
  await visit(page, '/fixture/forms');
  const form = await openForm(page, 'Partner');
  await fillForm(form, { firstName: '' });
  await submitButton(form).click();
  await expect(form.getByLabel('First Name')).toBeFocused();
  await expect(form.getByText('First Name cannot be empty.').first()).toBeInViewport();
});
