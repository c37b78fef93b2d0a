import { open } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { cachedFile } from '../render/file-cache';
import { mediaHash } from '../render/snapshot';
import type { Store } from '../store/store';
import { mediaBytes } from './published';
import type { Site } from './site';

/** Opens a library file, public or not. A file that no document uses any longer is read from the store. */
export async function openMedia(
  { served, installation }: Site,
  store: Store,
  address: string,
): Promise<{ size: number; body: Readable | Buffer } | undefined> {
  const { folder, snapshot } = served();
  const cachedName = snapshot.media[address];
  if (cachedName) {
    const file = await open(cachedFile(folder, cachedName));
    return { size: (await file.stat()).size, body: file.createReadStream() };
  }
  const hash = installation && mediaHash({ ...installation.release.shipped, ...snapshot.changes }, address.slice(1));
  const body = hash && (await mediaBytes(store, installation.build, hash));
  return body ? { size: body.length, body } : undefined;
}
