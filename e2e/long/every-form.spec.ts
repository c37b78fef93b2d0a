import { vendorSlug } from '../../src/content/kinds/vendor';
import { releasedForms } from '../../src/forms/released';
import { shippedVendor as vendor } from '../../test/support/shipped-content';
import { expect, test, visit } from '../support/fixtures';
import { fillForm, formOf, storedLeads, submit } from '../support/forms';

const why = `/why-${vendorSlug(vendor.name)}`;
const xdr = `/products/${vendorSlug(vendor.name)}xdr`;
const guide = '/blogs/ai-xdr-solution-guide';

/** Public interface, so it is written out here rather than read from the documents: label, then where the form must be. */
const expected = {
  'get-started': ['Contact Form', '/'],
  'home-demo': ['General Contact Form', '/'],
  'auraxp-info': ['AuraXP Information Request', '/'],
  'explore-platform': ['Platform Exploration Request', '/'],
  'schedule-demo': ['Demo Request - Security Challenge', '/'],
  subscribe: ['Email Subscription', '/', '/blogs'],
  'cta-demo': ['Demo Request - CTA', why, '/products/auraxp', guide],
  'cta-sales': ['Contact Sales - CTA', why, '/products/auraxp', guide],
  'xdr-demo': ['Demo Request - Products', xdr],
  enterprise: ['Enterprise Solution', '/solutions/enterprise'],
  smb: ['SMB Solution', '/solutions/smb'],
  government: ['Government Solution', '/solutions/government'],
  contact: ['Contact Page', '/contact'],
  career: ['Career Application', '/careers'],
  partner: ['Partner Application', '/partners/mssp', '/get-started'],
  'mssp-demo': ['MSSP Demo Request', '/partners/mssp'],
  'mssp-subscribe': ['MSSP Email Subscription', '/partners/mssp'],
  datasheet: ['Data Sheet Request - Guide', guide],
  checklist: ['Checklist Request - Guide', guide],
  enquiry: ['Web Enquiry', '/get-started'],
  'tour-demo': ['Demo Request - Tour', '/tour'],
  'roi-demo': ['Demo Request - ROI', '/roi'],
};

test('every released form has a place', () => {
  expect(Object.keys(expected).sort()).toEqual(Object.keys(releasedForms).sort());
});

for (const path of new Set(Object.values(expected).flatMap(([, ...paths]) => paths))) {
  test(`each form on ${path} stores its lead`, async ({ page, site }) => {
    await visit(page, path);
    const ids = Object.keys(expected).filter((id) => expected[id].includes(path));
    for (const [index, id] of ids.entries()) {
      const trigger = page.locator(`[data-dialog="${id}"]:visible`).first();
      const inDialog = (await trigger.count()) > 0;
      if (inDialog) await trigger.click();
      const form = inDialog ? page.getByRole('dialog').locator('form') : formOf(page, id).first();
      const fields = await fillForm(form);
      // Steps over the wait between submissions.
      await page.clock.setFixedTime(Date.now() + 60_000 * (index + 1));
      await Promise.all([page.waitForResponse('/api/leads'), submit(form)]);
      expect(storedLeads(site, fields.email)).toMatchObject([
        { form: id, formType: expected[id][0], fields, source: { page: path, placement: expect.any(String) } },
      ]);
      if (inDialog) await page.getByRole('button', { name: 'Close' }).click();
    }

    // Sales can tell every button of the page from the others.
    const links = await page.locator('main [data-dialog]:visible').evaluateAll((all) => all.map(({ href }) => href));
    expect(links.filter((href, index) => links.indexOf(href) < index)).toEqual([]);
  });
}
