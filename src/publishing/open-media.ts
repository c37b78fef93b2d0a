import { open } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { cachedFile } from '../render/file-cache';
import { withChanges } from '../render/snapshot';
import type { Store } from '../store/store';
import { mediaBytes } from './published';
import type { Site } from './site';

/** A file of the library, public or not. One that no document names any longer is read from the store. */
export async function openMedia(
  { served, installation }: Site,
  store: Store,
  address: string,
): Promise<{ size: number; body: Readable | Buffer } | undefined> {
  const { folder, snapshot } = served();
  const shelved = snapshot.media[address];
  if (shelved) {
    const file = await open(cachedFile(folder, shelved));
    return { size: (await file.stat()).size, body: file.createReadStream() };
  }
  const hash = installation && withChanges(installation.release.shipped, snapshot.changes)[address.slice(1)];
  const body = hash && (await mediaBytes(store, installation.build, hash));
  return body ? { size: body.length, body } : undefined;
}
