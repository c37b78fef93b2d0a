import { setTimeout as sleep } from 'node:timers/promises';
import { deleteSpam } from '../leads/queries/spam';
import type { Store } from '../store/store';

const leadsPerCommit = 200;

/** Removes spam for good, with whatever was queued for it, and gives how many leads went. */
export async function discardByIds({ db }: Store, ids: string[]): Promise<number> {
  let discarded = 0;
  for (let start = 0; start < ids.length; start += leadsPerCommit) {
    // Leaves SQLite's write lock free for long enough that the server's new leads get it.
    if (start) await sleep(10);
    discarded += await deleteSpam(db, ids.slice(start, start + leadsPerCommit));
  }
  return discarded;
}
