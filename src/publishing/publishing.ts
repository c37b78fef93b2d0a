import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sameData } from '../content/data';
import { ContentError, type Fault } from '../content/fault';
import { buildFolder } from '../render/build-folder';
import { cachedFile, openFileCache, pruneFileCache, writeAtomic } from '../render/file-cache';
import type { PublishTask } from '../render/make-snapshot';
import { mediaInUse } from '../render/media/site-media';
import { pictureId, sizeName } from '../render/media/sizes';
import { runPublisher } from '../render/run-publisher';
import {
  type Changes,
  type Release,
  readRelease,
  type Snapshot,
  siteFolder,
  withChanges,
  writeSnapshot,
} from '../render/snapshot';
import type { ContentDb } from '../store/content-schema';
import type { Store } from '../store/store';
import { type Published, readPublished, withMedia } from './published';
import { readSizes } from './queries/media';
import type { Rename } from './queries/names';
import { appendRevisions, readMedia } from './queries/revisions';

/** A release, and the place where its snapshots go. */
export interface Installation {
  build: string;
  release: Release;
  dataDir: string;
  /** Cache folders that hold media which is not in the store yet. */
  mediaFolders?: string[];
  /** Aborts a publish that is in progress. */
  signal?: AbortSignal;
}

export async function openInstallation(dataDir: string, build = buildFolder()): Promise<Installation> {
  const release = await readRelease(build).catch(() => {
    throw new Error(`${build} holds no whole build. Run "npm run build".`);
  });
  return { build, release, dataDir };
}

/** Runs the publisher. Without a store, it uses only the media that is already in the cache. */
export async function run(site: Installation, task: Pick<PublishTask, 'changes' | 'folder' | 'mode'>, store?: Store) {
  const { build, release, dataDir, mediaFolders = [], signal } = site;
  const otherFolders = [siteFolder(dataDir), siteFolder(build), ...mediaFolders];
  if (store) await cacheMedia(store, site, otherFolders, task.changes);
  return runPublisher(build, { ...task, release, otherFolders, now: Date.now() }, signal);
}

/** The publisher has no database access, so this copies the media in use from the store to its cache. */
async function cacheMedia(store: Store, { release, dataDir }: Installation, otherFolders: string[], changes: Changes) {
  const folder = siteFolder(dataDir);
  const cache = openFileCache(folder, otherFolders, release.id);
  for (const hash of Object.values(mediaInUse(withChanges(release.shipped, changes)))) {
    const bytes = !cache.has(hash) && (await readMedia(store.content, hash));
    if (!bytes) continue;
    for (const { width, content } of await readSizes(store.content, pictureId(hash)))
      await writeAtomic(cachedFile(folder, sizeName(pictureId(hash), width)), content);
    await writeAtomic(cachedFile(folder, hash), bytes);
  }
}

/** Renders a snapshot without serving it. */
export async function renderChanges(site: Installation, changes: Changes, store?: Store): Promise<Snapshot> {
  const { faults, snapshot } = await run(site, { changes, folder: siteFolder(site.dataDir) }, store);
  if (!snapshot) throw new ContentError(faults);
  return snapshot;
}

/** Writes the snapshot to disk, where a restart or another server that shares the folder will find it. */
export async function saveSnapshot({ dataDir }: Installation, snapshot: Snapshot): Promise<void> {
  writeSnapshot(siteFolder(dataDir), snapshot);
  await pruneFileCache(siteFolder(dataDir), new Set(snapshot.used));
}

/** Drops edits that change nothing. An unchanged overtaken document stays in, to record the choice to keep it. */
export const realEdits = (edits: Changes, { sources, overtaken }: Published): Changes =>
  Object.fromEntries(
    Object.entries(edits).filter(([file, data]) => !sameData(data, sources[file] ?? null) || overtaken.includes(file)),
  );

/** Returns the faults that would stop these edits from being published. It saves nothing. */
export async function checkEdits(
  site: Installation,
  published: Published,
  edits: Changes,
  store?: Store,
): Promise<Fault[]> {
  const folder = await mkdtemp(join(tmpdir(), 'xdr-site-check-'));
  try {
    const changes = { ...published.changes, ...withMedia(edits, published) };
    return (await run(site, { changes, folder, mode: 'check' }, store)).faults;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export type Edits = Changes | ((published: Published) => Changes | Promise<Changes>);

/**
 * Publishes the edits atomically, with any library files that they use, and returns the files that changed. If `edits`
 * is a function of what is published, it is called again when someone else publishes first.
 */
export async function publishEdits(
  site: Installation,
  store: Store,
  author: string,
  edits: Edits,
  alongside?: (trx: ContentDb, files: string[]) => Promise<void>,
  rename?: Rename,
): Promise<string[]> {
  for (;;) {
    const published = await readPublished(store, site.release);
    const changed = realEdits(
      withMedia(typeof edits === 'function' ? await edits(published) : edits, published),
      published,
    );
    const files = Object.keys(changed);
    if (files.length === 0) return [];

    const snapshot = await renderChanges(site, { ...published.changes, ...changed }, store);
    const revisions = Object.entries(changed).map(([path, data]) => ({
      path,
      data,
      author,
      shipped_hash: site.release.shippedHashes[path] ?? null,
      as_shipped: sameData(data, site.release.shipped[path] ?? null) ? (1 as const) : (0 as const),
    }));
    const head = await appendRevisions(store, published.head, revisions, {
      alongside: async (trx) => alongside?.(trx, files),
      rename,
    });
    if (!head) continue;
    // The revisions are committed, so this must not fail the publish. A server renders again if the snapshot is missing.
    await saveSnapshot(site, { ...snapshot, head }).catch(() => {});
    return files;
  }
}
