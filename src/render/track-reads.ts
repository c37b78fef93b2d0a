import type { SiteView } from '../site/context';
import { hashOf } from './file-cache';
import { versionOf } from './version';

// A page is rendered again only if something that it read has changed. A read is a path into the site's view, such as
// `forms demo`. Most stop at the first level, and these go one further.
const collections = new Set([
  '',
  'forms',
  'formLanguages',
  'jobs',
  'scenarios',
  'authors',
  'claims',
  'assets',
  'assets pictures',
]);

function tracked<Target extends object>(target: Target, path: string[], reads: Set<string>): Target {
  const record = (key?: string | symbol) => reads.add(JSON.stringify(typeof key === 'string' ? [...path, key] : path));
  return new Proxy(target, {
    get(_, key) {
      const value = Reflect.get(target, key);
      if (typeof key === 'symbol') return value;
      if (value && collections.has([...path, key].join(' '))) return tracked(value, [...path, key], reads);
      record(key);
      return value;
    },
    has: (_, key) => record(key) && Reflect.has(target, key),
    getOwnPropertyDescriptor: (_, key) => record(key) && Reflect.getOwnPropertyDescriptor(target, key),
    ownKeys: () => record() && Reflect.ownKeys(target),
  });
}

/** Runs `work` on a view that notes what is read. `reads` lists that, a path to a line, also if the work throws. */
export function trackReads(view: SiteView) {
  const reads = new Set<string>();
  return { view: tracked(view, [], reads), reads: () => [...reads].sort().join('\n') };
}

const valueAt = (view: unknown, path: string[]) => path.reduce((value, key) => Object(value)[key], view);

/** Creates the function that gives one hash for all that a list of reads finds in this view. */
export function readVersions(view: SiteView) {
  const [ofLists, ofPaths] = [new Map<string, string>(), new Map<string, string>()];
  function versionAt(path: string): string {
    if (!ofPaths.has(path)) ofPaths.set(path, versionOf(valueAt(view, JSON.parse(path))));
    return ofPaths.get(path) as string;
  }
  return (reads: string): string => {
    if (!ofLists.has(reads)) ofLists.set(reads, hashOf(reads + reads.split('\n').map(versionAt)));
    return ofLists.get(reads) as string;
  };
}

export const readsArticles = (reads: string) => reads.includes('["articles"]');
