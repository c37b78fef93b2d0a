import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Store } from '../store/store';
import { attempt, leaseMs, type Queue, type QueueContext } from './attempt';
import type { Claim } from './queries/leases';
import { cutPauseShort, isWaiting, readPauses } from './queries/pauses';

export interface Worker {
  /** Looks for due deliveries now, without waiting for the next poll. */
  wake(): void;
  /** Takes no more work, and waits for the sends under way. */
  stop(): Promise<void>;
}

/** Polling finds retries, and work queued by another instance or the command line. */
const pollMs = 1000;
const clockCheckMs = 5000;
const sendsAtOnce = 4;

/** Runs a separate loop for each queue, so that an outage of one destination delays no other. */
export function startWorker(store: Store, queues: Queue[], log: Logger): Worker {
  const stopping = new AbortController();
  const loops = queues.map((queue) => runQueue({ store, queue, log, stopping: stopping.signal }));
  const wake = () => {
    for (const loop of loops) loop.wake();
  };
  const poll = setInterval(wake, pollMs);

  return {
    wake,
    async stop() {
      clearInterval(poll);
      stopping.abort();
      wake();
      await Promise.all(loops.map((loop) => loop.finished));
    },
  };
}

function runQueue(context: QueueContext) {
  const { store, queue, log, stopping } = context;
  const { name, gapMs } = queue;
  const concurrency = gapMs === undefined ? sendsAtOnce : 1;
  const sending = new Map<Claim, Promise<void>>();
  let wake = () => {};
  let storeWasDown = false;
  let clockCheckedAt: number | undefined;

  async function endStaleWaits() {
    // A restart may have fixed the settings, so a paused queue is tried again at once.
    if (clockCheckedAt === undefined && (await cutPauseShort(store.db, name))) await queue.retryNow?.();
    if (clockCheckedAt !== undefined && performance.now() - clockCheckedAt < clockCheckMs) return;
    await queue.undoClockJump?.();
    clockCheckedAt = performance.now();
  }

  async function startSends() {
    await endStaleWaits();
    const [pause] = await readPauses(store.db, name);
    const limit = (pause ? 1 : concurrency) - sending.size;
    if (limit <= 0) return;
    if (pause && isWaiting(pause)) return queue.disconnect?.();

    const isProbe = pause !== undefined;
    const claims = await queue.claim({ limit, leaseMs, underWay: [...sending.keys()], isProbe });
    if ('waitMs' in claims) return sleep(Math.ceil(claims.waitMs), undefined, { signal: stopping }).then(wake, wake);
    for (const claim of claims) {
      const sent = attempt(context, claim, isProbe).then(async () => {
        if (gapMs && !stopping.aborted) await sleep(gapMs);
        sending.delete(claim);
        wake();
      });
      sending.set(claim, sent);
    }
  }

  async function run() {
    while (!stopping.aborted) {
      // The promise is created before claiming, so that a wake-up during the claim is not missed.
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      try {
        if (sending.size < concurrency) await startSends();
        storeWasDown = false;
      } catch (err) {
        if (!storeWasDown) log.error({ err, destination: name }, 'outbox unavailable');
        storeWasDown = true;
      }
      await woken;
      // Yielding merges several wake-ups into one claim, and lets HTTP requests run during a backlog.
      await nextTurn();
    }
    await Promise.all(sending.values());
    queue.disconnect?.();
  }

  return { finished: run(), wake: () => wake() };
}
