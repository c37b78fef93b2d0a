import { promisify } from 'node:util';
import { brotliCompress, constants } from 'node:zlib';

/** The options for one of Brotli's settings. On a page, 5 takes 2 ms, and 11 takes 150 ms to save 3.5 KB more. */
export const brotliAt = (quality: number, { length }: string | Buffer) => ({
  params: { [constants.BROTLI_PARAM_QUALITY]: quality, [constants.BROTLI_PARAM_SIZE_HINT]: length },
});

export const quickQuality = 5;

export const bestBrotli = (bytes: Buffer) => promisify(brotliCompress)(bytes, brotliAt(11, bytes));
