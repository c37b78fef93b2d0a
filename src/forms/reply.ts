import type { FieldErrors, FieldValues } from './fields';
import type { Form } from './form';
import type { Unlocked } from './offer';
import type { Source } from './source';

/** A page that the server renders for each request. These pages work without JavaScript. */
export type Reply = FormReply | ThanksReply | NoticeReply;

/** `/forms/<form>`, and the same form sent back with its values. */
export interface FormReply {
  kind: 'form';
  language?: string;
  form: string;
  /** The revision of the form that the visitor saw, if it is not the current revision. */
  shown?: Form;
  submissionId: string;
  source: Source;
  values?: FieldValues;
  consent?: boolean;
  errors?: FieldErrors;
  /** Why nothing was stored, when no single field is invalid. `unavailable` also shows an email address. */
  problem?: { kind: 'too-large' } | { kind: 'over-cap'; seconds: number } | { kind: 'unavailable' };
}

/** `/forms/<form>/thanks`. */
export interface ThanksReply {
  kind: 'thanks';
  language?: string;
  form: string;
  /** The revision of the form that the visitor saw, if it is not the current revision. */
  shown?: Form;
  unlocked?: Unlocked;
  /** The event that the visitor saw has ended. */
  eventOver?: boolean;
  bookingUrl?: string;
  /** Whether the subscriber must confirm by a link in an email. */
  confirm?: boolean;
}

/** A heading, a paragraph and at most one button, which posts to `action.url` or leads to `link.href`. */
export interface NoticeReply {
  kind: 'notice';
  language?: string;
  title: string;
  text: string;
  action?: { label: string; url: string };
  link?: { label: string; href: string };
}
