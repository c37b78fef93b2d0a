import { loadSharp } from './media/sharp';

/** Makes a square PNG from a picture's bytes or file path. */
export async function iconPng(picture: Buffer | string, size: number): Promise<Buffer> {
  const sharp = await loadSharp();
  return sharp(picture).resize(size, size, { fit: 'contain', background: '#0000' }).png().toBuffer();
}

/** Wraps a picture in an SVG, because pages always link to /favicon.svg. */
export async function wrappedIcon(picture: string): Promise<Buffer> {
  const png = (await iconPng(picture, 64)).toString('base64');
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><image width="64" height="64" href="data:image/png;base64,${png}"/></svg>`,
  );
}
