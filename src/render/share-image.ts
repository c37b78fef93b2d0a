import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { createElement } from 'react';
import { loadSharp } from './media/sharp';
import { type Insets, insetBoxes, type ShareSubject, shareCard, shareSize } from './share-card';

/** The fonts, in fallback order. The Devanagari font supplies the rupee sign, and the maths font supplies arrows. */
const faces = [
  ['instrument-sans', 'latin-600'],
  ['instrument-sans', 'latin-ext-600'],
  ['noto-sans-devanagari', 'devanagari-600'],
  ['noto-sans-tamil', 'tamil-600'],
  ['noto-sans-math', 'latin-400'],
];

const { resolve } = createRequire(import.meta.url);

const loadFonts = () =>
  Promise.all(
    faces.map(async ([family, face]) => ({
      name: `${family}-${face}`,
      data: await readFile(resolve(`@fontsource/${family}/files/${family}-${face}-normal.woff`)),
    })),
  );

/** The array is reused, because Satori caches its parsed fonts by the array's identity. */
let fonts: ReturnType<typeof loadFonts> | undefined;

/** All that a share image shows. Its pictures are given by their names in the cache. */
export type ShareRecipe = ShareSubject & Partial<Record<keyof Insets, string>>;

/** The name under which the recipe of a share image waits in the cache. */
export const recipeName = (image: string) => `${image}.recipe`;

type FindFile = (name: string) => string | undefined;

async function insetsFrom(files: ShareRecipe, find: FindFile): Promise<Insets> {
  const sharp = await loadSharp();
  const insets: Insets = {};
  for (const name of Object.keys(insetBoxes) as (keyof Insets)[]) {
    if (!files[name]) continue;
    const { data, info } = await sharp(find(files[name]))
      .resize(insetBoxes[name])
      .png()
      .toBuffer({ resolveWithObject: true });
    insets[name] = { src: `data:image/png;base64,${data.toString('base64')}`, width: info.width, height: info.height };
  }
  return insets;
}

/** The tab icon of a brand that has a logo but no icon. The letter is an outline, so the SVG needs no font. */
export async function initialIcon(initial: string | undefined, background: string): Promise<Buffer> {
  fonts ??= loadFonts();
  const [{ default: satori }, loaded] = await Promise.all([import('satori'), fonts]);
  const size = { width: 192, height: 192 };
  const centred = { display: 'flex', alignItems: 'center', justifyContent: 'center' };
  const style = { ...size, ...centred, background, borderRadius: 40, color: '#fff', fontSize: 140 };
  return Buffer.from(await satori(createElement('div', { style }, initial), { ...size, fonts: loaded }));
}

/** Draws the PNG that social networks and chat apps show for a link to a page. */
export async function shareImage(subject: ShareRecipe, find: FindFile): Promise<Buffer> {
  fonts ??= loadFonts();
  const [{ default: satori }, sharp, loaded, insets] = await Promise.all([
    import('satori'),
    loadSharp(),
    fonts,
    insetsFrom(subject, find),
  ]);
  let missing = '';
  const draw = (title: string) =>
    satori(shareCard({ ...subject, title }, insets), {
      ...shareSize,
      fonts: loaded,
      async loadAdditionalAsset(_language, characters) {
        missing += characters;
        return [];
      },
    });

  let svg = await draw(subject.title);
  // A glyph that no font has would be drawn as a box. Such a symbol is dropped, and a title with such letters is
  // replaced by the vendor's name.
  if (/\p{L}/u.test(missing)) svg = await draw(subject.vendor.name);
  else if (missing) svg = await draw([...subject.title].filter((character) => !missing.includes(character)).join(''));
  // A card with a cover photo is reduced to a palette, since in full colour it would be too large for chat apps.
  return sharp(Buffer.from(svg))
    .removeAlpha()
    .png({ palette: Boolean(insets.cover), effort: 2 })
    .toBuffer();
}
