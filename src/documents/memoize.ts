import type { Memoize } from '../content/read-content';
import { hashOf } from '../render/file-cache';

const most = 2000;
const made = new Map<string, unknown>();

/** Keeps small readings in memory, so that a request parses only what has changed. */
export const memoize: Memoize = <Value>(inputs: unknown[], make: () => Value) => {
  const key = hashOf(JSON.stringify(inputs));
  if (made.size >= most) made.clear();
  if (!made.has(key)) made.set(key, make());
  return made.get(key) as Value;
};
