import type { Metadata, Sharp } from 'sharp';
import { inMegabytes, mediaLimits } from '../../content/media';
import { isAnimatedAvif, readAnimation } from './animation';
import { damaged, InvalidMedia } from './invalid-media';
import { loadSharp } from './sharp';

const encoders: Record<string, (picture: Sharp) => Sharp> = {
  jpg: (picture) => picture.flatten({ background: '#fff' }).jpeg({ quality: 90, optimiseCoding: false }),
  png: (picture) => picture.png(),
  webp: (picture) => picture.webp({ quality: 90 }),
  avif: (picture) => picture.avif({ quality: 70, effort: 0 }),
  gif: (picture) => picture.gif(),
};

export const isRaster = (format: string) => Object.hasOwn(encoders, format);

/** A picture that must be re-encoded is scaled down to this many pixels, which limits the memory for rotating it. */
const maxReencodedPixels = 13_000_000;

/** The pixel limit for encodings that cannot be streamed, and so are decoded into memory all at once. */
const maxUnstreamedPixels = 20_000_000;

export const megapixels = (pixels: number) => `${Math.ceil(pixels / 1e6)} megapixels`;

/** Reads a picture's header, and refuses a size that is over the limits. */
export async function measure(bytes: Buffer): Promise<Metadata> {
  const sharp = await loadSharp();
  const metadata = await sharp(bytes, { limitInputPixels: false }).metadata();
  const { width, height, format, isProgressive } = metadata;
  const pixels = width * height;
  const size = `is ${width} by ${height} pixels`;
  if (Math.max(width, height) > mediaLimits.side)
    throw new InvalidMedia(`${size}, and the limit is ${mediaLimits.side} on a side. Save a smaller copy`);
  if (pixels > mediaLimits.pixels)
    throw new InvalidMedia(`${size}, and the limit is ${megapixels(mediaLimits.pixels)}. Save a smaller copy`);
  if (pixels > maxUnstreamedPixels && (isProgressive || !['jpeg', 'png', 'svg'].includes(format)))
    throw new InvalidMedia(
      `${size}, and the limit for its encoding is ${megapixels(maxUnstreamedPixels)}. Save a smaller copy, or a plain JPEG or PNG`,
    );
  return metadata;
}

/** Every visitor downloads and plays the original of an animation, so its limits are what a phone can bear. */
function checkAnimation(bytes: number, frames: number, { width, height }: Metadata): void {
  const limits = mediaLimits.animation;
  const pixels = frames * width * height;
  const refuse = (size: string, limit: string | number) =>
    new InvalidMedia(`is an animation of ${size}, and the limit is ${limit}. Save a shorter or smaller copy`);
  if (bytes > limits.bytes) throw refuse(`${Math.ceil(bytes / 2 ** 20)} MB`, inMegabytes(limits.bytes));
  if (frames > limits.frames) throw refuse(`${frames} frames`, limits.frames);
  if (pixels > limits.pixels) throw refuse(`${megapixels(pixels)} over all its frames`, megapixels(limits.pixels));
}

/** Whether nothing follows the end of a JPEG. Cameras append a second picture or a video, which can hold a location. */
const hasNoTrailingData = (bytes: Buffer, format: string) =>
  format !== 'jpg' || bytes.indexOf('ffd9', bytes.indexOf('ffda', 0, 'hex'), 'hex') === bytes.length - 2;

/** Turns a picture upright, removes its metadata, and converts it from the `detected` format to the `wanted` one. */
export async function cleanRaster(bytes: Buffer, detected: string, wanted: string): Promise<Buffer> {
  if (detected === 'avif' && isAnimatedAvif(bytes))
    throw new InvalidMedia('is an animated AVIF, which would not stay animated. Save it as GIF or WebP');
  const metadata = await measure(bytes);
  const animation = readAnimation(bytes, detected);
  if (animation) {
    if (animation.isCutShort) throw new InvalidMedia(damaged);
    checkAnimation(animation.bytes.length, animation.frames, metadata);
    if (detected === wanted) return animation.bytes;
    throw new InvalidMedia(
      `would not stay animated as a .${wanted} file. Add it as a new file whose name ends in .${detected}`,
    );
  }
  const { exif, xmp, iptc, comments, orientation = 1, pages = 1, autoOrient } = metadata;
  const scale = Math.min(1, Math.sqrt(maxReencodedPixels / (metadata.width * metadata.height)));
  // A clean file keeps its bytes, so that an export can be imported again with no change.
  if (
    detected === wanted &&
    !(exif || xmp || iptc || comments?.length || orientation > 1 || pages > 1) &&
    hasNoTrailingData(bytes, detected)
  )
    return bytes;
  const sharp = await loadSharp();
  const upright = sharp(bytes, { failOn: 'truncated' })
    .autoOrient()
    .resize(Math.max(1, Math.floor(autoOrient.width * scale)));
  return (encoders[wanted] as (picture: Sharp) => Sharp)(upright).toBuffer();
}
