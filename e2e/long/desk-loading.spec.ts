import { demoRequest, postLead } from '../../test/support/submissions';
import { expectAccessible } from '../support/axe';
import { openScreen, press, test } from '../support/desk';
import { expect } from '../support/fixtures';
import { hold } from '../support/forms';

test('a change refetches only what it touched', async ({ page, desk }) => {
  const { id } = await postLead(desk.url, demoRequest());
  await page.request.get(desk.link);
  await page.goto(`/leads/${id}`);
  await expect(page.getByRole('link', { name: 'Inbox 1 waiting' })).toBeVisible();
  await page.getByLabel('New note').fill('Called');
  const fetched = new Set();
  page.on('request', (request) => request.method() === 'GET' && fetched.add(new URL(request.url()).pathname));

  await press(page, 'Add note');
  await expect(page.getByRole('list', { name: 'Timeline' })).toContainText('Called');
  expect([...fetched]).toEqual([`/api/leads/${id}`]);

  await press(page, 'Mark answered');
  await expect(page.getByRole('link', { name: 'Inbox', exact: true })).toBeVisible();
  expect([...fetched].sort()).toEqual([`/api/leads/${id}`, '/api/summary']);
});

test('a screen that cannot be downloaded says so, keeps the menu, and loads on Try again', async ({
  page,
  desk,
  allowError,
}) => {
  allowError(/ERR_FAILED/);
  await page.goto(desk.link);
  await page.getByText('Send your first lead').waitFor();
  await page.route('**/assets/*', (route) => route.abort());

  await openScreen(page, 'People');
  await expect(page.getByRole('alert')).toContainText('This could not be loaded');
  await expect(page.getByRole('navigation', { name: 'Desk' })).toBeVisible();
  await expectAccessible(page);

  await page.unrouteAll();
  await press(page, 'Try again');
  await expect(page.getByRole('button', { name: 'Add a person' })).toBeVisible();
});

for (const { what, slow, path, heading, signedOut } of [
  { what: 'the session', slow: '**/api/session*', path: '/people', heading: 'People' },
  { what: 'the sign-in screen', slow: '**/assets/sign-in-*', path: '/', heading: 'Sign in', signedOut: true },
  { what: 'a screen', slow: '**/assets/people-page-*', path: '/people', heading: 'People' },
  { what: 'a document', slow: '**/api/editor/watch', path: '/edit/pages/home.yaml', heading: /^(?!Desk$)/ },
]) {
  test(`the desk says that it is loading, under a heading, while it waits for ${what}`, async ({
    page,
    desk,
    allowError,
  }) => {
    if (signedOut) allowError(/401/);
    else await page.request.get(desk.link);
    const release = await hold(page, slow);
    await Promise.all([page.waitForRequest(slow), page.goto(path, { waitUntil: 'commit' })]);
    await expect(page.getByRole('main').getByRole('status').filter({ hasText: 'Loading' })).toBeVisible();
    await expectAccessible(page);

    release();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText([heading]);
  });
}
