import type { Failure } from '../../mail/outcome';
import type { CrmRecordRow } from '../../store/crm-schema';
import type { Outcome } from '../../store/records';

/** How far the team has got with a record of the CRM. */
export interface CrmState {
  /** Tells this state from the record's others. It is stored, so it holds no personal data. */
  name: string;
  /** The state shows that someone has dealt with the person. */
  isAnswer: boolean;
  outcome: Outcome;
  /** The latest time at which the record can have got this state. */
  at?: string;
}

export interface LeadState extends CrmState {
  /** Nobody has edited the record since it was made. */
  isUntouched?: boolean;
  /** The account added this status, so it may be the one that new records get. */
  isCustom?: boolean;
  /** The record has become a contact. */
  isConverted?: boolean;
}

export interface DealState extends CrmState {
  id: string;
  createdAt?: string;
}

/** What the CRM has for one of our leads. A record that was deleted, or may not be read, is left out. */
export interface Reading {
  lead?: LeadState;
  contactId?: string;
  /** The deals that can have come of the lead, oldest first. */
  deals: DealState[];
}

/** `dealsFailure` says why the readings may lack deals. The rest of them still holds. */
export type ReadResult = { kind: 'read'; byLeadId: Map<string, Reading>; dealsFailure?: Failure } | Failure;

export type ReadRecords = (records: CrmRecordRow[]) => Promise<ReadResult>;
