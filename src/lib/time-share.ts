/** The part of the thread's time that one kind of work may take, and how much of that it may save up for a burst. */
const share = 0.25;
const maxSavedMs = 100;
const maxWaiting = 32;
/** A client that is refused at once asks again at once, and then refusing takes all of the thread's time. */
const refusalMs = 250;

/**
 * Queues synchronous work so that a flood of it cannot hold up the thread's other requests. If the queue is full, it
 * does nothing and gives undefined.
 */
export function createTimeShare() {
  const waiting: (() => void)[] = [];
  let [savedMs, countedAt] = [maxSavedMs, performance.now()];

  function runFirst() {
    const start = performance.now();
    savedMs = Math.min(maxSavedMs, savedMs + (start - countedAt) * share);
    countedAt = start;
    waiting.shift()?.();
    savedMs -= performance.now() - start;
    if (waiting.length) schedule();
  }

  function schedule() {
    const owedMs = -savedMs / share - (performance.now() - countedAt);
    if (owedMs > 0) setTimeout(runFirst, owedMs);
    else setImmediate(runFirst);
  }

  return <Result>(work: () => Result): Promise<Result | undefined> => {
    if (waiting.length >= maxWaiting) return new Promise((resolve) => setTimeout(resolve, refusalMs, undefined));
    return new Promise((resolve) => {
      if (waiting.push(() => resolve((async () => work())())) === 1) schedule();
    });
  };
}
