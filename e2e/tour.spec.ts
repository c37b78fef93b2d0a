import { shippedWords } from '../test/support/shipped-content';
import { expectAccessible } from './support/axe';
import { expect, phone, test } from './support/fixtures';
import { fillForm, openForm, submit } from './support/forms';
import { awake, holdScripts } from './support/islands';

const words = shippedWords.tour;
const path = '/fixture/tour';
const button = (page, name) => page.getByRole('main').getByRole('button', { name }).first();
const player = (page) => page.getByRole('figure');
const heading = (page) => player(page).getByRole('heading', { level: 2 });

async function rejectTheLockAndWipe(page) {
  await button(page, 'Theft').click();
  for (const [index, shown] of ['theft raw 1', 'theft raw 2', 'One account joins them.'].entries()) {
    await expect(player(page)).toContainText(shown);
    await button(page, words.next[index]).click();
  }
  await button(page, `${words.reject}: Lock`).click();
  await expect(player(page)).toContainText('The copy is there.');
  await button(page, `${words.approve}: Wipe`).click();
  await expect(player(page)).toContainText('The proof is gone.');
  await button(page, words.next[3]).click();
  await expect(heading(page)).toHaveText(words.endings.costly.title);
  await expect(player(page)).not.toContainText('The copy leaves.');
  await expect(player(page)).toContainText(words.containedAfter.other.replace('{count}', '13'));
}

test('on a phone it plays through, survives Back and a reload, and attaches what it shows', async ({ page, site }) => {
  await page.setViewportSize(phone);
  await page.goto(path);
  await awake(page, 'tour');
  await rejectTheLockAndWipe(page);
  expect(await page.evaluate(() => dataLayer.length)).toBe(1);
  await expectAccessible(page);

  await page.goBack();
  await expect(button(page, `${words.approve}: Wipe`)).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page);
  await page.goForward();
  await page.reload();
  await expect(heading(page)).toHaveText(words.endings.costly.title);

  await button(page, words.modes.supervised.name).click();
  await expect(heading(page)).toHaveText(words.endings.waiting.title);
  await expect(page.getByRole('link', { name: 'Ask', exact: true }).last()).toHaveAttribute(
    'href',
    /Theft.*supervised/,
  );
  const form = await openForm(page, 'Ask');
  await expect(page.getByRole('dialog')).toContainText(/Theft.*supervised/);
  const { email } = await fillForm(form);
  await submit(form);
  await expect
    .poll(() => site.leadsFrom(email))
    .toMatchObject([{ source: { topic: expect.stringMatching(/Theft.*supervised/), placement: 'outcome' } }]);
});

test('a tap before any script arrives takes effect', async ({ page }) => {
  const release = await holdScripts(page);
  await page.goto(path, { waitUntil: 'commit' });
  await button(page, 'Theft').click();
  await expect(heading(page)).toHaveText('Theft begins');
  release();
  await awake(page, 'tour');
  await expect(button(page, 'Theft')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('link', { name: 'Ask', exact: true })).toHaveAttribute('href', /Theft/);
});

test('a tap while React is on its way takes effect', async ({ page }) => {
  const release = await holdScripts(page, /take-over.*\.js$/);
  const asked = page.waitForRequest(/take-over/);
  await page.goto(path, { waitUntil: 'commit' });
  await asked;
  await button(page, 'Theft').click();
  release();
  await expect(heading(page)).toHaveText('Theft begins');
});

test('the keyboard alone plays it through, and each stage is read from its heading', async ({ page }) => {
  await page.goto(`${path}?mode=autonomous`);
  await awake(page, 'tour');
  await button(page, words.modes.hybrid.name).focus();
  const keys = [
    ['Tab', 'Tab', 'Enter', 'Enter'],
    ['Tab', 'Tab', 'Enter'],
    ['Tab', 'Space', 'Tab', 'Tab', 'Tab', 'Enter'],
  ];
  for (const stage of keys) {
    for (const key of stage) await page.keyboard.press(key);
    await expect(heading(page)).toBeFocused();
  }
  await expect(heading(page)).toHaveText(words.endings.costly.title);
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('it plays through, and the request has the attack and the campaign', async ({ page, site }) => {
    await page.goto(path, { referer: `${site.url}/?utm_source=li` });
    await rejectTheLockAndWipe(page);
    await player(page).getByRole('link').click();
    await expect(page.locator('main [name=topic]')).toHaveValue(/Theft/);
    await expect(page.locator('main [name=utm_source]')).toHaveValue('li');
  });
});
