import { setTimeout as sleep } from 'node:timers/promises';

/** Runs one short step of long work, then leaves the store to others for as long as the step took. */
export async function paced<T>(step: () => Promise<T>): Promise<T> {
  const began = performance.now();
  const result = await step();
  // At least long enough for a writer that is waiting to look again, and not for as long as an erasure held it up.
  await sleep(Math.min(Math.max(performance.now() - began, 10), 500));
  return result;
}
