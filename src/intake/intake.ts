import type { Shared } from '../content/content';
import type { Destination } from '../delivery/destination';
import { type Correctable, findCorrectable } from '../leads/queries/corrections';
import { findDuplicates, insertLeads } from '../leads/queries/insert';
import { withoutErased } from '../privacy/queries/erasures';
import { emailKey } from '../store/keys';
import type { DuplicateKey, NewLead } from '../store/records';
import type { Store } from '../store/store';
import { inBatches } from './batches';
import { dispatchLeads } from './dispatch';
import { createSpamFilter } from './spam';

export interface Receipt {
  id: string;
  /** The lead was already stored, under this id. */
  repeat: boolean;
}

/** Resolves once the lead, its file and its pending deliveries are on disk. */
export type Intake = (lead: NewLead) => Promise<Receipt>;

const repeatWindowMs = 10 * 60_000;
const leadsPerCommit = 200;
/** A lead this old has waited, in a spool or for a lock, and its sender may have been erased meanwhile. */
const waitedMs = 1000;

/** Leads that arrive together share one transaction, and so one sync of the disk. */
export function createIntake(
  store: Store,
  destinations: Destination[],
  shared: () => Shared,
  leadsPerMinute = 0,
): Intake {
  const screen = createSpamFilter(leadsPerMinute);
  const commit = (leads: NewLead[]) =>
    store.db.transaction().execute(async (trx) => {
      const firstArrival = Math.min(...leads.map((lead) => Date.parse(lead.receivedAt)));
      const wanted = Date.now() - firstArrival > waitedMs ? await withoutErased(store, trx, leads, senderOf) : leads;
      await store.lock(trx, leads.flatMap(locksOf));
      // The window for repeats runs back from their arrival, because a lead may have waited in the spool.
      const since = new Date(firstArrival - repeatWindowMs).toISOString();
      const seen = await findDuplicates(trx, leads, since);

      const fresh: NewLead[] = [];
      const receipts = leads.map((lead): Receipt => {
        const earlier = seen.find(isOriginalOf(lead)) ?? fresh.find(isOriginalOf(lead));
        if (!earlier && wanted.includes(lead)) fresh.push(lead);
        return { id: (earlier ?? lead).id, repeat: Boolean(earlier) };
      });

      const screened = await screen(trx, markCorrections(fresh, await findCorrectable(trx, fresh, since)));
      await insertLeads(trx, screened);
      const released = screened.filter((lead) => !lead.held);
      await dispatchLeads(store, trx, released, destinations, shared());
      return receipts;
    });

  // Files go one to a commit, in a queue of their own, so that a small lead never waits behind many of them.
  const [plain, withFile] = [inBatches(leadsPerCommit, commit), inBatches(1, commit)];
  return (lead) => (lead.resumeContent ? withFile : plain)(lead);
}

/** Two instances must each see the other's lead if it has the same content, or registers the same address. */
const locksOf = ({ contentHash, kind, fields }: NewLead) =>
  kind === 'registration' ? [contentHash, `registration ${emailKey(fields.email ?? '')}`] : [contentHash];

const isSoonAfter = (lead: NewLead, { receivedAt }: { receivedAt: string }) =>
  Math.abs(Date.parse(lead.receivedAt) - Date.parse(receivedAt)) < repeatWindowMs;

const hasSameId = (lead: NewLead, { submissionId }: Pick<NewLead, 'submissionId'>) =>
  submissionId !== null && submissionId === lead.submissionId;

const senderOf = ({ fields, receivedAt, submissionId }: NewLead) => ({
  email: fields.email ?? '',
  at: receivedAt,
  ids: [submissionId],
});

export const isOriginalOf = (lead: NewLead) => (earlier: DuplicateKey) =>
  earlier.contentHash === lead.contentHash &&
  (hasSameId(lead, earlier) ||
    ((!lead.submissionId || !earlier.submissionId || lead.plain) && isSoonAfter(lead, earlier)));

/** An edited retry is a lead of its own, since the first may have been delivered. It names the one that it corrects. */
function markCorrections(leads: NewLead[], earlier: Correctable[]): NewLead[] {
  return leads.map((lead) => {
    const sender = emailKey(lead.fields.email ?? '');
    const corrects = earlier.findLast(
      (other) =>
        other.form === lead.form &&
        // Applying for a second job corrects nothing.
        other.fields.position === lead.fields.position &&
        other.receivedAt <= lead.receivedAt &&
        (hasSameId(lead, other) || (lead.plain && other.emailKey === sender && isSoonAfter(lead, other))),
    )?.id;
    earlier.push({ ...lead, emailKey: sender });
    return corrects ? { ...lead, source: { ...lead.source, corrects } } : lead;
  });
}
