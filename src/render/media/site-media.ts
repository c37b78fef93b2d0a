import type { Sources } from '../../content/content';
import { isPicture, mediaNamedIn } from '../../content/media';
import { sizedPath } from '../../site/ui/picture-sizes';
import type { FileCache } from '../file-cache';
import { documentsIn, type Snapshot } from '../snapshot';
import { cacheSizes, pictureId } from './sizes';

/** The hash of each file that some document names, by its address. */
export function mediaInUse(sources: Sources): Record<string, string> {
  const named = Object.values(documentsIn(sources)).flatMap(mediaNamedIn);
  return Object.fromEntries(named.flatMap((file) => (sources[file] ? [[`/${file}`, sources[file]]] : [])));
}

/** A file is public only while a page or a redirect leads to it. The others stay in the cache, with no address. */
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
