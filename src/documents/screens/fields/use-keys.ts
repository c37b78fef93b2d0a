import { useState } from 'react';
import { groupBy } from '../../../lib/group-by';
import { asValues } from './spec';

let lastKey = 0;

/** The ways to recognise an entry, surest first. Whatever is left at the end has been edited, and is paired in order. */
const likenesses: ((item: unknown) => unknown)[] = [
  (item) => item,
  (item) => JSON.stringify(item),
  (item) => asValues(item).type ?? asValues(item).name,
  () => 'edited',
];

function matchKeys(items: unknown[], earlier: unknown[], earlierKeys: string[]): string[] {
  const keys: (string | undefined)[] = items.map(() => undefined);
  const free = new Map(earlierKeys.map((key, at) => [key, earlier[at]]));
  function pair(at: number, key?: string) {
    if (key && free.delete(key)) keys[at] = key;
  }
  for (const likeness of likenesses) {
    if (free.size === 0) break;
    // Equal entries, such as two empty lines, must not swap places while one of them is typed in.
    if (items.length === earlier.length)
      for (const [at, item] of items.entries())
        if (!keys[at] && likeness(item) === likeness(earlier[at])) pair(at, earlierKeys[at]);
    const waiting = groupBy([...free.keys()].reverse(), (key) => likeness(free.get(key)));
    for (const [at, item] of items.entries()) if (!keys[at]) pair(at, waiting.get(likeness(item))?.pop());
  }
  return keys.map((key) => key ?? `entry${++lastKey}`);
}

/** Gives each entry the key that it had in the earlier list. The unchanged ends are skipped, to keep typing fast. */
export function keysFor(items: unknown[], earlier: unknown[], earlierKeys: string[]): string[] {
  const shorter = Math.min(items.length, earlier.length);
  let [head, tail] = [0, 0];
  while (head < shorter && Object.is(items[head], earlier[head])) head++;
  if (head === items.length && head === earlier.length) return earlierKeys;
  while (head + tail < shorter && Object.is(items.at(-1 - tail), earlier.at(-1 - tail))) tail++;
  const middle = <Item>(list: Item[]) => list.slice(head, list.length - tail);
  return earlierKeys
    .slice(0, head)
    .concat(matchKeys(middle(items), middle(earlier), middle(earlierKeys)), earlierKeys.slice(earlier.length - tail));
}

/** React keys that follow a list's entries, whoever moves or edits them. They keep an entry's focus and open folds. */
export function useKeys(items: unknown[]): string[] {
  const [last, setLast] = useState({ items: [] as unknown[], keys: [] as string[] });
  const keys = keysFor(items, last.items, last.keys);
  if (keys !== last.keys) setLast({ items, keys });
  return keys;
}
