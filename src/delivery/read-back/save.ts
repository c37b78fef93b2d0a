import { slicesOf } from '../../lib/slices';
import type { CrmRecordRow } from '../../store/crm-schema';
import { paced } from '../../store/pacing';
import type { Db } from '../../store/schema';
import type { Store } from '../../store/store';
import { claimedDeals, crmRecordsOf, forgetCrmRecords, isDefaultStatus, updateCrmRecord } from '../queries/crm-records';
import { applyChange, type Change, standingOf } from './apply';
import type { LeadState, Reading } from './reading';
import { nextReadAt } from './schedule';

const leadsPerCommit = 20;

/** The state of a lead whose deal counts for another lead of the same person. */
const sharedDeal = { name: 'shared deal', isAnswer: true, outcome: 'open' } as const;

/** Stores what was read at `readAt`, and passes each change on to its lead. Earlier records get first pick of deals. */
export async function saveReadings(
  store: Store,
  records: CrmRecordRow[],
  readings: Map<string, Reading>,
  readAt: string,
): Promise<void> {
  const defaults = new Set(records.map((record) => defaultStatusIn(record, readings.get(record.lead_id)?.lead)));
  for (const slice of slicesOf(records, leadsPerCommit)) {
    const save = async (trx: Db) => {
      await store.lock(trx, ['read-back']);
      for (const record of slice) {
        // Another instance may have read the record meanwhile, or a resend or an erasure may have replaced it.
        const [current] = await crmRecordsOf(trx, [record.lead_id]);
        if (current?.record_id !== record.record_id) continue;
        if (current.read_at !== record.read_at && (current.read_at ?? '') > readAt) continue;
        await saveReading(trx, current, readings.get(record.lead_id) ?? { deals: [] }, defaults, readAt);
      }
    };
    await paced(() => store.db.transaction().execute(save));
  }
}

/** A status of the account's own that a record of ours has from the start, such as "Fresh", shows no work. */
const defaultStatusIn = ({ is_returning }: CrmRecordRow, lead?: LeadState) =>
  !is_returning && lead?.isCustom && lead.isUntouched ? lead.name : undefined;

async function saveReading(
  trx: Db,
  record: CrmRecordRow,
  reading: Reading,
  defaults: Set<string | undefined>,
  readAt: string,
): Promise<void> {
  const state = await stateIn(trx, record, reading, defaults);
  const isChange = state !== undefined && state.name !== record.state;
  if (isChange) await applyChange(trx, record, state);

  const standing = await standingOf(trx, record);
  if (!standing) return forgetCrmRecords(trx, [record.lead_id]);
  await updateCrmRecord(trx, record.lead_id, {
    ...(isChange && { state: state.name, outcome: state.outcome }),
    contact_id: reading.contactId,
    deal_id: state?.dealId,
    default_status: defaultStatusIn(record, reading.lead),
    read_at: readAt,
    due_at: state?.name === sharedDeal.name ? null : nextReadAt(standing),
  });
}

/** What the reading means for this lead. Undefined if it says nothing, as when the record has been deleted. */
async function stateIn(
  trx: Db,
  record: CrmRecordRow,
  { lead, deals }: Reading,
  defaults: Set<string | undefined>,
): Promise<(Change & { dealId?: string }) | undefined> {
  const claimed = await claimedDeals(
    trx,
    deals.map(({ id }) => id),
  );
  const deal = deals.find(({ id }) => id === record.deal_id || !claimed.includes(id));
  const answeredAt = lead?.at ?? (deal ?? deals[0])?.createdAt;
  if (deal) return { ...deal, dealId: deal.id, answeredAt };
  // A deal that can no longer be read leaves the lead as it was.
  if (record.deal_id) return undefined;
  if (deals.length) return { ...sharedDeal, at: deals[0]?.createdAt, answeredAt };
  if (!lead) return undefined;

  // An earlier release did not note the status that a returning person's record had, so the first one seen stands in.
  const isOldStatus = record.is_returning && record.state === null && !lead.isConverted;
  const isDefault = lead.isCustom && (defaults.has(lead.name) || (await isDefaultStatus(trx, lead.name)));
  const showsNoWork = isOldStatus || isDefault || (lead.isUntouched && record.state === null);
  return showsNoWork ? { name: lead.name, isAnswer: false, outcome: 'open' } : { ...lead, answeredAt };
}
