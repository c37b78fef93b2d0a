import { z } from 'zod';
import { group, line } from './fields';

const megabyte = 1024 * 1024;

export const mediaLimits = {
  bytes: 25 * megabyte,
  svgBytes: megabyte,
  pixels: 50_000_000,
  /** WebP holds no more than 16,383. */
  side: 16_000,
  /** The pixels are those of all frames together. */
  animation: { bytes: 10 * megabyte, frames: 1000, pixels: 500_000_000 },
};

export const inMegabytes = (bytes: number) => `${bytes / megabyte} MB`;

export const pictureExtensions = ['jpg', 'jpeg', 'png', 'webp', 'avif', 'gif', 'svg'];
export const downloadExtensions = ['pdf', 'docx', 'xlsx', 'pptx', 'zip', 'csv', 'txt', 'ics'];

export const extensionOf = (name: string) => /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
export const isPicture = (name: string) => pictureExtensions.includes(extensionOf(name));

export const maxBytesOf = (name: string) => (extensionOf(name) === 'svg' ? mediaLimits.svgBytes : mediaLimits.bytes);

export const tooLarge = (name: string) => `is larger than ${inMegabytes(maxBytesOf(name))}. Save a smaller copy`;

export const isMediaAddress = (address: string) => /^\/media\/[^\\?#]+$/.test(address);

const requiredText = (missing: string) =>
  z
    .string({ error: ({ input }) => (input == null ? missing : 'must be text') })
    .trim()
    .min(1, { error: missing, abort: true });

/** A field for a download from the media library. The field does not make the file public: only a link does. */
export const file = (title: string, help?: string) =>
  requiredText('is missing. Choose a file')
    .refine(isMediaAddress, 'must be a file in media/, written as /media/its-name.pdf')
    .meta({ title, description: help, control: 'file' });

export const notAPicture = 'must be a picture in media/, written as /media/its-name.jpg';

/**
 * A field for a picture that needs no alt text, because the text beside it says the same: a cover, portrait or logo.
 */
export const pictureFile = (title: string, help?: string) =>
  requiredText('is missing. Choose a picture')
    .refine((address) => isMediaAddress(address) && isPicture(address), notAPicture)
    .meta({ title, description: help, control: 'picture-file' });

export const maxAltLength = 300;
export const missingAlt = 'needs alt text. Say what the picture shows, for people who cannot see it';

export const picture = (title: string, help?: string) =>
  group(title, {
    src: pictureFile('File'),
    alt: requiredText(missingAlt)
      .pipe(line('Alt text', { max: maxAltLength }))
      .meta({ title: 'Alt text', control: 'line' }),
  }).meta({ title, description: help, control: 'picture' });

export type PictureData = z.output<ReturnType<typeof picture>>;
