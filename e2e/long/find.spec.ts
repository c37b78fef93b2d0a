import { application, demoRequest, postLead } from '../../test/support/submissions';
import { expectAccessible } from '../support/axe';
import { addPerson, press, rowsOf, signInAs, test } from '../support/desk';
import { expect, phone } from '../support/fixtures';
import { hold, samplePdf } from '../support/forms';

const finder = (page) => page.getByRole('dialog', { name: 'Find' });
const options = (page) => finder(page).getByRole('option');
const heading = (page) => page.getByRole('heading', { level: 1 });

/** Types without waiting for anything, as someone does who knows what they want. */
async function jumpTo(page, text) {
  await page.keyboard.press('Control+k');
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

async function groupsFor(page, text) {
  await finder(page).getByRole('combobox').fill(text);
  await expect(finder(page).getByRole('status')).toHaveText(/result|Nothing matches/);
  return finder(page)
    .getByRole('group')
    .evaluateAll((groups) => groups.map((group) => group.ariaLabel));
}

test('the keyboard alone reaches a screen by its former name, a setting by its field, and a page', async ({
  page,
  desk,
}) => {
  await signInAs(page, desk, 'admin');
  await jumpTo(page, 'held');
  await expect(heading(page)).toHaveText('Spam');
  await jumpTo(page, 'destinations');
  await expect(heading(page)).toHaveText('Connections');
  await jumpTo(page, 'booking');
  await expect(page.getByLabel('Booking page')).toBeFocused();
  await jumpTo(page, 'copyright');
  await expect(page.getByLabel('Copyright year')).toBeFocused();
  await expect(page.getByLabel('Copyright year')).toBeEditable();
  await jumpTo(page, 'logo');
  await expect(heading(page)).toHaveText('Brand');
  await jumpTo(page, `${desk.url}/careers?utm_source=x`);
  await expect(page).toHaveURL('/edit/pages/careers.yaml');
});

test('arrows choose, and Escape gives the focus back', async ({ page, desk }) => {
  await signInAs(page, desk, 'sales');
  const button = page.getByRole('button', { name: 'Find a person' });
  await button.press('Enter');
  await expect(options(page).first()).toHaveText('Today');
  await page.keyboard.press('ArrowUp');
  const selected = finder(page).getByRole('option', { selected: true });
  await expect(selected).toHaveText('Your account');
  await expect(page.getByRole('combobox')).toHaveAttribute('aria-activedescendant', await selected.getAttribute('id'));
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button).toBeFocused();

  await page.keyboard.press('Meta+k');
  await options(page).first().waitFor();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/leads');
});

test('a quick Enter opens what was typed, however late the results come', async ({ page, desk }) => {
  for (const firstName of ['Zubin', 'Yamini']) await postLead(desk.url, demoRequest({ firstName }));
  await signInAs(page, desk, 'sales');
  const download = await hold(page, '**/assets/results-*');
  await jumpTo(page, 'zubin');
  download();
  await expect(heading(page)).toContainText('Zubin');

  await page.keyboard.press('Control+k');
  await page.keyboard.type('zubin');
  await expect(options(page)).toHaveText([/Zubin/]);
  const answer = await hold(page, '**/api/leads?*');
  await page.keyboard.press('Control+a');
  await page.keyboard.type('yamini');
  await page.keyboard.press('Enter');
  await expect(options(page)).toHaveCount(0);
  answer();
  await expect(heading(page)).toContainText('Yamini');
});

test('each role finds only what it may open', async ({ page, desk }) => {
  const email = 'zubin@bank.test';
  await postLead(desk.url, demoRequest({ email }));
  await postLead(desk.url, application(new File([samplePdf.buffer], samplePdf.name), { email }));
  await postLead(desk.url, { form: 'subscribe', email });
  await addPerson(desk, 'sales', 'zubin');

  for (const [role, groups, count, edits] of [
    ['recruiter', ['Inbox'], 1, false],
    ['marketer', ['Inbox', 'Subscribers'], 2, true],
    ['admin', ['Colleagues', 'Inbox', 'Subscribers', 'More'], 6, true],
  ] as const) {
    await page.context().clearCookies();
    await signInAs(page, desk, role);
    await page.keyboard.press('Control+k');
    expect((await groupsFor(page, 'booking')).includes('Settings')).toBe(edits);
    expect((await groupsFor(page, 'audit')).includes('Screens')).toBe(role === 'admin');
    expect(await groupsFor(page, 'zubin')).toEqual(groups);
    await expect(options(page)).toHaveCount(count);
  }
  await options(page).first().click();
  await expect(rowsOf(page, 'People')).toHaveText([/zubin/]);
});

test('on a phone a button opens it, and a failed search says so', async ({ page, desk, allowError }) => {
  allowError(/ERR_FAILED/);
  await page.setViewportSize(phone);
  await signInAs(page, desk, 'sales');
  await page.route('**/api/leads?*', (route) => route.abort());
  await press(page, 'Find a person');
  await page.keyboard.type('spam');
  await expect(finder(page).getByRole('status')).toContainText('cannot be reached');
  await expectAccessible(page);
  await options(page).click();
  await expect(heading(page)).toHaveText('Spam');
});

test('in an article’s text Ctrl+K makes a link, and elsewhere it leaves with the typing saved', async ({
  page,
  desk,
}) => {
  await signInAs(page, desk, 'marketer');
  await page.goto('/edit/articles/ai-xdr-solution-guide.mdx');
  const text = page.locator('.ProseMirror[contenteditable=true]').first();
  await text.locator('p').first().click();
  await page.keyboard.press('Control+k');
  await expect(page.getByRole('dialog')).toHaveAccessibleName(/link/i);
  await page.keyboard.press('Escape');

  await text.locator('p').first().click();
  await page.keyboard.type('Lastwords');
  await heading(page).first().click();
  await jumpTo(page, 'today');
  await rowsOf(page, 'Your drafts').getByRole('link').click();
  await expect(text).toContainText('Lastwords');
});
