import type { Versioned } from '../workspace';

/** Typing that the server has not taken yet, kept in this browser against a closed tab or an ended sign-in. */
interface Unsent {
  text: string;
  /** What it was typed over. */
  saved: Versioned;
}

/** One person's unsent work on one document. Storage may be blocked or full, and the editor must work regardless. */
export function unsentWork(owner: string, file: string, tab = '') {
  const prefix = `unsent ${owner} ${file} `;
  const attempt = <Result>(use: () => Result) => {
    try {
      return use();
    } catch {}
  };
  const anyKey = () => attempt(() => Object.keys(localStorage).find((key) => key.startsWith(prefix)));
  return {
    exists: () => Boolean(anyKey()),
    /** Takes over what an earlier tab left. */
    take: () =>
      attempt((): Unsent | undefined => {
        const key = anyKey();
        if (!key) return;
        const unsent = JSON.parse(localStorage[key]);
        localStorage.removeItem(key);
        return unsent;
      }),
    keep: (unsent: Unsent) => attempt(() => localStorage.setItem(prefix + tab, JSON.stringify(unsent))),
    drop: () => attempt(() => localStorage.removeItem(prefix + tab)),
  };
}
