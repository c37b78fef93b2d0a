import type { Memo } from '../lib/memo';
import type { FileCache } from './file-cache';
import type { Release, Versions } from './snapshot';

export type RendererRelease = Pick<Release, 'id' | 'assets' | 'assetFiles'>;

/** A state of the site to render, and the means to get what the renderer has not cached. It cannot reach the store. */
export interface Job {
  versions: Versions;
  now: number;
  /** Cache folders that hold media which is not in the store yet. */
  mediaFolders?: string[];
  /** Nobody waits for the result, so the next check stops it. */
  inBackground?: boolean;
  /** The JSON of these documents. */
  readDocuments(files: string[]): Promise<string[]>;
  /** Copies these media files from the store into the cache, as far as it has them. */
  fetchMedia(hashes: string[]): Promise<void>;
  /** Runs the work that one file causes, under a time limit. It throws `TooCostly` if the file has exceeded that. */
  limited?<Result>(file: string, work: () => Result): Result;
}

export class TooCostly extends Error {}

/** Thrown when something that the renderer remembers has been pruned from the disk. It then forgets, and starts again. */
export class Pruned extends Error {}

/** The names and values that a render may find on the disk or leave there. */
export interface ValueCache {
  has(name: string): boolean;
  get(name: string): Buffer | undefined;
  put(name: string, value: Buffer | string): void;
}

/** What each stage of a render works with. */
export interface Render extends Required<Pick<Job, 'versions' | 'limited' | 'fetchMedia'>> {
  release: RendererRelease;
  timeZone: string;
  memo: Memo;
  cache: ValueCache;
  files: FileCache;
  /** Lets other jobs have a turn, if this one has run for a while. */
  pause(): Promise<void> | undefined;
}

export function cachedJson<Value>(cache: ValueCache, name: string): Value | undefined {
  const json = cache.get(name);
  return json && JSON.parse(`${json}`);
}

/** A result that names others in `used`. Pruning or a partial copy may have left it without them, and it is then no use. */
export function cachedResult<Value extends { used: string[] }>(cache: ValueCache, name: string): Value | undefined {
  const result = cachedJson<Value>(cache, name);
  return result?.used.every(cache.has) ? result : undefined;
}

export function required<Value>(cached: Value | undefined): Value {
  if (cached === undefined) throw new Pruned('The cache of pages was cleared meanwhile.');
  return cached;
}
