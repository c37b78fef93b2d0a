import { notFoundPath } from '../content/kinds/pages';
import { englishFinder, languageInPath } from '../content/languages/in-english';
import { pathIn } from '../content/languages/languages';
import type { ServedFile } from '../http/send-file';
import { createMemo } from '../lib/memo';
import { type Redirector, redirectFinder } from '../render/redirects';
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
  /** The page for a wrong address, in the language that the address is under. */
  notFound(path: string): ServedFile | undefined;
  findRedirect: ReturnType<typeof redirectFinder>;
  redirect: Redirector;
  /** The English page for an address that a language lacks. */
  inEnglish: Redirector;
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
    const forWrong = [notFoundPath, ...Object.keys(shared.languages ?? {}).map((lang) => pathIn(lang, notFoundPath))];
    const lookups = memo('addresses', [redirects, ...forms, ...addresses], () => {
      const served = addresses.filter((address) => !forWrong.includes(address));
      const findRedirect = redirectFinder(redirects, [...served, ...forms.map((id) => `/forms/${id}`)]);
      return {
        pages: new Set(served.filter((address) => files.get(address)?.policy ?? subpages.has(address))),
        findRedirect,
        redirect: (address: string) => findRedirect(address)?.to,
      };
    });
    return {
      snapshot,
      database,
      folders: cached.folders,
      ...lookups,
      fileAt: (address) => (forWrong.includes(address) ? undefined : find(address)),
      notFound(path) {
        const lang = languageInPath(shared, path);
        return (lang ? find(pathIn(lang, notFoundPath)) : undefined) ?? find(notFoundPath);
      },
      inEnglish: englishFinder(shared, lookups.pages, lookups.redirect),
    };
  };
}
