import type { Versioned } from '../workspace';

/** Text that the server has not saved yet. It is kept in localStorage, in case the tab closes or the session ends. */
interface Unsent {
  text: string;
  /** The saved version on which the text is based. */
  saved: Versioned;
}

/**
 * Stores one user's unsaved text for one document. Storage errors are ignored, because the editor must work even if
 * localStorage is blocked or full.
 */
export function unsentWork(owner: string, file: string, tab = '') {
  const prefix = `unsent ${owner} ${file} `;
  const ignoringErrors = <Result>(use: () => Result) => {
    try {
      return use();
    } catch {}
  };
  const anyKey = () => ignoringErrors(() => Object.keys(localStorage).find((key) => key.startsWith(prefix)));
  return {
    exists: () => Boolean(anyKey()),
    /** Removes and returns the text that an earlier tab left. */
    take: () =>
      ignoringErrors((): Unsent | undefined => {
        const key = anyKey();
        if (!key) return;
        const unsent = JSON.parse(localStorage[key]);
        localStorage.removeItem(key);
        return unsent;
      }),
    save: (unsent: Unsent) => ignoringErrors(() => localStorage.setItem(prefix + tab, JSON.stringify(unsent))),
    clear: () => ignoringErrors(() => localStorage.removeItem(prefix + tab)),
  };
}
