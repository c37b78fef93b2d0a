import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { articleSource } from '../../../test/support/articles';
import { asData } from '../../../test/support/data';
import { heicPhoto, phonePhoto, plainPicture, scriptedSvg } from '../../../test/support/pictures';
import { openFileCache } from '../file-cache';
import { mediaIn } from '../references';
import { cleanMedia } from './clean';
import { importMedia } from './import-media';

const folder = mkdtempSync(join(tmpdir(), 'xdr-site-media-'));
afterAll(() => rmSync(folder, { recursive: true }));
const cache = openFileCache(folder, [], '');
const readCached = (name) => readFileSync(cache.find(name));

test.each(['jpg', 'png', 'webp', 'avif'])(
  'a phone photo as %s is upright and has no metadata, in every copy',
  async (ending) => {
    const photo = await sharp(await phonePhoto(320, 200))
      .keepMetadata()
      .toFormat(ending as 'png')
      .toBuffer();
    expect((await sharp(photo).metadata()).exif).toBeDefined();
    const { hash, width, height, sizes } = await importMedia(cache, `a.${ending}`, photo);
    expect([width, height, sizes.map(([width]) => width)]).toEqual([200, 320, [160, 200]]);
    for (const copy of [hash, ...sizes.map(([, name]) => name)].map(readCached)) {
      expect(await sharp(copy).metadata()).not.toHaveProperty('exif');
      const [red, , blue] = await sharp(copy).extract({ left: 150, top: 5, width: 1, height: 1 }).raw().toBuffer();
      expect(red - blue).toBeGreaterThan(200);
    }
    expect(await cleanMedia(`a.${ending}`, readCached(hash))).toEqual(readCached(hash));
  },
);

test('a photo that trails a clean picture, or sits inside an SVG, loses its location too', async () => {
  const photo = await phonePhoto(40, 30);
  const trailed = Buffer.concat([await sharp(photo).jpeg().toBuffer(), photo]);
  expect((await cleanMedia('a.jpg', trailed)).includes('Fixturephone')).toBe(false);

  const svg = `<svg viewBox="0 0 4 3"><image href="data:image/jpeg;base64,${photo.toString('base64').replace(/.{76}/g, '$&\n')}"/></svg>`;
  const [, inside] = /base64,([^"]+)/.exec(String(await cleanMedia('a.svg', Buffer.from(svg))));
  expect(await sharp(Buffer.from(inside, 'base64')).metadata()).not.toHaveProperty('exif');
});

test('a picture keeps its transparency, and one with the wrong extension is converted to match it', async () => {
  const { sizes } = await importMedia(
    cache,
    'clear.png',
    await sharp(await plainPicture('red'))
      .ensureAlpha(0.5)
      .png()
      .toBuffer(),
  );
  expect((await sharp(readCached(sizes[0][1])).metadata()).hasAlpha).toBe(true);
  expect((await sharp(await cleanMedia('a.JPEG', await plainPicture('red'))).metadata()).format).toBe('jpeg');
});

/** A PNG whose header claims this size, so that only a refusal made before decoding can name it. */
async function claiming(width, height) {
  const png = await plainPicture('red', 8, 8);
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

test.each([
  ['a.heic', async () => heicPhoto, 'Export it as JPEG'],
  ['renamed.jpg', async () => heicPhoto, 'is a HEIC photo'],
  [
    'a.tif',
    async () =>
      sharp(await plainPicture('red'))
        .tiff()
        .toBuffer(),
    'Save it as JPEG or PNG',
  ],
  ['photo.pdf', () => phonePhoto(40, 30), 'End its name in .jpg'],
  ['a.png', () => claiming(10_000, 5001), '10000 by 5001 pixels, and the limit is 50 megapixels'],
  ['a.png', () => claiming(16_001, 2), 'the limit is 16000 on a side'],
  ['cut.jpg', async () => (await phonePhoto()).subarray(0, 4000), 'damaged or cut short'],
  ['cut.png', async () => (await plainPicture('red')).subarray(0, 900), 'damaged or cut short'],
  ['page.jpg', async () => Buffer.from('<html>Sign in first</html>'), 'cannot be read as a picture'],
  ['page.svg', async () => Buffer.from('<html>Sign in first</html>'), 'cannot be read as a picture'],
  ['a.svg', async () => Buffer.alloc(1024 * 1024 + 1, ' '), 'larger than 1 MB'],
  ['a.pdf', async () => Buffer.alloc(0), 'is empty'],
])('%s is refused with advice', async (name, make, advice) => {
  await expect(importMedia(cache, name, await make())).rejects.toThrow(advice);
});

test.for(['latin1', 'utf16le'] as const)('an SVG in %s is refused, with how to save it', async (encoding) => {
  const svg = Buffer.from('<svg width="9" height="9"><text>café</text></svg>', encoding);
  await expect(cleanMedia('a.svg', svg)).rejects.toThrow('is not UTF-8 text. Save it again');
});

test('an SVG keeps its drawing and loses its scripts', async () => {
  const { hash, width, height, sizes } = await importMedia(cache, 'a.svg', scriptedSvg);
  expect([width, height, sizes]).toEqual([240, 60, []]);
  expect(String(readCached(hash))).toMatch(/<circle.*Fixture/s);
  expect(String(readCached(hash))).not.toMatch(/ran|script/);
});

test('a file is found however a document names it', () => {
  const body = '[Deck](https://example.com/media/Q3%20deck.pdf#page=2), not /media/d.pdf.\n\n![b](</media/b c.jpg>)';
  const data = asData('articles/a.md', articleSource(body, { cover: '/media/a.v2.png' }));
  expect(mediaIn('articles/a.mdx', data)).toEqual(['media/a.v2.png', 'media/Q3 deck.pdf', 'media/b c.jpg']);
});
