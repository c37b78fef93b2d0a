import type { Outcome } from './records';

/**
 * Where a lead is in the CRM, and what was last read there. The row holds nothing that the person typed, and outlives a
 * purged lead so that a later win still counts. It has no foreign key for that reason: whatever else deletes a lead
 * must delete this row too.
 */
export interface CrmRecordRow {
  lead_id: string;
  received_at: string;
  /** The id of the CRM's own lead. Null if the person was a contact already. */
  record_id: string | null;
  contact_id: string | null;
  /** The deal that counts for this lead. No two rows have the same. */
  deal_id: string | null;
  /** The CRM had the person before, and got this lead as a note on their record. */
  is_returning: 0 | 1;
  /** The name of the record's last known state. Only a change of it has any effect here. */
  state: string | null;
  /** The outcome that goes with `state`. The team may have chosen another since. */
  outcome: Outcome;
  /** The account's own status for new records, if this record was seen with it. */
  default_status: string | null;
  read_at: string | null;
  /** Null once there is nothing more to learn. */
  due_at: string | null;
}

export interface CrmTables {
  crm_records: CrmRecordRow;
}
