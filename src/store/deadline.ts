import { StoreUnavailable } from './outages';

/** The form's script times out after ten seconds, so the server must reply before that. */
export const storeDeadlineMs = 8000;

/**
 * Rejects if `work` takes too long, without cancelling it. A lead may still be stored, and a retry is then recognised
 * as a duplicate.
 */
export function withinDeadline<T>(work: Promise<T>, ms = storeDeadlineMs): Promise<T> {
  return new Promise((resolve, reject) => {
    // Wait one more turn of the event loop: if this process stalled, the store's reply may already have arrived.
    const timer = setTimeout(() => setImmediate(() => reject(new StoreUnavailable())), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
