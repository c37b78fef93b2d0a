import { fileTypeFromBuffer } from 'file-type';
import type { Metadata, Sharp } from 'sharp';
import { endingOf, isPicture, maxBytesOf, mediaLimits, tooLarge } from '../../content/media';
import { decodeUtf8, notUtf8 } from '../../lib/utf8';
import { cleanSvg } from './clean-svg';
import { loadSharp } from './sharp';

/** Its message follows the file's name, and includes the remedy. */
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

/** An original that has to be written again is made to fit this, which bounds the memory for turning it. */
const keptPixels = 13_000_000;

/** Some encodings cannot be read a strip at a time, so all their pixels must fit in memory at once. */
const wholePixels = 20_000_000;

const megapixels = (pixels: number) => `${Math.ceil(pixels / 1e6)} megapixels`;

function checkPixels({ width, height, format, isProgressive }: Metadata): void {
  const pixels = width * height;
  const size = `is ${width} by ${height} pixels`;
  if (Math.max(width, height) > mediaLimits.side)
    throw new InvalidMedia(`${size}, and the limit is ${mediaLimits.side} on a side. Save a smaller copy`);
  if (pixels > mediaLimits.pixels)
    throw new InvalidMedia(`${size}, and the limit is ${megapixels(mediaLimits.pixels)}. Save a smaller copy`);
  if (pixels > wholePixels && (isProgressive || !['jpeg', 'png', 'svg'].includes(format)))
    throw new InvalidMedia(
      `${size}, and the limit for its encoding is ${megapixels(wholePixels)}. Save a smaller copy, or a plain JPEG or PNG`,
    );
}

/** Cameras put a second picture or a film after the end of a JPEG, and each can say where it was taken. */
const endsOnce = (bytes: Buffer, format: string) =>
  format !== 'jpg' || bytes.indexOf('ffd9', bytes.indexOf('ffda', 0, 'hex'), 'hex') === bytes.length - 2;

async function cleanRaster(bytes: Buffer, found: string, wanted: string): Promise<Buffer> {
  const sharp = await loadSharp();
  const facts = await sharp(bytes, { limitInputPixels: false }).metadata();
  checkPixels(facts);
  const { exif, xmp, iptc, comments, orientation = 1, pages = 1, autoOrient } = facts;
  const scale = Math.min(1, Math.sqrt(keptPixels / (facts.width * facts.height)));
  // A clean file keeps its bytes, so that an export can be imported again with no change.
  if (
    found === wanted &&
    !(exif || xmp || iptc || comments?.length || orientation > 1 || pages > 1) &&
    endsOnce(bytes, found)
  )
    return bytes;
  const upright = sharp(bytes, { failOn: 'truncated' })
    .autoOrient()
    .resize(Math.max(1, Math.floor(autoOrient.width * scale)));
  return (encoders[wanted] as (picture: Sharp) => Sharp)(upright).toBuffer();
}

async function cleanDrawing(bytes: Buffer): Promise<Buffer> {
  const source = decodeUtf8(bytes);
  if (source === undefined) throw new InvalidMedia(notUtf8);
  let text = cleanSvg(source);
  for (const [, inside = ''] of text.matchAll(/"data:image\/\w+;base64,([^"]+)/g)) {
    const photo = Buffer.from(inside, 'base64');
    const format = (await fileTypeFromBuffer(photo))?.ext ?? '';
    const cleaned = Object.hasOwn(encoders, format) ? await cleanRaster(photo, format, format) : '';
    text = text.replace(`,${inside}"`, `,${cleaned.toString('base64')}"`);
  }
  const svg = Buffer.from(text);
  const sharp = await loadSharp();
  await sharp(svg, { limitInputPixels: false }).metadata();
  return svg;
}

/**
 * A file as it may be kept and served: a picture upright and with nothing about where, when or by whom it was taken,
 * an SVG with no script, and anything else as it came.
 */
export async function cleanMedia(name: string, bytes: Buffer): Promise<Buffer> {
  if (bytes.length > maxBytesOf(name)) throw new InvalidMedia(tooLarge(name));
  if (bytes.length === 0) throw new InvalidMedia('is empty. Save or download it again');
  const wanted = endingOf(name).replace('jpeg', 'jpg');
  const type = await fileTypeFromBuffer(bytes);
  const found = type?.ext.replace('apng', 'png') ?? '';
  if (found === 'heic' || /^hei[cf]$/.test(wanted)) throw new InvalidMedia(heicAdvice);
  if (type?.mime.startsWith('image/') && found !== 'ico' && !(Object.hasOwn(encoders, found) && isPicture(name)))
    throw new InvalidMedia(
      Object.hasOwn(encoders, found)
        ? `is a picture. End its name in .${found}`
        : `is a ${found.toUpperCase()} picture, which browsers cannot show. Save it as JPEG or PNG`,
    );
  if (!isPicture(name)) return bytes;
  const isRaster = Object.hasOwn(encoders, found);
  if (wanted === 'svg' ? isRaster : !isRaster) throw new InvalidMedia(damaged);
  return readable(wanted === 'svg' ? cleanDrawing(bytes) : cleanRaster(bytes, found, wanted));
}

/** Puts a decoder's failure in a marketer's words. */
export const readable = <Result>(work: Promise<Result>) =>
  work.catch((cause): never => {
    throw cause instanceof InvalidMedia || cause.code ? cause : new InvalidMedia(damaged, { cause });
  });
