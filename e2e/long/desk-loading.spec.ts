import { demoRequest, postLead } from '../../test/support/submissions';
import { press, test } from '../support/desk';
import { expect } from '../support/fixtures';

test('a change refetches only what it touched', async ({ page, desk }) => {
  const { id } = await postLead(desk.url, demoRequest());
  await page.request.get(desk.link);
  await page.goto(`/leads/${id}`);
  await expect(page.getByRole('link', { name: 'Leads 1 waiting' })).toBeVisible();
  await page.getByLabel('New note').fill('Called');
  const fetched = new Set();
  page.on('request', (request) => request.method() === 'GET' && fetched.add(new URL(request.url()).pathname));

  await press(page, 'Add note');
  await expect(page.getByRole('list', { name: 'Notes' })).toContainText('Called');
  expect([...fetched]).toEqual([`/api/leads/${id}`]);

  await press(page, 'Mark answered');
  await expect(page.getByRole('link', { name: 'Leads', exact: true })).toBeVisible();
  expect([...fetched].sort()).toEqual([`/api/leads/${id}`, '/api/summary']);
});

test('a screen that cannot be downloaded says so, keeps the menu, and loads on Try again', async ({
  page,
  desk,
  allowError,
}) => {
  allowError(/ERR_FAILED/);
  await page.goto(desk.link);
  await page.getByText('curl').waitFor();
  await page.route('**/assets/*', (route) => route.abort());

  await page.getByRole('link', { name: 'People' }).click();
  await expect(page.getByRole('alert')).toContainText('This could not be loaded');
  await expect(page.getByRole('navigation', { name: 'Desk' })).toBeVisible();

  await page.unrouteAll();
  await press(page, 'Try again');
  await expect(page.getByRole('button', { name: 'Add a person' })).toBeVisible();
});
