import { loadSharp } from './sharp';

// Outlook shows no WebP, AVIF or SVG, and an original may be 25 MB. So a mail uses a small JPEG, drawn when first asked for.

/** The room for a picture in a mail, in CSS pixels. */
export const mailWidth = 544;

/** It is named after the file and not its bytes, so that mail that has been sent outlasts a new version of the picture. */
export const mailPicturePath = (address: string) => `/share${address}.jpg`;

/** The copy's name in the cache, and the original's. */
export const mailCopyName = (hash: string) => `${hash}.mail`;
export const originalOf = (name: string) => name.replace(/\.mail$/, '');

export async function drawMailCopy(original: string): Promise<Buffer> {
  const picture = (await loadSharp())(original).timeout({ seconds: 8 });
  const withoutEnlargement = (await picture.metadata()).format !== 'svg';
  // A white background keeps dark lines on a clear one readable in dark mode. Full chroma keeps coloured text sharp.
  return picture
    .autoOrient()
    .resize(2 * mailWidth, 16_000, { fit: 'inside', withoutEnlargement })
    .flatten({ background: '#fff' })
    .jpeg({ quality: 80, chromaSubsampling: '4:4:4' })
    .toBuffer();
}
