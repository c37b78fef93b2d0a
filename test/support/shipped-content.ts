import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

/** A YAML document as it is written, with its placeholders unfilled. */
export const documentAt = (path: string) => parse(readFileSync(path, 'utf8'));

export const shippedWords = documentAt('content/words/en.yaml');

export const shippedVendor = documentAt('content/vendor.yaml');
