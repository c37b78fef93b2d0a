import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Store } from '../store/store';
import { attempt, type Lane, leaseMs } from './attempt';
import { watchForBlock } from './blocked-account';
import type { Destination } from './destination';
import { claimDue, hastenDeliveries, undoClockJump } from './queries/outbox';
import { cutPauseShort, isWaiting, readPauses } from './queries/pauses';
import { isVisitorMail } from './queries/visitor-mail';
import { claimWithinCap } from './queries/visitor-mail-cap';

export interface Worker {
  /** Looks for due deliveries now, ahead of the next poll. */
  wake(): void;
  /** Takes no more work, and waits for the sends under way. */
  stop(): Promise<void>;
}

/** Polling finds retries, and work queued by another instance or the command line. */
const pollMs = 1000;
const clockCheckMs = 5000;
const sendsAtOnce = 4;

/** Drains the outbox in one lane for each destination, so that an outage of one delays no other. */
export function startWorker(store: Store, destinations: Destination[], log: Logger): Worker {
  const stopping = new AbortController();
  const lanes = destinations.map((destination) =>
    runLane({ store, destination, log, stopping: stopping.signal, watch: watchForBlock() }),
  );
  const wake = () => {
    for (const lane of lanes) lane.wake();
  };
  const poll = setInterval(wake, pollMs);

  return {
    wake,
    async stop() {
      clearInterval(poll);
      stopping.abort();
      wake();
      await Promise.all(lanes.map((lane) => lane.finished));
    },
  };
}

function runLane(lane: Lane) {
  const { store, destination, log, stopping } = lane;
  const { name, gapMs, visitorMailsPerHour } = destination;
  const width = gapMs === undefined ? sendsAtOnce : 1;
  const sending = new Map<string, Promise<void>>();
  let wake = () => {};
  let storeWasDown = false;
  let clockCheckedAt: number | undefined;

  async function endStaleWaits() {
    // A restart may have brought mended settings, so a pause is cut short.
    if (clockCheckedAt === undefined && (await cutPauseShort(store.db, name))) await hastenDeliveries(store.db, name);
    if (clockCheckedAt !== undefined && performance.now() - clockCheckedAt < clockCheckMs) return;
    await undoClockJump(store.db, name, leaseMs);
    clockCheckedAt = performance.now();
  }

  async function fill() {
    await endStaleWaits();
    const [pause] = await readPauses(store.db, name);
    const room = (pause ? 1 : width) - sending.size;
    if (room <= 0 || (pause && isWaiting(pause))) return;

    const wanted = { limit: room, leaseMs, underWay: [...sending.keys()], isProbe: pause !== undefined };
    const claims = isVisitorMail(name)
      ? await claimWithinCap(store, name, wanted, visitorMailsPerHour ?? 0)
      : await claimDue(store, name, wanted);
    for (const claim of claims) {
      const sent = attempt(lane, claim, wanted.isProbe).then(async () => {
        if (gapMs && !stopping.aborted) await sleep(gapMs);
        sending.delete(claim.leadId);
        wake();
      });
      sending.set(claim.leadId, sent);
    }
  }

  async function run() {
    while (!stopping.aborted) {
      // Made before claiming, so that a wake-up during the claim is not missed.
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      try {
        if (sending.size < width) await fill();
        storeWasDown = false;
      } catch (err) {
        if (!storeWasDown) log.error({ err, destination: name }, 'outbox unavailable');
        storeWasDown = true;
      }
      await woken;
      // Gathers wake-ups into one claim, and lets requests in between the sends of a backlog.
      await nextTurn();
    }
    await Promise.all(sending.values());
  }

  return { finished: run(), wake: () => wake() };
}
