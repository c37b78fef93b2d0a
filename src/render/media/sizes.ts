import { readFile } from 'node:fs/promises';
import { type PictureInfo, phoneWidth, widthsFor } from '../../site/ui/picture-sizes';
import type { FileCache } from '../file-cache';
import { readAnimation } from './animation';
import { withDecodeAdvice } from './invalid-media';
import { loadSharp } from './sharp';

// These names do not include the release, so an upgrade need not resize any picture again.
export const factsName = (hash: string) => `${hash}.facts`;
export const sizeName = (id: string, width: number) => `${id}-${width}.webp`;

export const pictureId = (hash: string) => hash.slice(0, 20);

/** Measures a picture that is in the cache. */
export async function factsOf(cache: FileCache, hash: string): Promise<PictureInfo> {
  const name = await cache.putAs(factsName(hash), async () => {
    const sharp = await loadSharp();
    const bytes = await readFile(cache.find(hash) as string);
    const { format, autoOrient } = await withDecodeAdvice(sharp(bytes, { limitInputPixels: false }).metadata());
    const id = format === 'svg' ? undefined : pictureId(hash);
    return Buffer.from(JSON.stringify({ id, ...autoOrient, animated: readAnimation(bytes, format) && true }));
  });
  return JSON.parse(await readFile(cache.find(name) as string, 'utf8'));
}

const phoneBytes = 100_000;
/** A picture taller than this fills several phone screens, so its byte budget grows with its height. */
const phoneHeight = 2000;
const desktopWidth = 1440;
const qualities = [80, 62, 44, 26, 10];

/**
 * Resizes a picture to WebP, at the best quality within its budget: 100 KB at a phone's width, and more for a larger
 * area.
 */
async function makeSize(original: string | undefined, width: number): Promise<Buffer> {
  const sharp = await loadSharp();
  const { data, info } = await sharp(original, { failOn: 'truncated' })
    .autoOrient()
    .resize(width)
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true });
  const budget =
    phoneBytes * Math.max(1, width / phoneWidth, info.height / phoneHeight) * Math.max(1, width / phoneWidth);
  const raw = { width: info.width, height: info.height, channels: info.channels };
  // Only high-density screens get the widest copies. Smart subsampling would not show there, and triples the memory.
  const encoding = width > desktopWidth ? { effort: 2 } : { smartSubsample: true };
  let encoded = data;
  for (const quality of qualities) {
    encoded = await sharp(data, { raw })
      .webp({ quality, alphaQuality: quality + 20, ...encoding })
      .toBuffer();
    if (encoded.length <= budget) break;
  }
  return encoded;
}

/** Caches a copy of a picture in each width, one at a time, and returns their cache names. */
export async function cacheSizes(cache: FileCache, hash: string): Promise<[width: number, name: string][]> {
  const facts = await factsOf(cache, hash);
  const sizes: [number, string][] = [];
  for (const width of facts.id ? widthsFor(facts.width) : [])
    sizes.push([
      width,
      await cache.putAs(sizeName(pictureId(hash), width), () => withDecodeAdvice(makeSize(cache.find(hash), width))),
    ]);
  return sizes;
}
