import { useState } from 'react';
import { useEntered } from '../../islands/entered';

/** The state of the index, named as in its address. Empty means unset. */
export type Filter = Record<'q' | 'tag' | 'view', string>;

function writeAddress(filter: Filter) {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(filter)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  try {
    history.replaceState(history.state, '', url);
  } catch {
    // Safari refuses a long burst of changes. The next one catches up.
  }
}

/** The server renders what the address asks for, so after Back the page is its old height when scroll returns. */
export function useFilter(asked: Filter) {
  const [filter, setFilter] = useState(asked);

  function change(changes: Partial<Filter>) {
    const next = { ...filter, ...changes };
    setFilter(next);
    writeAddress(next);
  }
  useEntered(({ q }) => q !== undefined && change({ q }));
  return [filter, change] as const;
}
