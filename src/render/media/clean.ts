import { fileTypeFromBuffer } from 'file-type';
import { extensionOf, isPicture, maxBytesOf, tooLarge } from '../../content/media';
import { cleanRaster, isRaster } from './clean-raster';
import { cleanSvgFile } from './clean-svg-file';
import { damaged, InvalidMedia, withDecodeAdvice } from './invalid-media';

const heicAdvice =
  'is a HEIC photo, which browsers cannot show. Export it as JPEG. On an iPhone, Settings > Camera > Formats > Most Compatible saves new photos that way';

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
  if (type?.mime.startsWith('image/') && detected !== 'ico' && !(isRaster(detected) && isPicture(name)))
    throw new InvalidMedia(
      isRaster(detected)
        ? `is a picture. End its name in .${detected}`
        : `is a ${detected.toUpperCase()} picture, which browsers cannot show. Save it as JPEG or PNG`,
    );
  if (!isPicture(name)) return bytes;
  if (wanted === 'svg' ? isRaster(detected) : !isRaster(detected)) throw new InvalidMedia(damaged);
  return withDecodeAdvice(wanted === 'svg' ? cleanSvgFile(bytes) : cleanRaster(bytes, detected, wanted));
}
