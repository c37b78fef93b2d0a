import { decodeAddress } from '../content/addresses';
import type { Content } from '../content/content';
import type { Fault } from '../content/fault';
import { isPicture } from '../content/media';
import { paletteCss, paletteOf } from '../content/palette';
import type { Assets } from '../site/context';
import { type PictureInfo, sizedPath } from '../site/ui/picture-sizes';
import { type Render, TooCostly } from './job';
import { InvalidMedia } from './media/invalid-media';
import { mailCopyName, mailPicturePath } from './media/mail-copy';
import { loadSharp } from './media/sharp';
import { cacheSizes, factsName, factsOf, pictureId } from './media/sizes';
import type { ReadSite } from './read-site';
import type { SnapshotFile } from './snapshot';

/** A media file that is in the cache, with the files that visitors get if something links to it. */
export interface CachedMedia {
  hash: string;
  picture?: PictureInfo;
  files: [address: string, file: SnapshotFile][];
  used: string[];
}

async function cacheMedia({ files: cache }: Render, address: string, hash: string): Promise<CachedMedia> {
  const sizes = isPicture(address) ? await cacheSizes(cache, hash) : [];
  const picture = isPicture(address) ? await factsOf(cache, hash) : undefined;
  const copies = sizes.map(([width, name]): CachedMedia['files'][0] => [sizedPath(pictureId(hash), width), { name }]);
  if (picture) copies.push([mailPicturePath(address), { name: mailCopyName(hash), onDemand: true }]);
  return {
    hash,
    picture,
    files: [[address, { name: hash }], ...copies],
    used: [hash, ...(picture ? [factsName(hash)] : []), ...sizes.map(([, name]) => name)],
  };
}

/** Each media file that a document refers to, by address. One whose bytes are no longer kept is left out. */
async function mediaInUse(render: Render, files: string[]) {
  const named = files.map((file) => ({ address: `/${file}`, hash: `${render.versions.get(file)}` }));
  const slotOf = ({ address, hash }: (typeof named)[0]) =>
    render.memo(address, [hash], (): { cached?: CachedMedia } => ({}));
  const missing = named.filter((each) => !slotOf(each).cached && !render.files.find(each.hash));
  if (missing.length) await render.fetchMedia(missing.map(({ hash }) => hash));

  const media = new Map<string, CachedMedia>();
  for (const each of named) {
    const slot = slotOf(each);
    if (!slot.cached && render.files.adopt(each.hash)) slot.cached = await cacheMedia(render, each.address, each.hash);
    if (slot.cached) media.set(each.address, slot.cached);
  }
  return media;
}

/** Large enough for any place on a share image. */
const drawnSize = 1200;

/** An SVG can take any time to draw, so it is drawn once, under the time limit, for icons and share images to use. */
const drawSvg = (render: Render, file: string, hash: string) =>
  render.files.putAs(`${hash}.png`, async () => {
    const sharp = await loadSharp();
    const svg = sharp(render.files.find(hash)).resize(drawnSize, drawnSize, { fit: 'inside' });
    return render.limited(file, () =>
      svg
        .png({ compressionLevel: 1 })
        .toBuffer()
        .catch((cause) => Promise.reject(new InvalidMedia('cannot be drawn. Export it as PNG', { cause }))),
    );
  });

async function prepare(render: Render, { brand, vendor }: Content, files: string[], covers: string[]) {
  const { memo, release } = render;
  const found = await mediaInUse(render, files);
  const media = memo('media', [...found.values()], () => found);

  const faults: Fault[] = [];
  const drawn = new Map<string, string>();
  for (const written of new Set([brand.logo, brand.icon, ...covers].filter((each) => each !== undefined))) {
    const address = decodeAddress(written);
    const { hash, picture } = media.get(address) ?? {};
    if (!hash) continue;
    try {
      const slot = memo(`drawn ${address}`, [hash], (): { name?: string } => ({ name: picture?.id && hash }));
      slot.name ??= await drawSvg(render, address.slice(1), hash);
      drawn.set(written, slot.name);
    } catch (error) {
      if (!(error instanceof TooCostly || error instanceof InvalidMedia)) throw error;
      faults.push({ file: address.slice(1), message: error.message });
    }
  }
  /** The cache name of a picture that is quick to draw. */
  const drawableAt = (address = '') => drawn.get(address);

  const palette = memo('palette', [brand.colour], () => paletteOf(brand.colour));
  const assets = memo('assets', [palette, media], (): Assets => {
    const pictures = Object.fromEntries([...media].flatMap(([at, { picture }]) => (picture ? [[at, picture]] : [])));
    return { ...release.assets, css: paletteCss(palette) + release.assets.css, themeColour: palette.night, pictures };
  });
  const [logo, icon] = [drawableAt(brand.logo), drawableAt(brand.icon)];
  const { name, url } = vendor;
  const look = memo('look', [palette, logo, icon, name, url], () => ({ palette, logo, icon, vendor: { name, url } }));
  return { assets, look, media, drawableAt, drawn: [...drawn.values()], faults };
}

export type Appearance = Awaited<ReturnType<typeof prepare>>;

/** The brand and the pictures, as pages, icons and share images need them. */
export async function appearanceOf(render: Render, content: Content, { reads }: ReadSite): Promise<Appearance> {
  const { memo, versions } = render;
  const used = new Set<string>();
  for (const { media } of reads) for (const file of media) if (versions.has(file)) used.add(file);
  const files = [...used];
  const covers = Object.values(content.articles)
    .map(({ cover }) => cover)
    .filter((cover) => cover !== undefined);
  const inputs = [content.brand, content.vendor, ...files, ...files.map((file) => versions.get(file)), ...covers];
  const slot = memo('appearance', inputs, (): { whole?: Appearance } => ({}));
  const appearance = slot.whole ?? (await prepare(render, content, files, covers));
  // A file that is missing or too costly now may not be so next time.
  if (appearance.media.size === files.length && !appearance.faults.length) slot.whole = appearance;
  return appearance;
}
