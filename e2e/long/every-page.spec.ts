import { shippedVendor as vendor } from '../../test/support/shipped-content';
import { expectAccessible } from '../support/axe';
import { budgetFor, builtPages, firstLoad } from '../support/first-load';
import { desktop, expect, phone, test } from '../support/fixtures';
import { expectToFit } from '../support/overflow';

// Publishing has already checked every link, anchor and id. A console error fails any test.

test.use({ reducedMotion: 'reduce', viewport: phone });

for (const path of await builtPages())
  test(`${path} loads within budget, passes axe and fits a phone`, async ({ page, site, request }) => {
    const { scripts, everything, hosts, devanagari } = await firstLoad(page, path);
    test.info().annotations.push({ type: 'bytes', description: `${scripts} of script, ${everything} in all` });
    expect(hosts).toEqual([site.url]);
    expect(devanagari).toBe(/^\/hi(\/|$)/.test(path));
    expect(scripts).toBeGreaterThan(0);
    expect.soft(scripts).toBeLessThanOrEqual(budgetFor(path).scripts);
    expect.soft(everything).toBeLessThanOrEqual(budgetFor(path).everything);

    await expect(page.locator('h1')).toBeVisible();
    await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', vendor.url + path);
    const shareImage = await page.locator('[property="og:image"]').getAttribute('content');
    await expect(await request.head(new URL(shareImage).pathname)).toBeOK();

    await expectAccessible(page);
    await expectToFit(page, [320, 768, 1024, desktop.width]);
    await expectAccessible(page);
  });
