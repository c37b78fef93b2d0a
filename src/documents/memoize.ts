import type { Memoize } from '../content/read-content';
import { hashOf } from '../render/file-cache';

const maxEntries = 2000;
const cache = new Map<string, unknown>();

/** Caches small parse results in memory, so that a request parses only the documents that have changed. */
export const memoize: Memoize = <Value>(inputs: unknown[], compute: () => Value) => {
  const key = hashOf(JSON.stringify(inputs));
  if (cache.size >= maxEntries) cache.clear();
  if (!cache.has(key)) cache.set(key, compute());
  return cache.get(key) as Value;
};
