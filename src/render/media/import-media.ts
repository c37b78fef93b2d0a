import { readFile } from 'node:fs/promises';
import { isPicture } from '../../content/media';
import { type FileCache, hashOf } from '../file-cache';
import { cleanMedia } from './clean';
import { cacheSizes, factsOf } from './sizes';

/** A media file that has been cleaned and stored in the cache under its hash. */
export interface ImportedMedia {
  hash: string;
  bytes: number;
  width?: number;
  height?: number;
  /** The cache name of each resized copy of a picture, with its width. */
  sizes: [width: number, name: string][];
}

/** Cleans, resizes and caches a file from an upload, an import or `content/media`. Rejects with `InvalidMedia`. */
export async function importMedia(cache: FileCache, name: string, original: Buffer): Promise<ImportedMedia> {
  const cleaned = await cache.putDerived(['clean', name, hashOf(original)], () => cleanMedia(name, original));
  const bytes = await readFile(cache.find(cleaned) as string);
  const hash = await cache.put(bytes);
  if (!isPicture(name)) return { hash, bytes: bytes.length, sizes: [] };
  const { width, height } = await factsOf(cache, hash);
  return { hash, bytes: bytes.length, width, height, sizes: await cacheSizes(cache, hash) };
}
