import { StoreUnavailable } from './outages';

/** Browsers give up after ten seconds; the visitor should hear from us first. */
export const storeDeadlineMs = 8000;

/** Rejects when the store has gone silent. The work may still finish, and a retry then finds its lead already there. */
export function withinDeadline<T>(work: Promise<T>, ms = storeDeadlineMs): Promise<T> {
  return new Promise((resolve, reject) => {
    // One more turn of the event loop: if this process was the one that stalled, the store's answer is waiting.
    const timer = setTimeout(() => setImmediate(() => reject(new StoreUnavailable())), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
