import { execFileSync } from 'node:child_process';
import { wcagContrast as contrast } from 'culori/fn';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asData } from '../../test/support/data';
import { readColour, toOklch } from './colour';
import { brand } from './kinds/brand';
import { fixedColours, paletteOf, standardColour, standardPalette } from './palette';

const anyColour = fc.integer({ min: 0, max: 0xffffff }).map((value) => `#${value.toString(16).padStart(6, '0')}`);
const corners = ['000', 'fff', 'f00', '0f0', '00f', 'ff0', '0ff', 'f0f', '777', '010101'].map((hex) => [
  readColour(hex),
]);
const forAnyColour = (check) => fc.assert(fc.property(anyColour, check), { seed: 15, numRuns: 150, examples: corners });

/** A colour's chroma, and its hue in radians. */
function tingeOf(hex) {
  const { c, h } = toOklch(hex);
  return { chroma: c, hue: (h * Math.PI) / 180 };
}

/** A chip's background is its text colour at 11% opacity, over the section's background. */
const chipOn = (text, ground) =>
  readColour(
    [1, 3, 5]
      .map((at) => [text, ground].map((hex) => Number.parseInt(hex.slice(at, at + 2), 16)))
      .map(([over, under]) => Math.round(over * 0.11 + under * 0.89))
      .join(),
  );

const light = ['white', 'paper', 'tint', 'sand'];
const dark = ['night', 'night-panel'];
const pairs = [
  [['ink', 'muted', 'accent', 'brand-deep'], light, 4.5],
  [['paper', 'night-muted', 'lilac'], [...dark, 'night-line'], 4.5],
  [['white', 'brand-muted'], ['brand', 'brand-on-night', 'brand-deep'], 4.5],
  [['night', 'ink'], ['lilac'], 4.5],
  [['muted'], ['disabled'], 4.5],
  [['field', 'brand'], ['white', 'paper', 'tint'], 3],
  [['brand-on-night'], ['night'], 3],
] as const;

test('whatever the brand colour, text keeps a contrast of 4.5 and controls of 3', () => {
  forAnyColour((colour) => {
    const all = { ...fixedColours, ...paletteOf(colour) };
    const weak = pairs.flatMap(([texts, grounds, least]) =>
      texts.flatMap((text) =>
        grounds
          .filter((ground) => !(contrast(all[text], all[ground]) >= least))
          .map((ground) => `${text} on ${ground}`),
      ),
    );
    expect(weak).toEqual([]);
    expect(contrast(all.accent, chipOn(all.accent, all.tint))).toBeGreaterThanOrEqual(4.5);
    expect(all['brand-deep']).not.toBe(all.brand);
  });
});

test('a colour that white can be read on is used as given, and any other keeps its hue', () => {
  forAnyColour((colour) => {
    const { brand, lilac } = paletteOf(colour);
    if (contrast(colour, '#ffffff') >= 4.56) expect(brand).toBe(colour);
    if (tingeOf(colour).chroma > 0.06)
      for (const shade of [brand, lilac])
        expect(Math.cos(tingeOf(shade).hue - tingeOf(colour).hue)).toBeGreaterThan(0.99);
  });
});

test('a colour is read as people write it', () => {
  const read = (typed) =>
    brand.read(asData('brand.yaml', `colour: ${typed}\n`), { placeholders: {}, report() {} } as never)?.colour;
  for (const typed of ['#113355', '"#113355"', '113355', '#135', '#113355FF', 'rgb(17, 51, 85)', '17 51 85'])
    expect([typed, read(typed)]).toEqual([typed, '#113355']);
  expect(read('001e10')).toBe('#001e10');
  for (const typed of ['blue', '#12345', '#11335580', 'rgb(300, 0, 0)', '"#135;}body{display:none"'])
    expect(read(typed)).toBeUndefined();
});

test('with no colour the palette is the standard one, whose colour is written in one file', () => {
  expect(paletteOf()).toBe(standardPalette);
  expect(String(execFileSync('grep', ['-rli', standardColour, 'src', 'content', 'tools']))).toBe(
    'src/content/palette.ts\n',
  );
});
