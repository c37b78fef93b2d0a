import type { Shared } from '../content/content';
import { buildFolder } from '../render/build-folder';
import { readSnapshot, type Snapshot, siteFolder } from '../render/snapshot';
import type { Store } from '../store/store';
import { headOf } from './queries/revisions';

/** The shared content (forms, vendor and so on) for a command. Without a store, it is what this machine last served. */
export const publishedShared = async (store: Store | undefined, settings: { dataDir: string }): Promise<Shared> =>
  (await publishedSnapshot(store, settings)).shared;

export async function publishedSnapshot(store: Store | undefined, { dataDir }: { dataDir: string }): Promise<Snapshot> {
  const built = await readSnapshot(siteFolder(buildFolder()));
  const local = await readSnapshot(siteFolder(dataDir)).catch(() => undefined);
  const ready = local?.release === built.release ? [local, built] : [built];
  const head = store ? await headOf(store.content) : ready[0]?.head;
  const current = ready.find((snapshot) => snapshot.head === head);
  if (current || !store) return current ?? built;

  // The snapshot on disk is behind the store, because another machine has published.
  const site = await (await import('./built-site')).loadBuiltSite(dataDir);
  await site.refresh(store).catch(() => {});
  return site.served().snapshot;
}
