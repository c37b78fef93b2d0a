import { desktop, expect, phone, test, visit } from '../support/fixtures';

/** A 1280 by 1024 window at 400%. */
const zoomed = { width: 320, height: 256 };
const shortLaptop = { width: 1024, height: 420 };

test.use({ reducedMotion: 'reduce' });

/** What is wrong with the focused control, if anything: it must have a ring, and show on top of everything else. */
function focusFault() {
  const control = document.activeElement;
  const name = control.ariaLabel || control.name || control.textContent;
  if (getComputedStyle(control).outlineStyle === 'none') return `${name} has no ring`;
  const seen = [...control.getClientRects()].some(({ left, right, top, bottom }) => {
    const x = (Math.max(left, 0) + Math.min(right, innerWidth)) / 2;
    const y = (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2;
    return control.contains(document.elementFromPoint(x, y));
  });
  return seen ? undefined : `${name} is hidden`;
}

/**
 * Presses a key until focus leaves `within` or comes round again, and lists the faults on the way.
 * A browser with no window of its own may hand focus straight back at the other end.
 */
async function walk(page, key, within = 'body') {
  const isNewStop = ([within, key]) => {
    const control = document.querySelector(`${within} :focus:not([data-reached="${key}"])`);
    control?.setAttribute('data-reached', key);
    return Boolean(control);
  };
  const faults = [];
  await page.keyboard.press(key);
  while (await page.evaluate(isNewStop, [within, key])) {
    faults.push(await page.evaluate(focusFault));
    await page.keyboard.press(key);
  }
  expect(faults.length).toBeGreaterThan(0);
  return faults.filter(Boolean);
}

for (const [path, viewport] of [
  ['/fixture/blocks', desktop],
  ['/fixture/block-forms', zoomed],
  ['/blogs', zoomed],
  ['/privacy-policy', shortLaptop],
  ['/blogs/ai-xdr-solution-guide', shortLaptop],
]) {
  test(`focus shows at every stop of ${path} at ${viewport.width} by ${viewport.height}, both ways`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await visit(page, path);
    expect(await walk(page, 'Tab')).toEqual([]);
    const last = page.getByRole('contentinfo').getByRole('link').last();
    await expect(last, 'focus is trapped').toHaveAttribute('data-reached', 'Tab');
    await last.focus();
    expect(await walk(page, 'Shift+Tab')).toEqual([]);
    await expect(page.locator('[href="#main"]'), 'focus is trapped').toHaveAttribute('data-reached', 'Shift+Tab');
  });
}

test('the side sheet takes focus, and closes when focus leaves it at either end', async ({ page }) => {
  await page.setViewportSize(phone);
  await visit(page, '/fixture/blocks');
  const menu = page.getByRole('button', { name: 'Menu', exact: true });
  for (const leave of [() => page.keyboard.press('Shift+Tab'), () => walk(page, 'Tab', '#side-sheet')]) {
    await menu.press('Enter');
    await expect(page.getByRole('button', { name: 'Close menu' })).toBeFocused();
    expect((await leave()) ?? []).toEqual([]);
    await expect(page.locator('#side-sheet')).toBeHidden();
  }
});

test('at 400% a refused dialog shows each control, with no toast over it', async ({ page }) => {
  await page.setViewportSize(zoomed);
  await visit(page, '/fixture/block-forms');
  await page.getByRole('link', { name: 'Partner', exact: true }).press('Enter');
  await page.getByRole('dialog').getByLabel('First Name').press('Enter');
  await expect(page.getByRole('dialog').getByLabel('First Name')).toHaveAttribute('aria-invalid', 'true');
  expect(await page.locator('.toast').isVisible()).toBe(false);
  expect(await page.evaluate(focusFault)).toBeUndefined();
  expect(await walk(page, 'Tab', 'dialog')).toEqual([]);
});

test('at 400% nothing sticks over the text', async ({ page }) => {
  await page.setViewportSize(zoomed);
  await visit(page, '/fixture/blocks');
  const stuck = (elements) => elements.filter((element) => getComputedStyle(element).position === 'sticky').length;
  expect(await page.locator('body *').evaluateAll(stuck)).toBe(0);
});
