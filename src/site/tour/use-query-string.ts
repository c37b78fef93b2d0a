import { useSyncExternalStore } from 'react';

const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  addEventListener('popstate', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('popstate', listener);
  };
}

/** Subscribes to the URL's query string. `rendered` is the query string that the server rendered the page with. */
export const useQueryString = (rendered: string) =>
  useSyncExternalStore(
    subscribe,
    () => location.search,
    () => rendered,
  );

export function setQueryString(query: Record<string, string>, { replace = false }) {
  const search = `?${new URLSearchParams(query)}`;
  if (search === location.search) return;
  history[replace ? 'replaceState' : 'pushState'](replace ? history.state : null, '', search);
  for (const listener of listeners) listener();
}
