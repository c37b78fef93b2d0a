import { unescape as decodePercents } from 'node:querystring';
import { fileTypeFromBuffer } from 'file-type';
import { inMegabytes, mediaLimits } from '../../content/media';
import { decodeUtf8, notUtf8 } from '../../lib/utf8';
import { cleanRaster, isRaster, measure, megapixels } from './clean-raster';
import { cleanSvg } from './clean-svg';
import { InvalidMedia, needsPng } from './invalid-media';
import { loadSharp } from './sharp';

/** How many SVGs may be embedded one inside another. */
const maxNesting = 3;

/** A thinner SVG, scaled to fill a share image's cover, would be longer than the decoder can draw. */
const maxAspectRatio = 50;

function refuseUndrawable(error: unknown): never {
  throw error instanceof InvalidMedia ? error : needsPng('is too large, too small or too complex to draw');
}

function decodeDataAddress(address: string): Buffer {
  const comma = address.indexOf(',');
  const data = decodePercents(address.slice(comma + 1));
  return Buffer.from(data, /;\s*base64\s*$/i.test(address.slice(0, comma)) ? 'base64' : 'utf8');
}

/** Cleans a picture inside an SVG. Its bytes decide its type, as in a browser: Photoshop labels a PNG `img/png`. */
async function cleanEmbedded(address: string, total: { pixels: number }, depth: number): Promise<string> {
  const bytes = decodeDataAddress(address);
  if (/^data:image\/svg\+xml/i.test(address) && depth < maxNesting) {
    const { svg } = await cleanSvg(String(bytes), (inner) => cleanEmbedded(inner, total, depth + 1));
    return `data:image/svg+xml;base64,${svg.toString('base64')}`;
  }
  const { ext = '', mime = '' } = (await fileTypeFromBuffer(bytes)) ?? {};
  const format = ext.replace('apng', 'png');
  if (!isRaster(format)) throw needsPng('holds a picture of a kind that the site cannot read');
  const { width, height } = await measure(bytes);
  total.pixels += width * height;
  if (total.pixels > mediaLimits.pixels) throw needsPng(`holds pictures of over ${megapixels(mediaLimits.pixels)}`);
  return `data:${mime};base64,${(await cleanRaster(bytes, format, format)).toString('base64')}`;
}

/** Without a size, a browser would crop the drawing to whatever room the page gives it. */
function hasSize({ width, height, viewBox = '' }: Record<string, string>): boolean {
  const [, , boxWidth = 0, boxHeight = 0] = viewBox
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const lengths = [width, height].map((length = '') => (length.includes('%') ? Number.NaN : Number.parseFloat(length)));
  if (lengths.some((length) => length <= 0)) return false;
  return viewBox ? boxWidth > 0 && boxHeight > 0 : lengths.every((length) => length > 0);
}

/** Cleans an SVG and the pictures inside it, and checks that it is within the limits and can be drawn. */
export async function cleanSvgFile(bytes: Buffer): Promise<Buffer> {
  const text = decodeUtf8(bytes);
  if (text === undefined) throw new InvalidMedia(notUtf8);
  const total = { pixels: 0 };
  const { svg, attributes } = await cleanSvg(text, (address) => cleanEmbedded(address, total, 1));
  if (!hasSize(attributes)) throw needsPng('has no width and height');
  // The cleaned file is what an export holds, and it must be possible to import that again.
  if (svg.length > mediaLimits.svgBytes)
    throw needsPng(`would be larger than ${inMegabytes(mediaLimits.svgBytes)} once it is cleaned`);
  const { width, height } = await measure(svg).catch(refuseUndrawable);
  if (Math.max(width / height, height / width) > maxAspectRatio)
    throw needsPng(`has one side over ${maxAspectRatio} times as long as the other`);
  // Share images and icons draw it during a publish, which is too late to find that it cannot be drawn.
  const sharp = await loadSharp();
  await sharp(svg).resize(600, 600, { fit: 'inside' }).raw().toBuffer().catch(refuseUndrawable);
  return svg;
}
