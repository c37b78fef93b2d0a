import { useState } from 'react';
import { usePreHydrationValues } from '../../islands/pre-hydration-values';

/** The state of the blog index, keyed by query parameter. An empty string means unset. */
export type Filter = Record<'q' | 'tag' | 'view', string>;

function writeToUrl(filter: Filter) {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(filter)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  try {
    history.replaceState(history.state, '', url);
  } catch {
    // Safari rate-limits history changes. The next change writes the whole filter again.
  }
}

/**
 * Keeps the filter in the URL. The server renders the same filter, so that after Back the page has its previous height
 * and the browser can restore the scroll position.
 */
export function useFilter(initialFilter: Filter) {
  const [filter, setFilter] = useState(initialFilter);

  function change(changes: Partial<Filter>) {
    const next = { ...filter, ...changes };
    setFilter(next);
    writeToUrl(next);
  }
  usePreHydrationValues(({ q }) => q !== undefined && change({ q }));
  return [filter, change] as const;
}
