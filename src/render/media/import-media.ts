import { readFile } from 'node:fs/promises';
import { isPicture } from '../../content/media';
import { type FileCache, hashOf } from '../file-cache';
import { cleanMedia } from './clean';
import { cacheSizes, factsOf } from './sizes';

/** A file that is ready on a shelf, under its hash. */
export interface ImportedMedia {
  hash: string;
  bytes: number;
  width?: number;
  height?: number;
  /** The shelf's name for each width of a picture. */
  sizes: [width: number, name: string][];
}

/** The one way in for a file, from an upload, an import or `content/media`. Rejects with `BadMedia`. */
export async function importMedia(shelf: FileCache, name: string, given: Buffer): Promise<ImportedMedia> {
  const cleaned = await shelf.putDerived(['clean', name, hashOf(given)], () => cleanMedia(name, given));
  const bytes = await readFile(shelf.find(cleaned) as string);
  const hash = await shelf.put(bytes);
  if (!isPicture(name)) return { hash, bytes: bytes.length, sizes: [] };
  const { width, height } = await factsOf(shelf, hash);
  return { hash, bytes: bytes.length, width, height, sizes: await cacheSizes(shelf, hash) };
}
