import { open } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { findCached } from '../render/file-cache';
import type { Store } from '../store/store';
import { mediaBytes } from './published';
import type { Site } from './site';

/** Opens a library file, public or not. A file that no document uses any longer is read from the store. */
export async function openMedia(
  { served, installation }: Site,
  store: Store,
  address: string,
): Promise<{ size: number; body: Readable | Buffer } | undefined> {
  const hash = served().snapshot.versions.get(address.slice(1));
  if (!hash || !address.startsWith('/media/')) return;
  const path = findCached(served().folders, hash);
  if (path) {
    const file = await open(path);
    return { size: (await file.stat()).size, body: file.createReadStream() };
  }
  const body = installation && (await mediaBytes(store, installation.build, hash));
  return body ? { size: body.length, body } : undefined;
}
