import { join } from 'node:path';
import { hashOf, pruneFileCache } from '../render/file-cache';
import type { Changes, Snapshot } from '../render/snapshot';
import type { Store } from '../store/store';
import { type Installation, run } from './publishing';

/** The site with changes that are not published. It has no snapshot if a document that all pages need is at fault. */
export interface Preview {
  snapshot?: Snapshot;
  /** Its cache, which the public routes never read. */
  folder: string;
}

const kept = 8;
const previews = new Map<string, Promise<Preview>>();
let last: Promise<unknown> = Promise.resolve();

/** Renders each set of changes once, and one set at a time, however many people follow a link. */
export function renderPreview(site: Installation, changes: Changes, store: Store): Promise<Preview> {
  const folder = join(site.dataDir, 'previews');
  const key = hashOf(JSON.stringify([folder, changes]));
  const known = previews.get(key);
  if (known) return known;

  for (const old of [...previews.keys()].slice(0, 1 - kept)) previews.delete(old);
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
