import { decodeAddress } from '../content/addresses';
import type { Brand } from '../content/kinds/brand';
import { isPicture } from '../content/media';
import { paletteCss, paletteOf } from '../content/palette';
import type { Assets } from '../site/context';
import type { PictureInfo } from '../site/ui/picture-sizes';
import type { FileCache } from './file-cache';
import { factsOf } from './media/sizes';

/**
 * Adds the brand's palette and the pictures' sizes to a release's assets. Pictures that are not in the cache, as during
 * a check, are left out.
 */
export async function appearanceOf(brand: Brand, built: Assets, media: Record<string, string>, cache: FileCache) {
  const palette = paletteOf(brand.colour);
  const pictures: Record<string, PictureInfo> = {};
  for (const [address, hash] of Object.entries(media))
    if (isPicture(address) && cache.has(hash)) pictures[address] = await factsOf(cache, hash);

  function pictureAt(address = '') {
    const hash = media[decodeAddress(address)];
    const path = hash && cache.find(hash);
    return path ? { hash, path } : undefined;
  }
  const assets: Assets = { ...built, css: paletteCss(palette) + built.css, themeColour: palette.night, pictures };
  return { palette, assets, pictureAt };
}

export type Appearance = Awaited<ReturnType<typeof appearanceOf>>;
