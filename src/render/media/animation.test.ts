import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { animation, plainPicture } from '../../../test/support/pictures';
import { scratchFolder } from '../../../test/support/stores';
import { openFileCache } from '../file-cache';
import { cleanMedia } from './clean';
import { importMedia } from './import-media';
import { factsOf } from './sizes';

function pngChunk(name, ...parts) {
  const body = Buffer.concat([name, ...parts].map((part) => Buffer.from(part)));
  return Buffer.concat([numbers(body.length - 4), body, numbers(crc32(body))]);
}
const numbers = (...values) => Buffer.from(Uint32Array.from(values).buffer).swap32();

async function animatedPng() {
  const png = await plainPicture('red', 40, 40);
  const [start, end] = [png.indexOf('IDAT') - 4, png.length - 12];
  const control = (sequence) => pngChunk('fcTL', numbers(sequence, 40, 40, 0, 0), [0, 1, 0, 10, 0, 0]);
  return Buffer.concat([
    png.subarray(0, start),
    pngChunk('acTL', numbers(2, 0)),
    pngChunk('tEXt', 'Author\0Fixturephone'),
    control(0),
    png.subarray(start, end),
    control(1),
    pngChunk('fdAT', numbers(2), png.subarray(start + 8, end - 4)),
    png.subarray(end),
  ]);
}

const commentedGif = async () =>
  Buffer.concat([(await animation('gif')).subarray(0, -1), Buffer.from('!\xfe\x0cFixturephone\0;', 'latin1')]);

const animations = { gif: commentedGif, webp: () => animation('webp'), png: animatedPng };

test.each(Object.entries(animations))(
  'an animated %s keeps its frames and loses its metadata',
  async (ending, make) => {
    const cache = openFileCache(scratchFolder(), [], '');
    const [name, original] = [`a.${ending}`, await make()];
    const cleaned = await cleanMedia(name, original);
    expect([original, cleaned].map((bytes) => bytes.includes('Fixturephone'))).toEqual([true, false]);
    if (ending === 'png') expect(cleaned.includes('fdAT')).toBe(true);
    else expect(await sharp(cleaned).metadata()).toMatchObject({ pages: 2, delay: [100, 100], loop: 0 });
    expect(await cleanMedia(name, cleaned)).toEqual(cleaned);

    const { hash } = await importMedia(cache, name, original);
    expect(await factsOf(cache, hash)).toMatchObject({ width: 40, height: 40, animated: true });
    await expect(cleanMedia(name, original.subarray(0, -20))).rejects.toThrow('cut short');
  },
);

test('a GIF of one frame is a still picture', async () => {
  const cache = openFileCache(scratchFolder(), [], '');
  const { hash } = await importMedia(cache, 'a.gif', await animation('gif', 1));
  expect(await factsOf(cache, hash)).not.toHaveProperty('animated');
});

/** A small GIF whose header claims a large canvas. */
async function onLargeCanvas() {
  const gif = await animation('gif', 130, 2);
  for (const at of [6, 8]) gif.writeUInt16LE(2000, at);
  return gif;
}

async function avifSequence() {
  const avif = await sharp(await plainPicture('red', 16, 16))
    .avif()
    .toBuffer();
  avif.write('avis', 8);
  return avif;
}

test.each([
  ['a.png', () => animation('gif'), 'would not stay animated as a .png file'],
  ['a.avif', avifSequence, 'would not stay animated. Save it as GIF or WebP'],
  ['a.gif', () => animation('gif', 1001, 2), '1001 frames, and the limit is 1000'],
  ['b.gif', onLargeCanvas, '520 megapixels over all its frames, and the limit is 500'],
])('the animation %s is refused with advice', async (name, make, advice) => {
  await expect(cleanMedia(name, await make())).rejects.toThrow(advice);
});
