import type { Failure, SendOutcome } from '../mail/outcome';
import { dayMs, timestamp } from '../store/schema';
import type { Claim, Settlement } from './queries/leases';
import type { Pause } from './queries/pauses';

const firstWaitMs = 2000;
const longestWaitMs = 60 * 60_000;
const patienceMs = 3 * dayMs;
/** Giving up also takes this many attempts, so that a clock jump or a server that was off fails no delivery. */
const leastAttempts = 75;

const firstPauseMs = { rate: firstWaitMs, account: 10_000 };
const longestPauseMs = 15 * 60_000;

/** Each send that is cut off may have made a duplicate, so a person decides after the second. */
export const maxCutOffs = 2;
export const cutOffTwice: Failure = { kind: 'unconfirmed', reason: 'Two sends were cut off before a reply came.' };

/** What an attempt's outcome makes of its delivery. */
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
  if (!pause && claim.attempts >= leastAttempts && Date.now() - Date.parse(claim.queuedAt) >= patienceMs) {
    return { state: cutOffs ? 'unconfirmed' : 'failed', error: `Gave up after three days. ${error}`, cutOffs };
  }

  const longest = pause ? longestPauseMs : longestWaitMs;
  const backOff = Math.min(firstWaitMs * 2 ** (claim.attempts - 1), longest) * (0.5 + Math.random() / 2);
  return { state: 'pending', error, cutOffs, retryInMs: Math.max(backOff, askedWait(outcome)) };
}

/** Each wait is as long as the pause has lasted, so waits double, however many sends or instances meet the fault. */
export function pauseAfter(failure: Failure, cause: Pause['cause'], earlier?: Pause): Omit<Pause, 'destination'> {
  const since = earlier?.cause === cause ? earlier.since : timestamp();
  if (cause === 'gone') return { cause, since, until: null };
  const lasted = Math.min(Date.now() - Date.parse(since), longestPauseMs);
  const until = timestamp(askedWait(failure) || Math.max(lasted, firstPauseMs[cause]));
  return { cause, since, until: earlier?.until && earlier.until > until ? earlier.until : until };
}

const askedWait = ({ afterMs = 0 }: Failure) => Math.min(afterMs, patienceMs);
