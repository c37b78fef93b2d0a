import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Shared } from '../content/content';
import { coalesced } from '../lib/coalesced';
import { type Snapshot, siteFolder } from '../render/snapshot';
import { withinDeadline } from '../store/deadline';
import { isOutage } from '../store/outages';
import type { Store } from '../store/store';
import { openFolderSite } from './folder-site';
import { withAddress } from './public-address';
import { readPublished } from './published';
import { sharedIn } from './published-shared';
import { type Installation, jobFor, openInstallation, type SiteSettings } from './publishing';
import { headOf } from './queries/revisions';
import type { Served } from './served';
import { fetchSharedCache, shareCache } from './shared-cache';
import { type Site, siteServing } from './site';

const retryAfterMs = 60_000;
/** How long a visitor's request waits for the store to say what is newest, and then for the pages. */
const [headWaitMs, pagesWaitMs] = [1500, 5000];

const hasFaults = 'The published documents have faults, so the last good pages stay. "xdr-site check" lists them.';

export const loadBuiltSite = async (dataDir: string, build?: string, settings?: SiteSettings) =>
  siteOf(await openInstallation(dataDir, build, settings));

/** Starts from the snapshot on disk, which needs no database. `refresh` then brings it up to date with the store. */
export function siteOf(installation: Installation): Site {
  const { build, release, dataDir, renderer } = installation;
  const [folder, buildFolder] = [siteFolder(dataDir), siteFolder(build)];
  const own = openFolderSite(folder, { others: [buildFolder], draw: renderer.draw, complete });
  /** Records that the store had no revisions, so that a start without it knows the build's pages to be the right ones. */
  const unedited = join(folder, 'unedited');

  const loadBuilt = () => openFolderSite(buildFolder, { readonly: true }).load().served as Served;
  /** An earlier release's pages are served until this one has rendered its own, and lack any new kind of document. */
  function complete(snapshot: Snapshot): Snapshot {
    if (snapshot.release === release.id) return snapshot;
    return { ...snapshot, shared: { ...loadBuilt().snapshot.shared, ...snapshot.shared } };
  }
  function loadOwn() {
    try {
      return own.load();
    } catch {
      // A folder that cannot be opened holds no pages. The renderer reports why, when it is needed.
      return { sequence: 0 };
    }
  }

  let served = loadOwn().served ?? loadBuilt();
  /** The newest head that the store has given. It is undefined until the store answers. */
  let newest: string | null | undefined;
  let [isReady, isClosed] = [false, false];
  let failed: { head: string | null; at: number } | undefined;
  let ahead: { head: string; shared: Shared } | undefined;
  const wasUnedited = existsSync(unedited);
  const changes = new EventEmitter<{ shared: [Shared] }>();

  function serve(next: Served | undefined) {
    if (!next || next === served) return;
    served = next;
    changes.emit('shared', next.snapshot.shared);
  }

  const isCurrent = ({ release: id, head, dueAt = Infinity }: Snapshot, wanted: string | null) =>
    id === release.id && head === wanted && Date.now() < dueAt;
  const hasFailed = () => failed !== undefined && failed.head === newest && Date.now() - failed.at < retryAfterMs;
  const mayShow = () => served.snapshot.head !== null || newest === null || (isReady && newest === undefined);

  async function readHead(store: Store): Promise<boolean> {
    const head = await withinDeadline(headOf(store.content), headWaitMs).catch(() => undefined);
    if (head === undefined) return false;
    if (head && !newest) rm(unedited, { force: true }).catch(() => {});
    if (head === null && newest !== null) writeFile(unedited, '').catch(() => {});
    newest = head;
    return true;
  }
  const askStore = coalesced(readHead);

  /** Renders what is published or, without the store, the same documents as before for a new release or a later time. */
  async function render(store: Store | undefined, base: number) {
    const { snapshot, database } = served;
    await renderer.start();
    // If the copy cannot be fetched, the renderer makes the pages itself.
    if (store && !isReady) await fetchSharedCache(store.content, folder).catch(() => {});
    const published = store && (await readPublished(store, release));
    const job = published
      ? jobFor(published.sources, {}, installation, store)
      : {
          versions: snapshot.versions,
          now: Date.now(),
          readDocuments: async (files: string[]) =>
            files.map((file) => `${database.get(`${snapshot.versions.get(file)}`) ?? '{}'}`),
          fetchMedia: async () => {},
        };
    // With no pages of the team's to keep, those that can be rendered are better than none.
    const despiteFaults = snapshot.head === null || base === 0;
    const { head, address } = published ? { head: published.head, address: installation.address } : snapshot;
    return renderer.commit(job, { head, address, base, despiteFaults });
  }

  async function update(store: Store): Promise<void> {
    const isReachable = await askStore(store);
    if (!isReachable && served.snapshot.head === null && newest !== null && !wasUnedited) return;
    // Another process with the same folder may have done the work.
    const { served: found, sequence } = loadOwn();
    serve(found);
    const head = isReachable ? (newest ?? null) : served.snapshot.head;
    const wasCleared = !found && served.snapshot.head !== null;
    // The company's document is needed to change the address, so without the store the pages keep the one they have.
    const hasMoved = isReachable && served.snapshot.address !== installation.address;
    if (isCurrent(served.snapshot, head) && !wasCleared && !hasMoved) {
      isReady = true;
      return;
    }
    if (hasFailed()) return;
    try {
      const faults = await render(isReachable ? store : undefined, sequence);
      const after = own.load();
      serve(after.served);
      isReady ||= mayShow() || (!isReachable && wasUnedited);
      if (faults.length) throw new Error(hasFaults);
      // Another process stored a snapshot first, so this one was not stored.
      if (after.sequence > sequence && !isCurrent(served.snapshot, head) && !isClosed) return await update(store);
    } catch (error) {
      // The next refresh tries again after an outage, but not after a failure that is likely to repeat.
      if (!isOutage(error)) failed = { head, at: Date.now() };
      isReady ||= mayShow();
      if (!isClosed) throw error;
    }
  }
  const refresh = coalesced(update);

  async function catchUp(store: Store): Promise<boolean> {
    const isBehind = () => !mayShow() || (newest !== undefined && served.snapshot.head !== newest && !hasFailed());
    const before = served;
    await askStore(store);
    if (isBehind()) await withinDeadline(refresh(store), pagesWaitMs).catch(() => {});
    return mayShow() && (served !== before || !isBehind());
  }

  async function catchUpShared(store: Store): Promise<boolean> {
    await askStore(store);
    if (newest && ![served.snapshot.head, ahead?.head].includes(newest)) {
      const published = await withinDeadline(readPublished(store, release), pagesWaitMs).catch(() => {});
      const shared = published && sharedIn(published.sources);
      if (!shared) return hasFailed();
      const { languages, announcement } = served.snapshot.shared;
      const vendor = withAddress(shared.vendor, installation.address);
      ahead = { head: `${published.head}`, shared: { ...shared, vendor, languages, announcement } };
      changes.emit('shared', ahead.shared);
    }
    return mayShow() || ahead !== undefined;
  }

  function shared() {
    if (ahead && served.snapshot.head === newest) ahead = undefined;
    return ahead?.shared ?? served.snapshot.shared;
  }

  let offered: Served | undefined;
  async function share(store: Store): Promise<void> {
    if (store.engine !== 'postgres' || served === offered || !newest || !isCurrent(served.snapshot, newest)) return;
    offered = served;
    await shareCache(store.content, served);
  }

  return {
    ...siteServing(() => served, shared),
    installation,
    onShared: (listener) => void changes.on('shared', listener),
    mayShow,
    isReady: () => isReady,
    refresh,
    catchUp,
    catchUpShared,
    shareCache: share,
    close() {
      isClosed = true;
      return renderer.close();
    },
  };
}
