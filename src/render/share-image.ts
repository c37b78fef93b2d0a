import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { loadSharp } from './media/sharp';
import { type Insets, insetBoxes, type ShareSubject, shareCard, shareSize } from './share-card';

/** In the order of choice. The rupee sign comes with Devanagari, and arrows with the mathematical signs. */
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

/** Satori parses the fonts once for each list that it is given. */
let fonts: ReturnType<typeof loadFonts> | undefined;

/** The place on disk of each picture that a card shows. */
export type InsetFiles = Partial<Record<keyof Insets, string>>;

async function insetsFrom(files: InsetFiles): Promise<Insets> {
  const sharp = await loadSharp();
  const insets: Insets = {};
  for (const name of Object.keys(insetBoxes) as (keyof Insets)[]) {
    if (!files[name]) continue;
    const { data, info } = await sharp(files[name])
      .resize(insetBoxes[name])
      .png()
      .toBuffer({ resolveWithObject: true });
    insets[name] = { src: `data:image/png;base64,${data.toString('base64')}`, width: info.width, height: info.height };
  }
  return insets;
}

/** The PNG that a link to a page unfurls into. */
export async function shareImage(subject: ShareSubject, files: InsetFiles = {}): Promise<Buffer> {
  fonts ??= loadFonts();
  const [{ default: satori }, sharp, loaded, insets] = await Promise.all([
    import('satori'),
    loadSharp(),
    fonts,
    insetsFrom(files),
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
  // No empty boxes: a sign that no font has is left out, and a title in another script gives way to the vendor's name.
  if (/\p{L}/u.test(missing)) svg = await draw(subject.vendor.name);
  else if (missing) svg = await draw([...subject.title].filter((character) => !missing.includes(character)).join(''));
  // With a photo in full colour, it would be too heavy for chat apps to show.
  return sharp(Buffer.from(svg))
    .removeAlpha()
    .png({ palette: Boolean(insets.cover), effort: 2 })
    .toBuffer();
}
