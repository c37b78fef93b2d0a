import { startHttpService } from '../../test/support/http-service';
import { startSmtp } from '../../test/support/smtp-service';
import { press, signInAs } from '../support/desk';
import { expect, test } from '../support/fixtures';
import { runSite } from '../support/running-site';

/** A consent screen that posts its answer and redirects, as Google's does, and its token endpoint. */
const startProvider = () =>
  startHttpService(({ method, path, text }) => {
    if (path === '/token') return { body: { access_token: 'access', refresh_token: 'refresh' } };
    if (method === 'GET')
      return {
        body: '<form method="post"><button name="code" value="c">Allow</button><button name="error" value="access_denied">Deny</button></form>',
      };
    const { redirect_uri, state } = Object.fromEntries(new URLSearchParams(path.split('?')[1]));
    return { status: 302, headers: { location: `${redirect_uri}?state=${state}&${text}` } };
  });

test('an admin comes back from another site’s consent screen still signed in, having denied or allowed', async ({
  page,
}) => {
  const provider = await startProvider();
  const smtp = await startSmtp({
    authOptional: false,
    authMethods: ['XOAUTH2'],
    onAuth: ({ accessToken }, _session, done) => done(null, { user: accessToken === 'access' }),
  });
  const site = await runSite({ ALLOW_PRIVATE_CONNECTIONS: 'true' });
  const fill = async (values) => {
    for (const [label, value] of Object.entries(values)) await page.getByLabel(RegExp(`^${label}`)).fill(value);
  };
  try {
    await page.goto(`${await signInAs(page, site, 'admin')}/destinations`);
    await press(page, 'Connect Team mail');
    await page.locator('summary', { hasText: 'Advanced' }).click();
    await fill({
      Mailbox: 'site@vendor.example',
      'Client ID': 'id',
      'Client secret': 'secret',
      'Send leads to': smtp.env.SALES_EMAIL,
      Server: '127.0.0.1',
      Port: new URL(smtp.env.SMTP_URL).port,
      'Token address': `${provider.origin}/token`,
      // To a browser, localhost and 127.0.0.1 are different sites.
      'Consent address': provider.origin.replace('127.0.0.1', 'localhost'),
    });
    await press(page, 'Continue to Google');
    await press(page, 'Deny');
    await expect(page.getByText('Access was not allowed')).toBeVisible();

    await fill({ 'Client secret': 'secret' });
    await press(page, 'Continue to Google');
    await press(page, 'Allow');
    await expect(page.getByRole('button', { name: 'Change Team mail' })).toBeVisible();
    await expect.poll(() => smtp.received.length).toBe(1);
  } finally {
    await Promise.all([site.stop(), smtp.stop(), provider.stop()]);
  }
});
