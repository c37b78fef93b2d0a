import { demoRequest, postLead } from '../../test/support/submissions';
import { expectAccessible } from '../support/axe';
import { menuOf, openScreen, press, rowsOf, signInAs, test } from '../support/desk';
import { expect, phone } from '../support/fixtures';

const tabsOf = (page, entry) => page.getByRole('navigation', { name: entry }).getByRole('link');

for (const [role, entries, entry, tabs] of [
  [
    'admin',
    'Today Inbox Site Articles Media Audience Reports Team Settings',
    'Audience',
    ['Subscribers', 'Mailings', 'Events'],
  ],
  ['marketer', 'Today Site Articles Media Audience Reports Settings', 'Settings', ['Settings', 'Launch check']],
  ['sales', 'Today Inbox', 'Inbox', ['Leads', 'Mine', 'Needs attention', 'Spam']],
  ['recruiter', 'Today Inbox', 'Inbox', ['Applications', 'Mine', 'Needs attention', 'Spam']],
] as const) {
  test(`${role} starts on Today, with a menu that fits a laptop`, async ({ page, desk }) => {
    // What a browser's own bars leave of 1366 by 768.
    await page.setViewportSize({ width: 1366, height: 620 });
    await signInAs(page, desk, role);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Today');
    const links = menuOf(page).getByRole('link');
    await expect(links).toHaveText(entries.split(' '));
    await expect(links.locator('svg')).toHaveCount(await links.count());
    await expect(links.last()).toBeInViewport({ ratio: 1 });

    await openScreen(page, tabs.at(-1));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(tabs.at(-1));
    await expect(tabsOf(page, entry)).toHaveText([...tabs]);
    await expect(page.locator('nav [aria-current]')).toHaveText([entry, tabs.at(-1)]);
  });
}

test('on a phone the menu opens and closes, and the current tab is in sight', async ({ page, desk }) => {
  await page.setViewportSize(phone);
  await page.goto(desk.link);
  await press(page, 'Menu');
  await expectAccessible(page);
  await menuOf(page).getByRole('link', { name: 'Inbox' }).click();
  await expect(menuOf(page)).toBeHidden();
  await page.goto('/held');
  await expect(tabsOf(page, 'Inbox').last()).toBeInViewport({ ratio: 1 });
});

test('filters are folded, and one that is in use shows and can be removed', async ({ page, desk }) => {
  for (const form of ['home-demo', 'smb']) await postLead(desk.url, demoRequest({ form }));
  await page.request.get(desk.link);
  await page.goto('/leads');
  await expect(rowsOf(page, 'Leads')).toHaveCount(2);
  await expect(page.getByLabel('Form', { exact: true })).toBeHidden();
  await press(page, 'Filters');
  await page.getByLabel('Form', { exact: true }).selectOption('smb');
  await expect(rowsOf(page, 'Leads')).toHaveCount(1);

  await page.reload();
  await page.getByRole('link', { name: 'Remove the filter Form' }).click();
  await expect(rowsOf(page, 'Leads')).toHaveCount(2);
});
