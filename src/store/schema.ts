import type { Generated, Kysely } from 'kysely';
import type { BackupTables } from './backup-schema';
import type { ConnectionTables } from './connection-schema';
import type { CrmTables } from './crm-schema';
import type { EventTables } from './event-schema';
import type { ImportTables } from './import-schema';
import type { MailTables } from './mail-schema';
import type { AssignReason, DeliveryState, HoldReason, LeadKind, Outcome } from './records';
import type { ReportTables } from './report-schema';
import type { TeamTables } from './team-schema';

/** Both databases hold times as ISO 8601 text in UTC, and objects as JSON text. */
export interface Tables
  extends BackupTables,
    ConnectionTables,
    CrmTables,
    EventTables,
    ImportTables,
    MailTables,
    ReportTables,
    TeamTables {
  migrations: { name: string; applied_at: string };
  leads: LeadRow;
  /** Every form that has been served, as JSON, by its `revision`. */
  form_revisions: {
    id: string;
    body: string;
    /** The event that it offered. Null if it had none, or until that is recorded. */
    event_id: Generated<string | null>;
    /** Set if it was served before events were recorded, when each title had a calendar UID of its own. */
    uid_by_title: Generated<0 | 1>;
  };
  resumes: { lead_id: string; content: Buffer };
  deliveries: DeliveryRow & DeliveryResults;
  /** The result that a delivery, or a mail to the visitor, had before someone resent it. */
  earlier_sends: Pick<DeliveryRow, 'lead_id' | 'destination' | 'updated_at' | 'state' | 'attempts' | 'last_error'>;
  erasures: ErasureRow;
  /**
   * The desk's generated token, its cookie secret, the keys for signed links (`passes` and `answer links`), its
   * last listening address, and the settings for `routing` as JSON.
   */
  desk_state: {
    name:
      | 'token'
      | 'secret'
      | 'passes'
      | `passes ${string}`
      | `set-up ${'offered' | 'begun' | 'admin' | 'step' | 'test lead' | 'ended'}`
      | 'address'
      | 'routing'
      | 'answer links'
      | 'retention days'
      | 'backups began'
      | 'restored at';
    value: string;
  };
}

/** The database, or a transaction on it. */
export type Db = Kysely<Tables>;

/** Runs `work` in a transaction of its own, unless `db` is one already. */
export const inTransaction = <Result>(db: Db, work: (trx: Db) => Promise<Result>) =>
  db.isTransaction ? work(db) : db.transaction().execute(work);

export interface LeadRow {
  id: string;
  form: string;
  form_type: string;
  form_revision?: string | null;
  kind: LeadKind;
  received_at: string;
  answered_at: string | null;
  held: 0 | 1;
  /** Null in a lead that was held before reasons were stored, when the only reason was `trap`. */
  held_reason: HoldReason | null;
  /** A hash of the message, for detecting repeated text. Null if the message is too short to compare. */
  text_hash: string | null;
  fields: string;
  source: string;
  consent: string;
  resume_name: string | null;
  resume_bytes: number | null;
  submission_id: string | null;
  content_hash: string;
  /** The email address, normalised by `emailKey`. */
  email_key: string;
  /** The part of `email_key` after the `@`. */
  mail_domain: string;
  /** Every field value, normalised by `foldText`, because SQLite ignores case only in ASCII. */
  search_text: string;
  /** Extra text for the desk's search; see `findTextOf`. Null in an older lead until the next search sets it. */
  find_text?: string | null;
  owner_id?: string | null;
  /** The owner that it got on arrival, and why. A row in `lead_events` would slow the storing of every lead. */
  routed_to?: string | null;
  routed_by?: AssignReason | null;
  answered_by?: string | null;
  /** Null is `open`. */
  outcome?: Outcome | null;
  released_at?: string | null;
  /** When someone last changed or resent the lead. Answers, releases and notes have their own timestamps. */
  worked_at?: string | null;
  /** When the waits for a reminder and for an escalation began. Each is cleared once it has run out. */
  remind_from?: string | null;
  escalate_from?: string | null;
  /** Set if the lead was restored after retention had already counted it in `lead_totals`. */
  in_totals?: 1 | null;
  /** `page` and `campaign` are normalised as in `page_views`, and are empty when unknown. */
  page: string;
  campaign: string;
}

export interface DeliveryRow {
  lead_id: string;
  destination: string;
  state: DeliveryState;
  attempts: Generated<number>;
  /** The number of sends that got no reply, and so may or may not have arrived. */
  cut_offs: Generated<number>;
  queued_at: string;
  /** The time of the next attempt or, while `claim` is set, the time at which the lease expires. */
  due_at: string;
  claim: string | null;
  last_error: string | null;
  updated_at: string;
}

export interface ErasureRow {
  /**
   * A hash of the erased address, so that it can be recognised without being stored. For a record of the same person
   * under another address, this is a hash of the record's id.
   */
  email_hash: string;
  erased_at: string;
  /** Whether the database's files have been rewritten since the erasure, to remove leftover copies of the data. */
  scrubbed: 0 | 1;
}

interface DeliveryResults {
  /** State that the destination's code saves between attempts, as JSON. */
  progress: string | null;
  record_id: string | null;
  record_url: string | null;
  /** The destination has a copy of the resume. */
  carried_file: Generated<0 | 1>;
}

/** Instances' clocks may differ by this much. A time further ahead was written before the clock was set back. */
export const clockSlackMs = 60_000;

export const dayMs = 24 * 60 * 60_000;

/** A delivery that has been pending for this long is reported as needing attention. */
export const overdueMs = 60 * 60_000;

/** The columns of a delivery that is to be sent now. */
export function dueNow() {
  const now = timestamp();
  return { state: 'pending', queued_at: now, due_at: now, updated_at: now } as const;
}

/** The current time, plus `fromNow` milliseconds, in the format that the database stores. */
export const timestamp = (fromNow = 0) => new Date(Date.now() + fromNow).toISOString();
