import type { Sources } from '../../content/data';
import { isPicture } from '../../content/media';
import { sizedPath } from '../../site/ui/picture-sizes';
import type { FileCache } from '../file-cache';
import { mediaIn } from '../references';
import { documentsIn, mediaHash, type Snapshot } from '../snapshot';
import { cacheSizes, pictureId } from './sizes';

/** The hash of each media file that some document refers to, keyed by its address. */
export function mediaInUse(sources: Sources): Record<string, string> {
  const named = Object.entries(documentsIn(sources)).flatMap(([file, data]) => mediaIn(file, data));
  return Object.fromEntries(
    named.flatMap((file) => (sources[file] ? [[`/${file}`, `${mediaHash(sources, file)}`]] : [])),
  );
}

/**
 * Caches the media in use, and returns the public files. A file is public only while a link or a redirect leads to it.
 */
export async function cacheMedia(cache: FileCache, media: Record<string, string>, linked: Set<string>) {
  const files: Snapshot['files'] = {};
  for (const [address, hash] of Object.entries(media)) {
    if (!cache.adopt(hash)) continue;
    const sizes = isPicture(address) ? await cacheSizes(cache, hash) : [];
    if (!linked.has(address)) continue;
    files[address] = { name: hash };
    for (const [width, name] of sizes) files[sizedPath(pictureId(hash), width)] = { name };
  }
  return files;
}
