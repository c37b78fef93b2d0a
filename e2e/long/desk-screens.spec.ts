import { application, demoRequest, postLead } from '../../test/support/submissions';
import { expectAccessible } from '../support/axe';
import { press, test } from '../support/desk';
import { desktop, expect, phone } from '../support/fixtures';
import { samplePdf } from '../support/forms';

for (const viewport of [{ ...phone, width: 320 }, desktop]) {
  test(`every view is accessible at ${viewport.width} px`, async ({ page, desk, allowError }) => {
    allowError(/404|ERR_FAILED/);
    const check = async (shown: string) => {
      await expect(page.getByText(shown).filter({ visible: true }).first()).toBeVisible();
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    };
    await page.setViewportSize(viewport);
    await page.goto(desk.link);
    await check('Send your first lead');

    desk.zoho.replyAlways({ body: { actionsubmit: 'error_msg', message: 'Refused' } });
    const long = 'W'.repeat(40);
    const { id } = await postLead(desk.url, demoRequest({ firstName: long, message: long + long, page: `/${long}` }));
    await postLead(desk.url, demoRequest({ leaveEmpty: 'x' }));
    await postLead(desk.url, application(new File([samplePdf.buffer], samplePdf.name)));
    await postLead(desk.url, { form: 'subscribe', email: `${long}@example.com` });
    for (const [path, shown] of Object.entries({
      '/': 'Leads with no owner',
      '/leads?answered=no': 'h left',
      '/leads?q=nobody': 'Nothing matches',
      '/applications': 'Kavitha',
      '/attention': 'Zoho CRM: failed',
      [`/leads/${id}`]: 'Mark delivered',
      '/leads/unknown': 'There is no such lead',
      '/overview': 'Conversion is',
      '/destinations': 'Last error',
      '/campaign-links': 'No links yet',
      '/people': 'Nobody has been added',
      '/audit': 'Signed in',
      '/held': 'Anil',
    })) {
      await page.goto(path);
      await check(shown);
    }
    await press(page, 'Release (Anil');
    await page.getByText('Nothing is held').waitFor();

    await page.goto('/subscribers');
    await check('Unverified');
    await press(page, `Erase ${long}`);
    await check('Erase for good');
    await press(page, 'Erase for good');
    await check('What is left for you');

    const stalled = new Promise((resolve) => void page.route('**/api/overview*', resolve, { times: 1 }));
    await page.goto('/overview');
    await check('Loading');
    await (await stalled).abort();
    await check('cannot be reached');
    await press(page, 'Try again');
    await expect(page.getByRole('img', { name: /The most, 2,/ })).toBeVisible();
  });
}
