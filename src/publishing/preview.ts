import { join } from 'node:path';
import { hashOf, pruneFileCache } from '../render/file-cache';
import type { Changes, Snapshot } from '../render/snapshot';
import type { Store } from '../store/store';
import { type Installation, run } from './publishing';

/** The site with unpublished changes applied. There is no snapshot if a document that all pages need has a fault. */
export interface Preview {
  snapshot?: Snapshot;
  /** The preview's cache folder, which the public routes never read. */
  folder: string;
}

const maxPreviews = 8;
const previews = new Map<string, Promise<Preview>>();
let last: Promise<unknown> = Promise.resolve();

/** Renders are cached by their changes and run one at a time, however many people open preview links. */
export function renderPreview(site: Installation, changes: Changes, store: Store): Promise<Preview> {
  const folder = join(site.dataDir, 'previews');
  const key = hashOf(JSON.stringify([folder, changes]));
  const known = previews.get(key);
  if (known) return known;

  for (const old of [...previews.keys()].slice(0, 1 - maxPreviews)) previews.delete(old);
  const earlier = [...previews.values()];
  const preview = last.then(async () => {
    const { snapshot } = await run(site, { changes, folder, mode: 'draft' }, store);
    const others = await Promise.all(earlier.map((each) => each.catch(() => undefined)));
    await pruneFileCache(folder, new Set([{ snapshot }, ...others].flatMap((each) => each?.snapshot?.used ?? [])));
    return { snapshot, folder };
  });
  previews.set(key, preview);
  last = preview.catch(() => previews.delete(key));
  return preview;
}
