import { posix } from 'node:path';
import { groupBy } from '../../lib/group-by';
import { markdownFile, type Program, withoutExtension } from './program';

/** A post's file, by its path in the project. */
export interface Entry {
  path: string;
  addresses: string[];
  /** The folder that its theme puts before the paths of its pictures. */
  pictureFolder: string;
}

export function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Sites are often written on a disk that ignores case, and a Mac stores accents apart from their letters. */
const folded = (path: string) => path.normalize().toLowerCase();

const bare = (path: string) =>
  folded(
    path
      .replace(markdownFile, '')
      .replace(/\.html$/, '')
      .replace(/\/(index)?$/, ''),
  );

/** Returns a function that finds the post that another names by its file: `../other.md`, `posts/other` or `other`. */
export function postFinder(entries: Entry[]) {
  const byPath = new Map(entries.map((entry) => [bare(entry.path), entry]));
  const byName = groupBy(entries, ({ path }) => posix.basename(bare(path)));
  return (name: string, from: Entry, anywhere: boolean): Entry | undefined => {
    // A post's address is one folder deeper than its file, and writers count from either.
    for (const folder of [posix.dirname(from.path), withoutExtension(from.path)]) {
      const near = byPath.get(bare(posix.join(folder, name)));
      if (near) return near;
    }
    const ending = bare(posix.join('/', name));
    const named = anywhere ? (byName.get(posix.basename(ending)) ?? []) : [];
    return named.find(({ path }) => `/${bare(path)}`.endsWith(ending)) ?? (named.length === 1 ? named[0] : undefined);
  };
}

/** Returns a function that finds a picture or a download. `files` maps paths in the project to those in the source. */
export function fileFinder(
  files: Map<string, string>,
  entries: Entry[],
  program: Program,
  site: { hosts: string[]; base: string },
) {
  const paths = [...files.keys()].filter((path) => !markdownFile.test(path) && !/\.html?$/.test(path));
  const byFolded = new Map(paths.map((path) => [folded(path), path]));
  const byName = groupBy(paths, (path) => folded(posix.basename(path)));
  const folderAt = new Map(entries.map(({ addresses, path }) => [addresses[0], posix.dirname(path)]));

  return (address: string, from: Entry) => {
    const [, host, written = ''] = /^(?:(?:https?:)?\/\/([^/]*))?([^?#]*)/i.exec(address) ?? [];
    if (host ? !site.hosts.includes(host.toLowerCase()) : /^[a-z]+:/i.test(address)) return;
    const path = decoded(written);
    const isRelative = !path.startsWith('/');
    const old = posix.resolve((from.addresses[0] ?? '/').replace(/[^/]*$/, ''), path);
    const inSite = old.startsWith(`${site.base}/`) ? old.slice(site.base.length) : old;
    const bundle = folderAt.get(`${posix.dirname(old)}/`);
    const beside = [posix.dirname(from.path), withoutExtension(from.path)].map((folder) => `${folder}/${path}`);
    const served = [`${from.pictureFolder}/${path}`, inSite, path].flatMap((rest) =>
      [...program.served, ''].map((folder) => `./${folder}${rest}`),
    );
    const candidates = [
      ...(/^[@~]/.test(path) ? [`src/${path.slice(1)}`] : []),
      ...(isRelative ? beside : []),
      ...served,
      ...(bundle ? [`${bundle}/${posix.basename(old)}`] : []),
    ].map((candidate) => posix.normalize(candidate));
    // A theme has pictures too, and a posts folder may have been given with its pictures inside it.
    const ending = folded(posix.join('/', isRelative ? path : inSite));
    const elsewhere = byName.get(posix.basename(ending))?.filter((file) => folded(file).endsWith(ending)) ?? [];
    const found =
      candidates
        .map((file) => (byFolded.has(folded(file)) && files.has(file) ? file : byFolded.get(folded(file))))
        .find(Boolean) ?? (elsewhere.length === 1 && ending.lastIndexOf('/') > 0 ? elsewhere[0] : undefined);
    if (!found) return;
    const top = program.served
      .slice(0, program.name === 'Astro' ? 1 : undefined)
      .find((folder) => found.startsWith(folder));
    const isBundled = program.name === 'Hugo' && isRelative && found.startsWith(`${posix.dirname(from.path)}/`);
    // Astro gives the pictures under src/ new names at each build, so they have no lasting address.
    const own = isBundled ? [old] : top === undefined ? [] : [`${site.base}/${found.slice(top.length)}`];
    const addresses = new Set([...own, ...(isRelative ? [] : [site.base + inSite])]);
    return { path: files.get(found) as string, addresses: [...addresses].map(asAddress) };
  };
}

/** A path as a browser sends it. */
export const asAddress = (path: string) => new URL(path.replace(/^\/+/, '/'), 'http://old').pathname;
