import { shippedWords } from '../test/support/shipped-content';
import { expect, test, visit } from './support/fixtures';

const words = shippedWords.datasheet;
const path = '/datasheet.html';

const millimetres = (points: string) => Math.round((Number(points) * 25.4) / 72);

/** Chromium writes each page's size as plain text. */
const pageSizes = (pdf: Buffer) =>
  [...pdf.toString('latin1').matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map((box) =>
    box.slice(1).map(millimetres).join(' by '),
  );

test('one button saves it, as two A4 pages with or without background graphics', async ({ page }) => {
  await visit(page, path);
  const button = page.getByRole('button', { name: words.save });
  await expect(button).toBeInViewport();
  await page.evaluate(() => document.fonts.ready);
  for (const printBackground of [true, false])
    expect(pageSizes(await page.pdf({ printBackground, preferCSSPageSize: true }))).toEqual([
      '210 by 297',
      '210 by 297',
    ]);
  await page.emulateMedia({ media: 'print' });
  await expect(button).toBeHidden();

  // Last, because a page whose print window is open cannot be printed again.
  await page.emulateMedia({ media: 'screen' });
  await page.evaluate(() => addEventListener('beforeprint', () => document.body.setAttribute('data-printed', '')));
  await button.click();
  await expect(page.locator('body')).toHaveAttribute('data-printed');
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('it says how to save it, in place of the button', async ({ page }) => {
    await page.goto(path);
    await expect(page.getByRole('table')).toHaveCount(2);
    await expect(page.getByText(words.noScripts)).toBeVisible();
    await expect(page.getByRole('button', { name: words.save })).toHaveCount(0);
  });
});
