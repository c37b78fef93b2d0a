import { expect, onTestFinished, test, vi } from 'vitest';
import { createTimeShare } from './time-share';

test('a flood is refused past the queue, and takes a quarter of the time', async () => {
  vi.useFakeTimers();
  let workedMs = 0;
  const now = vi.spyOn(performance, 'now').mockImplementation(() => Date.now() + workedMs);
  onTestFinished(() => {
    now.mockRestore();
    vi.useRealTimers();
  });
  const [inTurn, start] = [createTimeShare(), performance.now()];
  const results = Array.from({ length: 40 }, (_, at) =>
    inTurn(() => {
      workedMs += 100;
      if (at === 1) throw new Error('One fails');
      return at;
    }).catch(() => 'failed'),
  );
  await vi.runAllTimersAsync();
  expect((await Promise.all(results)).filter((result) => result === undefined)).toHaveLength(8);
  expect((await Promise.all(results)).slice(0, 3)).toEqual([0, 'failed', 2]);
  expect(workedMs / (performance.now() - start)).toBeCloseTo(0.26, 1);
});
