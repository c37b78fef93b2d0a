import type { SendOutcome } from '../mail/outcome';

/** Refusals in a row for this many people are taken to be about our account. */
const peopleInARow = 3;

interface Send {
  /** The same on each attempt. */
  id: string;
  person: string;
  /** It was sent during a pause, to see whether that can end. */
  isProbe: boolean;
  /** Makes it pending again after it has failed. */
  reopen(): Promise<unknown>;
}

/**
 * A mail provider that has blocked our account may refuse each message as if only that one were at fault. This watches
 * the outcomes of one outbox, and turns a run of such refusals into a pause in which none of them stays failed.
 */
export function watchForBlock() {
  let run: Send[] = [];
  const waiting = new Set<string>();

  return async (outcome: SendOutcome, send: Send): Promise<SendOutcome> => {
    const hasWaited = waiting.delete(send.id);
    if (outcome.kind === 'delivered') run = [];
    if (outcome.kind !== 'failed' || !outcome.mayBeAccount) return outcome;
    // The pause has ended, so the account works and the fault is this message's own.
    if (hasWaited && !send.isProbe) return outcome;

    run.push(send);
    if (!send.isProbe && new Set(run.map(({ person }) => person)).size < peopleInARow) return outcome;
    for (const { id, reopen } of run.splice(0)) {
      waiting.add(id);
      await reopen();
    }
    return { kind: 'retry', reason: outcome.reason, pause: 'account' };
  };
}
