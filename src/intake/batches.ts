import { setImmediate as nextTurn } from 'node:timers/promises';
import { storeDeadlineMs } from '../store/deadline';
import { isOutage, StoreUnavailable } from '../store/outages';

interface Waiting<Item, Result> {
  item: Item;
  since: number;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Runs items that arrive together as one batch, one batch at a time. A lone item waits for nothing but the
 * end of the current turn. `run` gives one result for each item, in order, and does all or nothing.
 */
export function inBatches<Item, Result>(maxSize: number, run: (items: Item[]) => Promise<Result[]>) {
  const queue: Waiting<Item, Result>[] = [];
  let draining = false;

  async function settle(batch: Waiting<Item, Result>[]) {
    try {
      const results = await run(batch.map(({ item }) => item));
      for (const [index, result] of results.entries()) batch[index]?.resolve(result);
    } catch (error) {
      // One bad item must not fail its neighbours. An outage would only fail them again, one slow try at a time.
      if (batch.length > 1 && !isOutage(error)) for (const waiting of batch) await settle([waiting]);
      else for (const { reject } of batch) reject(error);
    }
  }

  async function drain() {
    draining = true;
    while (queue.length) {
      // A batch costs far more than an item, so it waits for as long as each turn brings more.
      for (let gathered = 0; gathered < queue.length && gathered < maxSize; await nextTurn()) gathered = queue.length;
      await settle(queue.splice(0, maxSize));
    }
    draining = false;
  }

  return (item: Item) =>
    new Promise<Result>((resolve, reject) => {
      const since = performance.now();
      // Drops items whose senders have given up. They would fill the memory while the store is silent.
      while (queue[0] && since - queue[0].since > storeDeadlineMs) queue.shift()?.reject(new StoreUnavailable());
      queue.push({ item, since, resolve, reject });
      if (!draining) void drain();
    });
}
