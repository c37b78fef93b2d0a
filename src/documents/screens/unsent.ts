import type { Data } from '../../content/data';

/** Work that the server has not saved yet. It is kept in localStorage, in case the tab closes or the session ends. */
interface Unsent {
  data: Data;
  /** The saved version on which it is based. */
  version: string;
  typedIn: string;
}

/**
 * Stores one user's unsaved work for one document. Storage errors are ignored, because the editor must work even if
 * localStorage is blocked or full.
 */
export function unsentWork(owner: string, id: string, tab = '') {
  const prefix = `unsaved ${owner} ${id} `;
  const ignoringErrors = <Result>(use: () => Result) => {
    try {
      return use();
    } catch {}
  };
  const anyKey = () =>
    ignoringErrors(() => Object.keys(localStorage).find((key) => key.startsWith(prefix) && key !== prefix + tab));
  return {
    /** Whether another tab has left any. */
    exists: () => Boolean(anyKey()),
    /** Removes and returns the work that an earlier tab left. */
    take: () =>
      ignoringErrors((): Unsent | undefined => {
        const key = anyKey();
        if (!key) return;
        const unsent = JSON.parse(localStorage[key]);
        localStorage.removeItem(key);
        return unsent;
      }),
    /** Returns whether the browser kept it. */
    save: (unsent: Unsent) =>
      Boolean(ignoringErrors(() => [localStorage.setItem(prefix + tab, JSON.stringify(unsent))])),
    clear: () => ignoringErrors(() => localStorage.removeItem(prefix + tab)),
  };
}
