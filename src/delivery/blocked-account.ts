import type { SendOutcome } from '../mail/outcome';

/** Consecutive refusals for this many different people are assumed to mean that our account is blocked. */
const peopleInARow = 3;

interface Send {
  /** Identifies the message across attempts. */
  id: string;
  person: string;
  /** The message was sent during a pause, to test whether the pause can end. */
  isProbe: boolean;
  /** Makes the message pending again after it has failed. */
  reopen(): Promise<unknown>;
}

/**
 * A mail provider that has blocked our account may refuse each message as if that message were the problem. The
 * returned function watches one queue's outcomes. After a run of such refusals, it reopens the refused messages and
 * pauses the queue.
 */
export function watchForBlock() {
  let refusals: Send[] = [];
  const reopened = new Set<string>();

  return async (outcome: SendOutcome, send: Send): Promise<SendOutcome> => {
    const wasReopened = reopened.delete(send.id);
    if (outcome.kind === 'delivered') refusals = [];
    if (outcome.kind !== 'failed' || !outcome.mayBeAccount) return outcome;
    // The pause has ended, so the account works and this message itself is the problem.
    if (wasReopened && !send.isProbe) return outcome;

    refusals.push(send);
    if (!send.isProbe && new Set(refusals.map(({ person }) => person)).size < peopleInARow) return outcome;
    for (const { id, reopen } of refusals.splice(0)) {
      reopened.add(id);
      await reopen();
    }
    return { kind: 'retry', reason: outcome.reason, pause: 'account' };
  };
}
