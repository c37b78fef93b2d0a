import { startZoho } from '../../test/support/zoho-server';
import { test as base, expect, visit } from '../support/fixtures';
import { fillForm, formOf, submit } from '../support/forms';
import { runSite } from '../support/running-site';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  zoho: async ({}, use) => {
    const zoho = await startZoho();
    await use(zoho);
    await zoho.stop();
  },
  connected: async ({ zoho }, use) => {
    const site = await runSite(zoho.env);
    await use(site);
    await site.stop();
  },
});

const deliveryState = (site) => async () => (await site.leads())[0]?.deliveries[0].state;

async function sendHeroForm(page) {
  await page.locator('main [data-dialog=home-demo]').first().click();
  const form = formOf(page, 'home-demo');
  const typed = await fillForm(form);
  await submit(form);
  await expect(form.getByRole('status')).toContainText("Thank you! We'll be in touch soon.");
  return typed;
}

test('a lead reaches the export and the CRM exactly as typed, with where the visit began', async ({
  page,
  connected,
  zoho,
}) => {
  const landing = '/?utm_source=linkedin&utm_campaign=q1&gclid=abc123&service=smarturl';
  await page.goto(connected.url + landing, { referer: 'https://news.example.com/' });
  await page.locator('footer a[href="/about"]').click();
  await expect(page).toHaveURL(`${connected.url}/about`);
  await visit(page, `${connected.url}/`);
  const typed = await sendHeroForm(page);

  await expect.poll(deliveryState(connected)).toBe('delivered');
  const [lead] = await connected.leads();
  expect(lead).toMatchObject({ form: 'home-demo', formType: 'General Contact Form', held: false });
  expect(lead.fields).toEqual({ ...typed, firstName: 'Anil', lastName: "D'Souza", company: 'Rao & Sons' });
  expect(lead.source).toEqual({
    page: '/',
    placement: 'hero',
    landingPage: landing,
    referrer: 'https://news.example.com/',
    utm_source: 'linkedin',
    utm_campaign: 'q1',
    gclid: 'abc123',
    service: 'smarturl',
  });

  expect(zoho.received).toHaveLength(1);
  const { fields } = zoho.received[0];
  expect(fields).toMatchObject({
    'First Name': 'Anil',
    'Last Name': "D'Souza",
    Company: 'Rao & Sons',
    zc_gad: 'abc123',
    service: 'smarturl',
  });
  expect(fields.Description).toContain(lead.id);
  expect(fields.Description).toContain('linkedin');
  expect(fields.Description).toContain(`${typed.message} [Form Type: General Contact Form]`);
});

test('with the CRM down the visitor sees success, and the lead arrives once when it returns', async ({
  page,
  connected,
  zoho,
}) => {
  await zoho.stop();
  await visit(page, connected.url);
  await sendHeroForm(page);
  expect(await deliveryState(connected)()).toBe('pending');

  await zoho.restart();
  await expect.poll(deliveryState(connected)).toBe('delivered');
  expect(zoho.received).toHaveLength(1);
});

test('an error inside a 200 from the CRM ends as failed', async ({ page, connected, zoho }) => {
  zoho.replyAlways({ status: 200, body: { actionsubmit: 'error_msg' } });
  await visit(page, connected.url);
  await sendHeroForm(page);
  await expect.poll(deliveryState(connected)).toBe('failed');
});
