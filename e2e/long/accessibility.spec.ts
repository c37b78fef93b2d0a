import { expectAccessible } from '../support/axe';
import { desktop, expect, phone, test, visit } from '../support/fixtures';
import { fillForm, openForm, submit } from '../support/forms';

test.use({ reducedMotion: 'reduce' });

const path = '/fixture/block-forms';

for (const viewport of [desktop, phone]) {
  test.describe(`at ${viewport.width} px axe finds nothing`, () => {
    test.use({ viewport });

    test('on the not-found page or in its open menus', async ({ page, allowError }) => {
      allowError(/404/);
      await visit(page, '/nothing');
      await expectAccessible(page);
      for (const opener of await page.locator('header button[popovertarget]:visible').all()) {
        await opener.click();
        await expectAccessible(page);
      }
    });

    for (const label of ['Demo', 'Partner']) {
      test(`in the ${label} dialog, empty, refused or sent`, async ({ page }) => {
        await visit(page, path);
        const form = await openForm(page, label);
        await form.waitFor();
        await expectAccessible(page);
        await submit(form);
        await expectAccessible(page);
        await fillForm(form);
        await submit(form);
        await expect(form.getByRole('status')).not.toBeEmpty();
        await expectAccessible(page);
      });
    }

    test('in a refused inline form or its thank-you panel', async ({ page }) => {
      await visit(page, path);
      await submit(page.locator('#career form'));
      await expectAccessible(page);
      await fillForm(page.locator('#career form'));
      await submit(page.locator('#career form'));
      await expect(page.locator('#career').getByRole('status')).toBeFocused();
      await expectAccessible(page);
    });

    test('on the pages rendered per request', async ({ page, allowError }) => {
      allowError(/status of 422/);
      await page.goto('/forms/partner');
      await expectAccessible(page);
      for (const [city, title] of [
        [' ', /Not sent/],
        ['Pune', /Thank you/],
      ]) {
        await fillForm(page.locator('form'), { city });
        await submit(page.locator('form'));
        await expect(page).toHaveTitle(title);
        await expectAccessible(page);
      }
    });
  });
}
