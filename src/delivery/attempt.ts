import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { outcomeOf, type SendOutcome } from '../mail/outcome';
import type { Store } from '../store/store';
import type { Destination } from './destination';
import { type Claim, renewLease, type Settlement, settle } from './queries/leases';
import type { ClaimRequest } from './queries/outbox';
import { endPause, readPauses, writePause } from './queries/pauses';
import { cutOffTwice, maxCutOffs, pauseAfter, settlementOf } from './retries';

/** If a process is killed, another can claim its rows after this long. A live process keeps renewing its leases. */
export const leaseMs = 20_000;

/** Tells the worker what to send and how. The worker handles polling, leases, retries, pauses and shutdown. */
export interface Queue<Item extends Claim = Claim>
  extends Pick<Destination, 'name' | 'gapMs' | 'secrets' | 'deduplicates'> {
  /** Leases the next rows to send. With `waitMs`, the worker sleeps that long and ignores wake-ups meanwhile. */
  claim(request: ClaimRequest<Item>): Promise<Item[] | { waitMs: number }>;
  send(claim: Item, isProbe: boolean): Promise<SendOutcome>;
  logFields(claim: Item): object;
  logResult(log: Logger, state: Settlement['state']): void;
  /** Makes waiting retries due now. Called when a restart has cut a pause short. */
  retryNow?(): Promise<void>;
  undoClockJump?(): Promise<void>;
  /** Called while the queue is paused, and after its last send at shutdown. */
  disconnect?(): void;
}

export interface QueueContext {
  store: Store;
  queue: Queue;
  log: Logger;
  stopping: AbortSignal;
}

/** Sends one claimed row and records the outcome. A probe is a send during a pause, to test whether it can end. */
export async function attempt(context: QueueContext, claimed: Claim, isProbe: boolean): Promise<void> {
  const { store, queue, stopping } = context;
  const claim = queue.deduplicates ? { ...claimed, cutOffs: 0 } : claimed;
  const log = context.log.child(queue.logFields(claim));
  const renewal = setInterval(() => {
    renewLease(store.db, claim, leaseMs).catch((err) => log.warn({ err }, 'lease not renewed'));
  }, leaseMs / 4);

  const outcome = claim.cutOffs >= maxCutOffs ? cutOffTwice : await outcomeOf(queue, () => queue.send(claim, isProbe));
  // A probe that is refused because of our account is retried, or a long pause would fail one lead with each probe.
  const isStillLockedOut = isProbe && outcome.kind === 'failed' && outcome.pause === 'account';
  const settlement = settlementOf(claim, isStillLockedOut ? { ...outcome, kind: 'retry' } : outcome);
  // An unrecorded outcome would lead to a second send, so recording is retried until the database is back.
  for (;;) {
    try {
      await pauseOrResume(context, outcome, isProbe);
      await settle(store.db, claim, settlement);
      queue.logResult(log, settlement.state);
      break;
    } catch (err) {
      log.error({ err }, 'delivery outcome not recorded');
      if (stopping.aborted) break;
      await sleep(1000);
    }
  }
  clearInterval(renewal);
}

async function pauseOrResume({ store, log, queue: { name } }: QueueContext, outcome: SendOutcome, isProbe: boolean) {
  if (outcome.kind !== 'delivered' && outcome.pause) {
    const cause = outcome.pause;
    const previousPause = await store.db.transaction().execute(async (trx) => {
      await store.lock(trx, [`pause ${name}`]);
      const [pause] = await readPauses(trx, name);
      await writePause(trx, { destination: name, ...pauseAfter(outcome, cause, pause) });
      return pause;
    });
    if (previousPause?.cause === cause) return;
    log.warn({ destination: name, problem: 'paused', cause }, cause === 'rate' ? 'slowing down' : needsAttention);
  } else if (isProbe && outcome.kind !== 'retry' && outcome.kind !== 'cut-off') {
    await endPause(store.db, name);
    log.info({ destination: name }, 'destination resumed');
  }
}

const needsAttention = 'destination needs attention';
