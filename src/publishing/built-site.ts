import { isShared } from '../content/content';
import { sameData } from '../content/data';
import { ContentError } from '../content/fault';
import { kindOf } from '../content/read-content';
import { type Changes, readSnapshot, type Snapshot, siteFolder } from '../render/snapshot';
import type { Store } from '../store/store';
import { readPublished } from './published';
import { openInstallation, renderChanges, run, saveSnapshot } from './publishing';
import { headOf } from './queries/revisions';
import { loadServed, type Served } from './served';
import { type Site, siteServing } from './site';

const retryAfterMs = 60_000;

const load = async (parent: string, earlier?: Served) =>
  loadServed(siteFolder(parent), await readSnapshot(siteFolder(parent)), earlier);

const touchesEveryPage = (before: Changes, after: Changes) =>
  Object.keys({ ...before, ...after }).some(
    (file) => isShared(kindOf(file) ?? 'pages') && !sameData(before[file], after[file]),
  );

/** Starts from the snapshot on disk, which needs no database. `refresh` then brings it up to date with the store. */
export async function loadBuiltSite(dataDir: string, build?: string): Promise<Site> {
  const closing = new AbortController();
  const site = { ...(await openInstallation(dataDir, build)), signal: closing.signal };
  let served = await load(dataDir).catch(() => load(site.build));
  let failed: { head: string | null; at: number } | undefined;

  const isCurrent = ({ release, head, dueAt = Infinity }: Snapshot, wanted: string | null) =>
    release === site.release.id && head === wanted && Date.now() < dueAt;

  /** Serves a quick render first, because compressing every page and drawing every share image takes seconds. */
  async function serveUnfinished(store: Store, changes: Changes): Promise<void> {
    const { faults, snapshot } = await run(site, { changes, folder: siteFolder(dataDir), mode: 'draft' }, store);
    if (!snapshot || faults.length) return;
    const next = await loadServed(siteFolder(dataDir), { ...snapshot, head: served.snapshot.head }, served);
    for (const [address, file] of served.files) if (address.startsWith('/share/')) next.files.set(address, file);
    served = next;
  }

  async function catchUp(store: Store, head: string | null, storeUnavailable: boolean): Promise<Served> {
    // Reuse a current snapshot if there is one: the build's own, or one that a command on this machine just made.
    for (const parent of [site.build, dataDir]) {
      const ready = await readSnapshot(siteFolder(parent)).catch(() => undefined);
      const loaded =
        ready && isCurrent(ready, head) && (await loadServed(siteFolder(parent), ready, served).catch(() => {}));
      if (loaded) return loaded;
    }
    const published = storeUnavailable ? served.snapshot : await readPublished(store, site.release);
    if (!storeUnavailable && touchesEveryPage(served.snapshot.changes, published.changes))
      await serveUnfinished(store, published.changes);
    const rendered = await renderChanges(site, published.changes, storeUnavailable ? undefined : store);
    const snapshot = { ...rendered, head: published.head };
    await saveSnapshot(site, snapshot);
    return loadServed(siteFolder(dataDir), snapshot, served);
  }

  async function refresh(store: Store): Promise<void> {
    // If the store is unavailable, keep the last known head, so that a new release or a due article still goes live.
    const stored = await headOf(store.content).catch(() => undefined);
    const head = stored === undefined ? served.snapshot.head : stored;
    if (isCurrent(served.snapshot, head) || (failed?.head === head && Date.now() - failed.at < retryAfterMs)) return;
    try {
      served = await catchUp(store, head, stored === undefined);
    } catch (error) {
      failed = { head, at: Date.now() };
      if (closing.signal.aborted) return;
      if (!(error instanceof ContentError)) throw error;
      throw new Error('The published documents have faults, so the last good pages stay. "xdr-site check" lists them.');
    }
  }

  let queue = Promise.resolve();
  return {
    ...siteServing(() => served),
    installation: site,
    refresh(store) {
      queue = queue.catch(() => {}).then(() => refresh(store));
      return queue;
    },
    close: () => closing.abort(),
  };
}
