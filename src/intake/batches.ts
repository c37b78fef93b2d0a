import { setImmediate as nextTurn } from 'node:timers/promises';
import { storeDeadlineMs } from '../store/deadline';
import { isOutage, StoreUnavailable } from '../store/outages';

interface QueuedItem<Item, Result> {
  item: Item;
  queuedAt: number;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Groups calls that arrive together into batches, and runs one batch at a time. A single item waits only for the
 * current turn of the event loop to end. `run` must be atomic and return one result per item, in order.
 */
export function inBatches<Item, Result>(maxSize: number, run: (items: Item[]) => Promise<Result[]>) {
  const queue: QueuedItem<Item, Result>[] = [];
  let draining = false;

  async function runBatch(batch: QueuedItem<Item, Result>[]) {
    try {
      const results = await run(batch.map(({ item }) => item));
      for (const [index, result] of results.entries()) batch[index]?.resolve(result);
    } catch (error) {
      // Retry each item alone, so that one bad item does not fail the rest. In a database outage the retries would all
      // fail slowly, so the whole batch is rejected at once.
      if (batch.length > 1 && !isOutage(error)) for (const entry of batch) await runBatch([entry]);
      else for (const { reject } of batch) reject(error);
    }
  }

  async function drain() {
    draining = true;
    while (queue.length) {
      // A batch costs far more than an item, so keep collecting while each turn of the event loop adds items.
      for (let gathered = 0; gathered < queue.length && gathered < maxSize; await nextTurn()) gathered = queue.length;
      await runBatch(queue.splice(0, maxSize));
    }
    draining = false;
  }

  return (item: Item) =>
    new Promise<Result>((resolve, reject) => {
      const queuedAt = performance.now();
      // Drop items whose callers have timed out. Otherwise the queue would fill memory while the store hangs.
      while (queue[0] && queuedAt - queue[0].queuedAt > storeDeadlineMs) queue.shift()?.reject(new StoreUnavailable());
      queue.push({ item, queuedAt, resolve, reject });
      if (!draining) void drain();
    });
}
