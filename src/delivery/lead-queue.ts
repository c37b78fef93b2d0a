import { listInboxLeads } from '../leads/queries/read';
import type { Store } from '../store/store';
import { leaseMs, type Queue } from './attempt';
import { watchForBlock } from './blocked-account';
import type { Destination } from './destination';
import { reopen } from './queries/leases';
import {
  claimDue,
  type DeliveryClaim,
  hastenDeliveries,
  readProgress,
  saveProgress,
  undoClockJump,
} from './queries/outbox';
import { isVisitorMail } from './queries/visitor-mail';
import { claimWithinCap } from './queries/visitor-mail-cap';

/** The deliveries to one destination, or one kind of mail to visitors. */
export function leadQueue(store: Store, destination: Destination): Queue<DeliveryClaim> {
  const { db } = store;
  const { name, visitorMailsPerHour = 0 } = destination;
  const watch = watchForBlock();
  return {
    ...destination,
    claim: (request) =>
      isVisitorMail(name) ? claimWithinCap(store, name, request, visitorMailsPerHour) : claimDue(store, name, request),
    async send(claim, isProbe) {
      const [lead] = await listInboxLeads(db, { id: claim.leadId }, { limit: 1 });
      if (!lead) return { kind: 'failed', reason: 'The lead was erased.' };
      // A chat takes one notice a second, so it may be far behind a flood that the team has already marked.
      if (destination.notify && lead.outcome === 'spam')
        return { kind: 'delivered', reason: 'Not posted, since it had been marked as spam.' };
      const outcome = await destination.send(lead, {
        read: () => readProgress(db, claim),
        write: (progress, record) => saveProgress(db, claim, progress, record),
      });
      return watch(outcome, { id: lead.id, person: lead.fields.email ?? '', isProbe, reopen: () => reopen(db, claim) });
    },
    logFields: ({ leadId, attempts }) => ({ lead: leadId, destination: name, attempt: attempts }),
    logResult: (log, state) => log[state === 'delivered' ? 'info' : 'warn'](`delivery ${state}`),
    retryNow: () => hastenDeliveries(db, name),
    undoClockJump: () => undoClockJump(db, name, leaseMs),
  };
}
