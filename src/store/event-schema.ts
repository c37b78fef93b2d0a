import type { MailTables } from './mail-schema';

export interface EventRow {
  /** The first revision of its form that was recorded for it. */
  id: string;
  form: string;
  /** `uid` and `sequence` are those of its calendar file. `uid` lacks the site's host name. */
  uid: string;
  sequence: number;
  /** Its latest published `FormEvent`, as JSON. It outlives the form. */
  details: string;
  /** Whether its form still offers it. */
  is_published: 0 | 1;
  /** It was moved to a time that had passed already, so it may not have taken place. */
  is_backdated: 0 | 1;
  changed_at: string;
  /** When its time, link or place last changed, until its registrants are mailed or the offer to do so is declined. */
  untold_since: string | null;
}

export interface EventTables {
  events: EventRow;
  /** The outbox for mailings to registrants. Rows are deleted with their lead. */
  event_mail: MailTables['list_mail'] & {
    lead_id: string;
    /** For this copy's link that stops mail about the event. */
    stop_token: string;
    stopped_at: string | null;
  };
}
