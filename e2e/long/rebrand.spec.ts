import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { stringify } from 'yaml';
import { shippedVendor as vendor } from '../../test/support/shipped-content';
import { startSmtp } from '../../test/support/smtp-service';
import { expect, test, visit } from '../support/fixtures';
import { runSite } from '../support/running-site';

// One scratch copy, changed as docs/launch.md says and built once.
test.describe.configure({ mode: 'serial' });

const analyticsScriptUrl = 'http://127.0.0.1/crm-analytics.js';
const identified = (credentials) => credentials.map((credential) => ({ ...credential, identifier: 'X-1' }));
const rebranded = {
  ...vendor,
  name: 'Kāval Test',
  url: 'https://www.vendor.test',
  email: Object.fromEntries(Object.keys(vendor.email).map((box) => [box, `${box}@vendor.test`])),
  leaders: vendor.leaders.map((leader) => ({ ...leader, name: 'A. N. Other', profileUrl: '' })),
  certifications: identified(vendor.certifications),
  recognitions: identified(vendor.recognitions),
  social: { LinkedIn: 'https://social.test/vendor', X: '' },
  bookingUrl: 'https://booking.test/vendor',
  analyticsScriptUrl,
  legal: { ...vendor.legal, reviewed: true },
  securityTxtExpires: new Date(Date.now() + 200 * 86_400_000).toISOString().slice(0, 10),
};

let folder;
let copy;
let smtp;
const filesIn = async (name) =>
  (await readdir(join(folder, name), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

test.beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'xdr-site-rebrand-'));
  for (const name of ['bin', 'content', 'src', 'tools', 'package.json', 'package-lock.json', 'tsconfig.json']) {
    await cp(name, join(folder, name), { recursive: true });
  }
  await symlink(resolve('node_modules'), join(folder, 'node_modules'));
  await writeFile(join(folder, 'content/vendor.yaml'), stringify(rebranded));
  for (const file of await filesIn('content'))
    await writeFile(
      file,
      (await readFile(file, 'utf8'))
        .replaceAll('sample: true', 'sample: false')
        .replace(/^byModel: true/m, 'reviewed: true'),
    );
  const integrations = [{ name: 'A directory', category: 'Identity', reads: 'Sign-ins' }];
  await writeFile(join(folder, 'content/product-facts.yaml'), `integrations: ${JSON.stringify(integrations)}`);
  await writeFile(join(folder, 'content/unconfirmed.yaml'), 'products: []');
  const duties = join(folder, 'content/duties.yaml');
  const today = new Date().toISOString().slice(0, 10);
  await writeFile(duties, (await readFile(duties, 'utf8')).replace(/^reviewed: .*/m, `reviewed: ${today}`));
  await promisify(execFile)('npm', ['run', 'build'], { cwd: folder });

  smtp = await startSmtp();
  const mail = { SMTP_URL: smtp.env.SMTP_URL, MAIL_FROM: 'site@vendor.test', SALES_EMAIL: 'sales@vendor.test' };
  copy = await runSite(
    { ...mail, RETENTION_DAYS: String(vendor.legal.retentionDays) },
    {},
    join(folder, 'bin/xdr-site.js'),
  );
});

test.afterAll(async () => {
  await copy?.stop();
  await smtp?.stop();
  await rm(folder, { recursive: true });
});

test('no trace of the old name is left in the build, and the routes follow the new one', async ({ request }) => {
  const oldName = new RegExp(vendor.name, 'i');
  const traces = [];
  for (const file of await filesIn('build'))
    if (oldName.test(file + (await readFile(file, 'latin1')))) traces.push(file);
  expect(traces).toEqual([]);
  for (const path of ['/why-kaval-test', '/products/kaval-testxdr'])
    expect((await request.get(copy.url + path)).status()).toBe(200);
});

test('a typo leaves the last build in place, and in development takes out only its own page', async ({ request }) => {
  const [stamp, faulty] = [join(folder, 'build/stamp'), join(folder, 'content/articles/faulty.md')];
  const built = await readFile(stamp, 'utf8');
  await writeFile(faulty, '---\ntitle: No other field\n---\n');
  await expect(promisify(execFile)('npm', ['run', 'build'], { cwd: folder })).rejects.toMatchObject({
    stderr: expect.stringContaining('content/articles/faulty.md'),
  });
  expect(await readFile(stamp, 'utf8')).toBe(built);

  const env = { PATH: process.env.PATH, HOST: '0.0.0.0', PORT: '0', DESK_PORT: '0' };
  const dev = spawn(process.execPath, ['--import', 'tsx', 'tools/dev/main.ts'], { cwd: folder, env });
  const exited = once(dev, 'exit');
  try {
    const [greeting] = await once(dev.stdout, 'data');
    const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(greeting);
    await expect(await request.get(`${url}/blogs`)).toBeOK();
    const faults = async () => (await (await request.get(`${url}/dev-state.json`)).json()).faults;
    expect(await faults()).toContainEqual(expect.stringContaining('faulty.md'));
    await rm(faulty);
    await expect.poll(faults).toEqual([]);
  } finally {
    dev.kill();
    await exited;
  }
});

test('check passes, until a file changes without a build', async () => {
  for (const role of ['admin', 'sales']) await copy.cli('users', 'add', `${role}@vendor.test`, '--role', role);
  expect(await copy.cli('check', '--send-test')).toContain('Nothing stands between');
  await writeFile(join(folder, 'src/new.ts'), '');
  await expect(copy.cli('check')).rejects.toMatchObject({ code: 1, stdout: expect.stringContaining('npm run build') });
});

test('links that are set appear, and open in a new tab', async ({ page }) => {
  await visit(page, copy.url);
  for (const href of [rebranded.bookingUrl, rebranded.social.LinkedIn])
    await expect(page.locator(`a[href="${href}"]`)).toHaveAttribute('target', '_blank');
  await expect(page.getByRole('contentinfo')).not.toContainText('Sample');
});

test("the CRM's script loads only while the visitor agrees", async ({ page }) => {
  await page.route(analyticsScriptUrl, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'window.tracked = true' }),
  );
  const script = page.locator(`script[src="${analyticsScriptUrl}"]`);
  await visit(page, copy.url);
  await expect(page.getByRole('button', { name: 'Allow' })).toBeInViewport();
  await expect(script).toHaveCount(0);

  await page.getByRole('button', { name: 'Allow' }).click();
  await expect.poll(() => page.evaluate(() => window.tracked)).toBe(true);
  await page.getByRole('button', { name: 'Change analytics choice' }).click();
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Decline' }).click()]);
  await page.getByRole('button', { name: 'Change analytics choice' }).waitFor();
  await expect(script).toHaveCount(0);
});

test("a failure to load the CRM's script is logged", async ({ page, allowError }) => {
  allowError(/ERR_FAILED|did not load/);
  await page.route(analyticsScriptUrl, (route) => route.abort());
  await visit(page, copy.url);
  const logged = page.waitForEvent('console', (message) => message.text() === 'The analytics script did not load.');
  await page.getByRole('button', { name: 'Allow' }).click();
  expect((await logged).type()).toBe('error');
});
