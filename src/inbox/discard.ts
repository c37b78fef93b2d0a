import { setTimeout as sleep } from 'node:timers/promises';
import { deleteSpam } from '../leads/queries/spam';
import type { Store } from '../store/store';

const leadsPerCommit = 200;

/** Permanently deletes spam leads and everything queued for them. Returns the number of leads deleted. */
export async function discardByIds({ db }: Store, ids: string[]): Promise<number> {
  let discarded = 0;
  for (let start = 0; start < ids.length; start += leadsPerCommit) {
    // The pause frees SQLite's write lock long enough for the server to store new leads.
    if (start) await sleep(10);
    discarded += await deleteSpam(db, ids.slice(start, start + leadsPerCommit));
  }
  return discarded;
}
