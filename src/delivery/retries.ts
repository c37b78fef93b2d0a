import type { Failure, SendOutcome } from '../mail/outcome';
import { dayMs, timestamp } from '../store/schema';
import type { Claim, Settlement } from './queries/leases';
import type { Pause } from './queries/pauses';

const firstWaitMs = 2000;
const maxWaitMs = 60 * 60_000;
const giveUpAfterMs = 3 * dayMs;
/** Giving up also requires this many attempts, so that a clock jump or a stopped server cannot fail a delivery. */
const minAttempts = 75;

const firstPauseMs = { rate: firstWaitMs, account: 10_000 };
const maxPauseMs = 15 * 60_000;

/** Each send that is cut off may have made a duplicate, so a person decides after the second. */
export const maxCutOffs = 2;
export const cutOffTwice: Failure = { kind: 'unconfirmed', reason: 'Two sends were cut off before a reply came.' };

/** Decides a delivery's next state, and when to retry it, from the outcome of an attempt. */
export function settlementOf(
  claim: Pick<Claim, 'attempts' | 'cutOffs' | 'queuedAt'>,
  outcome: SendOutcome,
): Settlement {
  const cutOffs = claim.cutOffs + (outcome.kind === 'cut-off' ? 1 : 0);
  const error = outcome.reason ?? null;
  if (outcome.kind === 'delivered') return { state: 'delivered', error, cutOffs, carriedFile: outcome.carriedFile };

  const { kind, pause, needless } = outcome;
  if (kind === 'failed' || kind === 'unconfirmed') return { state: kind, error, cutOffs, dismissed: needless };
  if (cutOffs >= maxCutOffs) return { state: 'unconfirmed', error, cutOffs };
  if (!pause && claim.attempts >= minAttempts && Date.now() - Date.parse(claim.queuedAt) >= giveUpAfterMs) {
    return { state: cutOffs ? 'unconfirmed' : 'failed', error: `Gave up after three days. ${error}`, cutOffs };
  }

  const maxMs = pause ? maxPauseMs : maxWaitMs;
  const backOff = Math.min(firstWaitMs * 2 ** (claim.attempts - 1), maxMs) * (0.5 + Math.random() / 2);
  return { state: 'pending', error, cutOffs, retryInMs: Math.max(backOff, requestedWaitMs(outcome)) };
}

/**
 * Each wait equals the time that the pause has lasted so far. Waits therefore double, however many sends or instances
 * hit the same error.
 */
export function pauseAfter(failure: Failure, cause: Pause['cause'], previous?: Pause): Omit<Pause, 'destination'> {
  const since = previous?.cause === cause ? previous.since : timestamp();
  if (cause === 'gone') return { cause, since, until: null };
  const elapsedMs = Math.min(Date.now() - Date.parse(since), maxPauseMs);
  const until = timestamp(requestedWaitMs(failure) || Math.max(elapsedMs, firstPauseMs[cause]));
  return { cause, since, until: previous?.until && previous.until > until ? previous.until : until };
}

const requestedWaitMs = ({ afterMs = 0 }: Failure) => Math.min(afterMs, giveUpAfterMs);
