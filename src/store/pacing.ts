import { setTimeout as sleep } from 'node:timers/promises';

/** Runs one step of a long job, then pauses for as long as the step took, so that other writers get the store. */
export async function paced<T>(step: () => Promise<T>): Promise<T> {
  const startedAt = performance.now();
  const result = await step();
  // The minimum lets a waiting writer retry. The maximum covers a step that was slow because it waited for an erasure.
  await sleep(Math.min(Math.max(performance.now() - startedAt, 10), 500));
  return result;
}
