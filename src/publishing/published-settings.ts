import type { Shared } from '../content/content';
import { buildFolder } from '../render/build-folder';
import { hasSiteDatabase, openSiteDatabase } from '../render/site-database';
import { type Snapshot, siteFolder } from '../render/snapshot';
import { readSnapshot } from '../render/snapshot-rows';
import type { Store } from '../store/store';
import type { SiteSettings } from './publishing';
import { headOf } from './queries/revisions';

/** The shared content (forms, vendor and so on) for a command. Without a store, it is what this machine last served. */
export const publishedShared = async (store: Store | undefined, settings: { dataDir: string }): Promise<Shared> =>
  (await publishedSnapshot(store, settings)).shared;

/** The snapshot of a build or of a DATA_DIR, if it has one that can be read. */
export function snapshotIn(parent: string): Snapshot | undefined {
  if (!hasSiteDatabase(siteFolder(parent))) return;
  try {
    const database = openSiteDatabase(siteFolder(parent), { readonly: true });
    const stored = readSnapshot(database);
    database.db.close();
    return stored?.snapshot;
  } catch {
    return;
  }
}

export async function publishedSnapshot(
  store: Store | undefined,
  settings: { dataDir: string } & SiteSettings,
): Promise<Snapshot> {
  const { dataDir } = settings;
  const [built, local] = [snapshotIn(buildFolder()), snapshotIn(dataDir)];
  if (!built) throw new Error(`${buildFolder()} holds no whole build. Run "npm run build".`);
  const ready = local?.release === built.release ? [local, built] : [built];
  const head = store ? await headOf(store.content) : ready[0]?.head;
  const current = ready.find((snapshot) => snapshot.head === head);
  if (current || !store) return current ?? built;

  // The snapshot on disk is behind the store, because another machine has published.
  const site = await (await import('./built-site')).loadBuiltSite(dataDir, undefined, settings);
  await site.refresh(store).catch(() => {});
  await site.close();
  return site.served().snapshot;
}
