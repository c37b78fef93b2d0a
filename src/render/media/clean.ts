import { fileTypeFromBuffer } from 'file-type';
import type { Metadata, Sharp } from 'sharp';
import { extensionOf, isPicture, maxBytesOf, mediaLimits, tooLarge } from '../../content/media';
import { decodeUtf8, notUtf8 } from '../../lib/utf8';
import { cleanSvg } from './clean-svg';
import { loadSharp } from './sharp';

/** A media file that is refused. The message is shown after the file's name, and says how to fix the file. */
export class InvalidMedia extends Error {}

const heicAdvice =
  'is a HEIC photo, which browsers cannot show. Export it as JPEG. On an iPhone, Settings > Camera > Formats > Most Compatible saves new photos that way';

const damaged = 'cannot be read as a picture. It may be damaged or cut short: save it again as JPEG or PNG';

const encoders: Record<string, (picture: Sharp) => Sharp> = {
  jpg: (picture) => picture.flatten({ background: '#fff' }).jpeg({ quality: 90, optimiseCoding: false }),
  png: (picture) => picture.png(),
  webp: (picture) => picture.webp({ quality: 90 }),
  avif: (picture) => picture.avif({ quality: 70, effort: 0 }),
  gif: (picture) => picture.gif(),
};

/** A picture that must be re-encoded is scaled down to this many pixels, which limits the memory for rotating it. */
const maxReencodedPixels = 13_000_000;

/** The pixel limit for encodings that cannot be streamed, and so are decoded into memory all at once. */
const maxUnstreamedPixels = 20_000_000;

const megapixels = (pixels: number) => `${Math.ceil(pixels / 1e6)} megapixels`;

function checkPixels({ width, height, format, isProgressive }: Metadata): void {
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
}

/** Whether nothing follows the end of a JPEG. Cameras append a second picture or a video, which can hold a location. */
const hasNoTrailingData = (bytes: Buffer, format: string) =>
  format !== 'jpg' || bytes.indexOf('ffd9', bytes.indexOf('ffda', 0, 'hex'), 'hex') === bytes.length - 2;

async function cleanRaster(bytes: Buffer, detected: string, wanted: string): Promise<Buffer> {
  const sharp = await loadSharp();
  const metadata = await sharp(bytes, { limitInputPixels: false }).metadata();
  checkPixels(metadata);
  const { exif, xmp, iptc, comments, orientation = 1, pages = 1, autoOrient } = metadata;
  const scale = Math.min(1, Math.sqrt(maxReencodedPixels / (metadata.width * metadata.height)));
  // A clean file keeps its bytes, so that an export can be imported again with no change.
  if (
    detected === wanted &&
    !(exif || xmp || iptc || comments?.length || orientation > 1 || pages > 1) &&
    hasNoTrailingData(bytes, detected)
  )
    return bytes;
  const upright = sharp(bytes, { failOn: 'truncated' })
    .autoOrient()
    .resize(Math.max(1, Math.floor(autoOrient.width * scale)));
  return (encoders[wanted] as (picture: Sharp) => Sharp)(upright).toBuffer();
}

async function cleanSvgFile(bytes: Buffer): Promise<Buffer> {
  const source = decodeUtf8(bytes);
  if (source === undefined) throw new InvalidMedia(notUtf8);
  let text = cleanSvg(source);
  for (const [, base64 = ''] of text.matchAll(/"data:image\/\w+;base64,([^"]+)/g)) {
    const photo = Buffer.from(base64, 'base64');
    const format = (await fileTypeFromBuffer(photo))?.ext ?? '';
    const cleaned = Object.hasOwn(encoders, format) ? await cleanRaster(photo, format, format) : '';
    text = text.replace(`,${base64}"`, `,${cleaned.toString('base64')}"`);
  }
  const svg = Buffer.from(text);
  const sharp = await loadSharp();
  await sharp(svg, { limitInputPixels: false }).metadata();
  return svg;
}

/**
 * Makes a file safe to store and serve. A picture is rotated upright and loses its metadata, such as its location. An
 * SVG loses its scripts. Any other file is returned unchanged.
 */
export async function cleanMedia(name: string, bytes: Buffer): Promise<Buffer> {
  if (bytes.length > maxBytesOf(name)) throw new InvalidMedia(tooLarge(name));
  if (bytes.length === 0) throw new InvalidMedia('is empty. Save or download it again');
  const wanted = extensionOf(name).replace('jpeg', 'jpg');
  const type = await fileTypeFromBuffer(bytes);
  const detected = type?.ext.replace('apng', 'png') ?? '';
  if (detected === 'heic' || /^hei[cf]$/.test(wanted)) throw new InvalidMedia(heicAdvice);
  if (type?.mime.startsWith('image/') && detected !== 'ico' && !(Object.hasOwn(encoders, detected) && isPicture(name)))
    throw new InvalidMedia(
      Object.hasOwn(encoders, detected)
        ? `is a picture. End its name in .${detected}`
        : `is a ${detected.toUpperCase()} picture, which browsers cannot show. Save it as JPEG or PNG`,
    );
  if (!isPicture(name)) return bytes;
  const isRaster = Object.hasOwn(encoders, detected);
  if (wanted === 'svg' ? isRaster : !isRaster) throw new InvalidMedia(damaged);
  return withDecodeAdvice(wanted === 'svg' ? cleanSvgFile(bytes) : cleanRaster(bytes, detected, wanted));
}

/** Turns an image decoder's error into advice for the user. A system error, which has a code, is rethrown. */
export const withDecodeAdvice = <Result>(work: Promise<Result>) =>
  work.catch((cause): never => {
    throw cause instanceof InvalidMedia || cause.code ? cause : new InvalidMedia(damaged, { cause });
  });
