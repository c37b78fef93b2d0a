import { openSiteDatabase, type SiteDatabase } from '../render/site-database';
import type { Snapshot } from '../render/snapshot';
import { readSnapshot, type StoredSnapshot, sequenceOf } from '../render/snapshot-rows';
import { compressBest, inBackground } from './best-compression';
import { cachedFiles } from './cached-files';
import { type Served, servingFrom } from './served';

interface FolderOptions {
  /** Other caches that may hold a file. */
  others?: string[];
  readonly?: boolean;
  draw?(name: string): Promise<unknown>;
  /** Adds what a snapshot lacks, before it is served. */
  complete?(snapshot: Snapshot): Snapshot;
}

/** After a change to more files than this, only those that someone asks for get their best compression. */
const maxCompressedUnasked = 12;

/** Serves the snapshot in a folder, and follows it as any process changes it. */
export function openFolderSite(folder: string, { others = [], readonly, draw, complete }: FolderOptions = {}) {
  let database: SiteDatabase | undefined;
  let stored: StoredSnapshot | undefined;
  let served: Served | undefined;
  /** If the folder is cleared, the file that is still open serves until the site has been rendered again. */
  let servingFile: SiteDatabase | undefined;

  const quick = (name: string) => servingFile?.get(name);
  const isServed = (name: string) => [...(stored?.snapshot.files.values() ?? [])].some((file) => file.name === name);
  const compressLater = inBackground(async (name) => {
    const bytes = !readonly && isServed(name) && quick(name);
    if (!bytes) return;
    await compressBest(folder, name, bytes);
    files.forgetQuick(name);
  });
  const files = cachedFiles({ folders: [folder, ...others], quick, onQuick: compressLater, draw });
  const serve = servingFrom(files);

  function compressChanged({ snapshot: before }: StoredSnapshot, { snapshot: after }: StoredSnapshot) {
    const changed: string[] = [];
    for (const [address, file] of after.files)
      if (file.policy && file !== before.files.get(address)) changed.push(file.name);
    if (changed.length <= maxCompressedUnasked) changed.forEach(compressLater);
  }

  return {
    /** Loads what has changed. It gives no site if the folder has never had one. */
    load(): { served?: Served; sequence: number } {
      if (!database || database.isDeleted()) {
        [database, stored] = [undefined, undefined];
        database = openSiteDatabase(folder, { readonly });
      }
      if (sequenceOf(database) !== stored?.sequence) {
        const earlier = stored;
        stored = readSnapshot(database, earlier);
        if (stored) servingFile = database;
        served = stored && serve(complete?.(stored.snapshot) ?? stored.snapshot, database);
        if (earlier && stored) compressChanged(earlier, stored);
      }
      return { served, sequence: stored?.sequence ?? 0 };
    },
  };
}

export type FolderSite = ReturnType<typeof openFolderSite>;
