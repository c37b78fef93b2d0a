import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { findLead } from '../leads/queries/read';
import { outcomeOf, type SendOutcome } from '../mail/outcome';
import type { Store } from '../store/store';
import type { BlockWatch } from './blocked-account';
import type { Destination } from './destination';
import { type DeliveryClaim, readProgress, renewLease, reopenDelivery, saveProgress, settle } from './queries/outbox';
import { endPause, readPauses, writePause } from './queries/pauses';
import { cutOffTwice, maxCutOffs, pauseAfter, settlementOf } from './retries';

/** How long a killed process's delivery waits before another takes it. A live process keeps renewing its lease. */
export const leaseMs = 20_000;

export interface Lane {
  store: Store;
  destination: Destination;
  log: Logger;
  stopping: AbortSignal;
  watch: BlockWatch;
}

/** Sends one claimed delivery and records what came of it. A probe is sent to see whether a pause can end. */
export async function attempt(lane: Lane, claimed: DeliveryClaim, isProbe: boolean): Promise<void> {
  const { store, destination, log, stopping } = lane;
  const claim = destination.knowsRepeats ? { ...claimed, cutOffs: 0 } : claimed;
  const about = { lead: claim.leadId, destination: destination.name, attempt: claim.attempts };
  const renewal = setInterval(() => {
    renewLease(store.db, claim, leaseMs).catch((err) => log.warn({ ...about, err }, 'lease not renewed'));
  }, leaseMs / 4);

  const outcome = await outcomeOf(destination, () => send(lane, claim, isProbe));
  // Otherwise a long pause would fail one more lead with each probe.
  const isStillLockedOut = isProbe && outcome.kind === 'failed' && outcome.pause === 'account';
  const settlement = settlementOf(claim, isStillLockedOut ? { ...outcome, kind: 'retry' } : outcome);
  // An outcome that is not recorded leads to a second send, so this retries until the store is back.
  for (;;) {
    try {
      await pauseOrResume(lane, destination.name, outcome, isProbe);
      await settle(store.db, claim, settlement);
      log[settlement.state === 'delivered' ? 'info' : 'warn'](about, `delivery ${settlement.state}`);
      break;
    } catch (err) {
      log.error({ ...about, err }, 'delivery outcome not recorded');
      if (stopping.aborted) break;
      await sleep(1000);
    }
  }
  clearInterval(renewal);
}

async function send(
  { store: { db }, destination, watch }: Lane,
  claim: DeliveryClaim,
  isProbe: boolean,
): Promise<SendOutcome> {
  if (claim.cutOffs >= maxCutOffs) return cutOffTwice;
  const lead = await findLead(db, claim.leadId);
  if (!lead) return { kind: 'failed', reason: 'The lead was erased.' };
  const outcome = await destination.send(lead, {
    read: () => readProgress(db, claim),
    write: (progress, record) => saveProgress(db, claim, progress, record),
  });
  return watch(outcome, {
    id: lead.id,
    person: lead.fields.email ?? '',
    isProbe,
    reopen: () => reopenDelivery(db, claim),
  });
}

export async function pauseOrResume(
  { store, log }: Pick<Lane, 'store' | 'log'>,
  name: string,
  outcome: SendOutcome,
  isProbe: boolean,
) {
  if (outcome.kind !== 'delivered' && outcome.pause) {
    const cause = outcome.pause;
    const earlier = await store.db.transaction().execute(async (trx) => {
      await store.lock(trx, [`pause ${name}`]);
      const [pause] = await readPauses(trx, name);
      await writePause(trx, { destination: name, ...pauseAfter(outcome, cause, pause) });
      return pause;
    });
    if (earlier?.cause === cause) return;
    log.warn({ destination: name, problem: 'paused', cause }, cause === 'rate' ? 'slowing down' : needsAttention);
  } else if (isProbe && outcome.kind !== 'retry' && outcome.kind !== 'cut-off') {
    await endPause(store.db, name);
    log.info({ destination: name }, 'destination resumed');
  }
}

const needsAttention = 'destination needs attention';
