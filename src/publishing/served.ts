import { notFoundPath } from '../content/kinds/pages';
import type { ServedFile } from '../http/send-file';
import { createMemo } from '../lib/memo';
import { createRedirector, type Redirector } from '../render/redirects';
import type { SiteDatabase } from '../render/site-database';
import type { Snapshot, SnapshotFile } from '../render/snapshot';
import type { CachedFiles } from './cached-files';

/** A snapshot, ready to answer requests. */
export interface Served {
  snapshot: Snapshot;
  /** The stored page or file at an address. */
  fileAt(address: string): ServedFile | undefined;
  /** The address of every page. */
  pages: Set<string>;
  notFound?: ServedFile;
  redirect: Redirector;
  /** The file that holds the snapshot. */
  database: SiteDatabase;
  /** The caches that hold its media. */
  folders: string[];
}

/** Creates the function that readies each snapshot in turn, keeping what the one before had in common with it. */
export function servingFrom(cached: CachedFiles) {
  const known = new WeakMap<SnapshotFile, ServedFile>();
  const memo = createMemo();

  return (snapshot: Snapshot, database: SiteDatabase): Served => {
    const { files, subpages, shared, redirects } = snapshot;
    function find(address: string) {
      const file = files.get(address);
      if (file && !known.has(file)) known.set(file, cached.at(address, file));
      return file && known.get(file);
    }
    const [addresses, forms] = [[...files.keys(), ...subpages.keys()], Object.keys(shared.forms)];
    const lookups = memo('addresses', [redirects, ...forms, ...addresses], () => {
      const served = addresses.filter((address) => address !== notFoundPath);
      return {
        pages: new Set(served.filter((address) => files.get(address)?.policy ?? subpages.has(address))),
        redirect: createRedirector(redirects, [...served, ...forms.map((id) => `/forms/${id}`)]),
      };
    });
    return {
      snapshot,
      database,
      folders: cached.folders,
      ...lookups,
      fileAt: (address) => (address === notFoundPath ? undefined : find(address)),
      notFound: find(notFoundPath),
    };
  };
}
