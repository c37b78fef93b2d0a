import { useState } from 'react';

let lastKey = 0;

/**
 * Gives each entry the key that it had in the earlier list. An entry is recognised as the same object, then by equal
 * content, and what is left has been edited, so it is paired in order.
 */
export function keysFor(items: unknown[], earlier: unknown[], earlierKeys: string[]): string[] {
  const keys: (string | undefined)[] = items.map(() => undefined);
  const free = new Map(earlierKeys.map((key, at) => [key, earlier[at]]));
  function pair(at: number, key?: string) {
    if (key && !keys[at] && free.delete(key)) keys[at] = key;
  }
  for (const identify of [(item: unknown) => item, (item: unknown) => JSON.stringify(item), () => 'edited']) {
    // Equal entries, such as two empty lines, must not swap places while one of them is typed in.
    if (items.length === earlier.length)
      for (const [at, item] of items.entries())
        if (!keys[at] && identify(item) === identify(earlier[at])) pair(at, earlierKeys[at]);
    const waiting = Map.groupBy([...free.keys()].reverse(), (key) => identify(free.get(key)));
    for (const [at, item] of items.entries()) if (!keys[at]) pair(at, waiting.get(identify(item))?.pop());
  }
  return keys.map((key) => key ?? `entry${++lastKey}`);
}

/** React keys that follow a list's entries, whoever moves or edits them. They keep an entry's focus and open folds. */
export function useKeys(items: unknown[]): string[] {
  const [last, setLast] = useState(() => ({ items, keys: keysFor(items, [], []) }));
  if (items.length === last.items.length && items.every((item, at) => Object.is(item, last.items[at])))
    return last.keys;
  const keys = keysFor(items, last.items, last.keys);
  setLast({ items, keys });
  return keys;
}
