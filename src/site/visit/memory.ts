const held = new Map<string, string>();
type Store = 'sessionStorage' | 'localStorage';

/** Holds what the visitor has typed into forms. */
export const typedKey = 'typed';

// A locked-down browser throws on any use of storage. Values then last as long as the page does.

export function recall(key: string, store: Store = 'sessionStorage'): string | undefined {
  try {
    return window[store].getItem(key) ?? held.get(store + key);
  } catch {
    return held.get(store + key);
  }
}

/** An empty value forgets. Says whether the next page will know it too. */
export function remember(key: string, value: string, store: Store = 'sessionStorage'): boolean {
  try {
    if (value) window[store].setItem(key, value);
    else window[store].removeItem(key);
    held.delete(store + key);
    return true;
  } catch {
    held.set(store + key, value);
    return false;
  }
}
