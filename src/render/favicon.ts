import { loadSharp } from './media/sharp';

/** A square PNG of a picture, given as its bytes or its place on disk. */
export async function iconPng(picture: Buffer | string, size: number): Promise<Buffer> {
  const sharp = await loadSharp();
  return sharp(picture).resize(size, size, { fit: 'contain', background: '#0000' }).png().toBuffer();
}

/** Pages name one favicon, which is an SVG, so any other kind of picture is wrapped in one. */
export async function wrappedIcon(picture: string): Promise<Buffer> {
  const png = (await iconPng(picture, 64)).toString('base64');
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><image width="64" height="64" href="data:image/png;base64,${png}"/></svg>`,
  );
}
