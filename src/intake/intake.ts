import type { Shared } from '../content/content';
import type { Destination } from '../delivery/destination';
import { type EarlierLead, findEarlier } from '../leads/queries/corrections';
import { insertLeads } from '../leads/queries/insert';
import { withoutErased } from '../privacy/queries/erasures';
import { routeLeads, tellOwners } from '../routing/assign';
import { ownersOf } from '../routing/queries/owners';
import { emailKey } from '../store/keys';
import type { DuplicateKey, NewLead } from '../store/records';
import type { Store } from '../store/store';
import { inBatches } from './batches';
import { dispatchLeads } from './dispatch';
import { createSpamFilter } from './spam';

export interface Receipt {
  id: string;
  /** True if the submission was a duplicate. `id` is then the id of the original lead. */
  repeat: boolean;
  /** The booking page of the lead's owner, if it has an owner who has one. */
  ownerBookingUrl?: string;
}

/** Resolves once the lead, its file and its pending deliveries are committed. */
export type Intake = (lead: NewLead) => Promise<Receipt>;

const duplicateWindowMs = 10 * 60_000;
const leadsPerCommit = 200;
/** A lead older than this has waited in the spool or for a lock, so its sender may have been erased in the meantime. */
const erasureCheckAfterMs = 1000;

/** Stores leads. Those that arrive together share one transaction, and so one disk sync. */
export function createIntake(
  store: Store,
  currentDestinations: () => Destination[] | Promise<Destination[]>,
  shared: () => Shared,
  leadsPerMinute = 0,
): Intake {
  const filterSpam = createSpamFilter(leadsPerMinute);
  const savedForms = new Set<string | undefined>();
  const save = (leads: NewLead[], destinations: Destination[]) =>
    store.db.transaction().execute(async (trx) => {
      const firstArrival = Math.min(...leads.map((lead) => Date.parse(lead.receivedAt)));
      const notErased =
        Date.now() - firstArrival > erasureCheckAfterMs ? await withoutErased(store, trx, leads, senderOf) : leads;
      await store.lock(trx, leads.flatMap(locksOf));
      // The duplicate window is measured from arrival, not from now, because a lead may have waited in the spool.
      const since = new Date(firstArrival - duplicateWindowMs).toISOString();
      const stored = await findEarlier(trx, leads, since);

      const fresh: NewLead[] = [];
      const receipts = leads.map((lead): Receipt => {
        const earlier = stored.find(isOriginalOf(lead)) ?? fresh.find(isOriginalOf(lead));
        if (!earlier && notErased.includes(lead)) fresh.push(lead);
        return { id: (earlier ?? lead).id, repeat: Boolean(earlier) };
      });

      const classified = await filterSpam(trx, markCorrections(fresh, stored));
      const accepted = classified.filter((lead) => !lead.held);
      const assigned = await routeLeads(
        store,
        trx,
        accepted.filter(({ source }) => !source.test),
      );
      const assignments = new Map(assigned.map((each) => [each.leadId, each]));
      await insertLeads(trx, classified, { assignments, savedForms });
      await tellOwners(trx, assigned);
      await dispatchLeads(store, trx, accepted, destinations, shared());

      const ownersOfOriginals = await ownersOf(
        trx,
        receipts.filter(({ repeat }) => repeat).map(({ id }) => id),
      );
      for (const receipt of receipts)
        receipt.ownerBookingUrl =
          (assignments.get(receipt.id)?.owner ?? ownersOfOriginals.get(receipt.id))?.bookingUrl ?? undefined;
      return { receipts, fresh };
    });

  async function commit(leads: NewLead[]): Promise<Receipt[]> {
    const { receipts, fresh } = await save(leads, await currentDestinations());
    for (const { shown } of fresh) savedForms.add(shown?.revision);
    return receipts;
  }

  // Leads with files are committed one by one from a separate queue, so that they do not delay other leads.
  const [withoutFile, withFile] = [inBatches(leadsPerCommit, commit), inBatches(1, commit)];
  return (lead) => (lead.resumeContent ? withFile : withoutFile)(lead);
}

/** Lock keys that serialise leads with the same content, or registrations from one address, across instances. */
const locksOf = ({ contentHash, kind, fields }: NewLead) =>
  kind === 'registration' ? [contentHash, `registration ${emailKey(fields.email ?? '')}`] : [contentHash];

const isSoonAfter = (lead: NewLead, { receivedAt }: { receivedAt: string }) =>
  Math.abs(Date.parse(lead.receivedAt) - Date.parse(receivedAt)) < duplicateWindowMs;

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

/**
 * Sets `source.corrects` on each lead that is an edited retry of an earlier one. The retry is stored as a separate
 * lead, because the original may already have been delivered.
 */
function markCorrections(leads: NewLead[], earlier: EarlierLead[]): NewLead[] {
  return leads.map((lead) => {
    const sender = emailKey(lead.fields.email ?? '');
    const corrects = earlier.findLast(
      (other) =>
        other.form === lead.form &&
        // An application for a different job is not a correction.
        other.fields.position === lead.fields.position &&
        other.receivedAt <= lead.receivedAt &&
        (hasSameId(lead, other) || (lead.plain && other.emailKey === sender && isSoonAfter(lead, other))),
    )?.id;
    earlier.push({ ...lead, emailKey: sender });
    return corrects ? { ...lead, source: { ...lead.source, corrects } } : lead;
  });
}
