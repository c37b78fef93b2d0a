import type { Context } from '../app/context';
import type { SendOutcome } from '../mail/outcome';
import type { Queue } from './attempt';
import { claimNotices, type NoticeClaim } from './queries/notices';

const idleMs = 1000;
/** A refusal that may be about our account or about the address is retried this often, which takes about an hour. */
const attemptsIfUnclear = 12;

/** Sends the notices of one channel, a message at a time. */
export function noticeQueue({ store }: Context, channel: string, send: Queue<NoticeClaim>['send']): Queue<NoticeClaim> {
  return {
    name: `notices by ${channel}`,
    gapMs: 0,
    async claim({ leaseMs }) {
      const claim = await claimNotices(store, channel, leaseMs);
      return claim ? [claim] : { waitMs: idleMs };
    },
    send,
    logFields: ({ key: { kind }, leadIds, attempts }) => ({
      notice: kind,
      channel,
      leads: leadIds.length,
      attempt: attempts,
    }),
    logResult: (log, state) => log[state === 'delivered' ? 'info' : 'warn'](`notice ${state}`),
  };
}

/**
 * A refusal of our account is not about this message, which must go once that is fixed. The lead's own deliveries
 * report such a fault, so here it only slows the queue. The other end's words are dropped, because they can name a
 * person and no erasure looks in this outbox.
 */
export function forThisOutbox(outcome: SendOutcome, attempts: number): SendOutcome {
  if (outcome.kind === 'delivered') return { kind: 'delivered' };
  const { kind, pause, mayBeAccount, afterMs } = outcome;
  if (pause) return { kind: 'retry', reason: kind, afterMs, pause: 'rate' };
  return { kind: mayBeAccount && attempts < attemptsIfUnclear ? 'retry' : kind, reason: kind, afterMs };
}
