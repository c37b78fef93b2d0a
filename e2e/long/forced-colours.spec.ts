import { expect, test, visit } from '../support/fixtures';

/** The colours, as painted, of every line, bar and dot that is too faint against the page. */
function faintShapes() {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  const ground = matchMedia('(prefers-color-scheme: dark)').matches ? '#000' : '#fff';
  const lightness = (...colours) => {
    for (const colour of colours) {
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
    }
    const [red, green, blue] = canvas.getImageData(0, 0, 1, 1).data;
    return (0.2126 * red + 0.7152 * green + 0.0722 * blue) / 255;
  };
  const painted = (selector, property) =>
    [...document.querySelectorAll(selector)].map((shape) => getComputedStyle(shape)[property]);
  const colours = [
    ...painted('.kolam path, .stroke-accent, .stroke-threat', 'stroke'),
    ...painted(':is(.bg-accent, .bg-threat, .bg-brand, .bg-safe):empty', 'backgroundColor'),
    ...painted('.bar', 'color'),
  ];
  const faint = colours.filter((colour) => Math.abs(lightness(ground, colour) - lightness(ground)) < 0.55);
  return { shapes: colours.length, faint: [...new Set(faint)] };
}

for (const colorScheme of ['light', 'dark']) {
  test.describe(`in ${colorScheme} forced colours`, () => {
    test.use({ forcedColors: 'active', colorScheme });

    test('lines, bars, dots and kolams stand out', async ({ page }) => {
      for (const path of [
        '/',
        '/products/auraxp',
        '/solutions/smb',
        '/roi',
        '/blogs',
        '/blogs/ai-xdr-solution-guide',
      ]) {
        await visit(page, path);
        const { shapes, faint } = await page.evaluate(faintShapes);
        expect(shapes).toBeGreaterThan(0);
        expect(faint, path).toEqual([]);
      }
    });

    test('a chosen tag looks different from the rest', async ({ page }) => {
      await visit(page, `/blogs?tag=SOC`);
      const ground = (chosen) =>
        page
          .locator(`search a${chosen ? '[aria-current]' : ':not([aria-current])'}`)
          .first()
          .evaluate((link) => getComputedStyle(link).backgroundColor);
      expect(await ground(true)).not.toBe(await ground(false));
    });
  });
}
