import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { StoreUnavailable } from '../store/outages';
import { inBatches } from './batches';

test('items that keep arriving share a batch, up to its size', async () => {
  const batches = [];
  const add = inBatches(3, async (items) => {
    batches.push(items);
    return items.map((item) => item * 10);
  });
  const results = [];
  for (const item of [1, 2, 3, 4]) {
    const turn = nextTurn();
    results.push(add(item));
    await turn;
  }
  expect(await Promise.all(results)).toEqual([10, 20, 30, 40]);
  expect(batches).toEqual([[1, 2, 3], [4]]);
});

test('a bad item fails alone', async () => {
  const add = inBatches(2, async (items) => (items.includes('bad') ? Promise.reject(new Error('bad row')) : items));
  const settled = await Promise.allSettled(['bad', 'beside it', 'later'].map(add));
  expect(settled.map(({ status }) => status)).toEqual(['rejected', 'fulfilled', 'fulfilled']);
});

test('an outage fails its batch in one try', async () => {
  const run = vi.fn(() => Promise.reject(new StoreUnavailable()));
  const settled = await Promise.allSettled([1, 2, 3].map(inBatches(3, run)));
  expect(settled.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected']);
  expect(run).toHaveBeenCalledOnce();
});
