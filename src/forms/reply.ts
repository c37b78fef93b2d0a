import type { FieldErrors, FieldValues } from './fields';
import type { Form } from './form';
import type { Unlocked } from './offer';
import type { Source } from './source';

/** A page that the server renders per request. None of them needs scripts. */
export type Reply = FormReply | ThanksReply | NoticeReply;

/** `/forms/<form>`, and the same form sent back with its values. */
export interface FormReply {
  kind: 'form';
  form: string;
  /** The revision that the visitor saw, if it is not today's. */
  shown?: Form;
  submissionId: string;
  source: Source;
  values?: FieldValues;
  consent?: boolean;
  errors?: FieldErrors;
  /** Why nothing was stored, when no one field is at fault. `unavailable` also shows an address to write to. */
  problem?: { kind: 'too-large' } | { kind: 'over-cap'; seconds: number } | { kind: 'unavailable' };
}

/** `/forms/<form>/thanks`. */
export interface ThanksReply {
  kind: 'thanks';
  language?: string;
  form: string;
  /** The revision that the visitor saw, if it is not today's. */
  shown?: Form;
  unlocked?: Unlocked;
  /** A mail asks the subscriber to confirm. */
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
