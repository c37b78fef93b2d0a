import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { fixedColours, standardPalette } from '../content/palette';
import { shareImage } from './share-image';

const draw = (title) =>
  shareImage(
    { title, seed: 'a', palette: standardPalette, vendor: { name: 'Acme', url: 'https://example.com' } },
    () => undefined,
  );
const alike = async (a, b) => (await draw(a)).equals(await draw(b));

test('a share image is 1200 by 630, in the colours of the site', async () => {
  expect(await sharp(await draw('A')).metadata()).toMatchObject({ format: 'png', width: 1200, height: 630 });
  const tokens = readFileSync('src/site/styles/tokens.css', 'utf8');
  for (const [name, value] of Object.entries(fixedColours))
    expect(tokens).toContain(`--color-${name}: ${value.replace('ffffff', 'fff')};`);
});

// If the fonts lacked these characters, both images would be the same, with empty boxes or with the signs left out.
test.each([
  ['₹', '→'],
  ['→', '←'],
  ['कि', 'खि'],
  ['கொ', 'சொ'],
])('%s and %s are each drawn', async (a, b) => {
  expect(await alike(`A ${a}`, `A ${b}`)).toBe(false);
  expect(await alike(`A ${a}`, 'A ')).toBe(false);
});

test('a character that no font has is never drawn as an empty box', async () => {
  expect(await alike('Launch🚀', 'Launch')).toBe(true);
  expect(await alike('নিরাপত্তা', 'Acme')).toBe(true);
});
