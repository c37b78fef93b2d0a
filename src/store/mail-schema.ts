import type { Generated } from 'kysely';
import type { MailingList } from '../forms/form';
import type { DeliveryState } from './records';
import type { DeliveryRow } from './schema';

export type ListId = MailingList;
export const listIds = ['threat-alerts', 'mssp'] as const satisfies ListId[];

/**
 * `pending` has been asked to confirm. `unverified` signed up while no mail was configured, and is yet to be asked.
 * `bounced` is an address that the mail server said does not exist.
 */
export const subscriberStates = ['pending', 'confirmed', 'unverified', 'unsubscribed', 'bounced'] as const;
export type SubscriberState = (typeof subscriberStates)[number];

/** `overdue` is a delivery that has been pending for an hour. */
export type Problem = 'failed' | 'unconfirmed' | 'overdue' | 'held';

/** `account`: our credentials or quota were refused. `gone`: the address asks to be left. `rate`: we must slow down. */
export type PauseCause = 'account' | 'gone' | 'rate';

/** One article sent to one list. */
export interface Mailing {
  /** Its slug. */
  article: string;
  list: ListId;
}

/** `skipped`: the person left the list before their turn, or the mailing was cancelled. */
export const copyStates = ['pending', 'delivered', 'unconfirmed', 'failed', 'skipped'] as const;
export type CopyState = (typeof copyStates)[number];

/** `withheld`: its mailbox had reached the day's cap. */
export type MailState = DeliveryState | 'withheld';

export interface MailTables {
  mailings: Mailing & { title: string; started_at: string; paused: 0 | 1 };
  /** The outbox of the mailings, with a row for each person's copy. Rows go with their subscription. */
  list_mail: Mailing & Omit<DeliveryRow, 'lead_id' | 'destination' | 'state'> & { email_key: string; state: CopyState };
  /** Hashes of mailboxes that have left a list: enough to recognise one, and not to read it. */
  opt_outs: { hash: string };
  subscribers: SubscriberRow;
  /** An outbox of its own, so that nothing done to a lead's deliveries mails its visitor. Rows go with their lead. */
  visitor_mail: Omit<DeliveryRow, 'state'> & { state: MailState; mailbox: string; dismissed: Generated<0 | 1> };
  /** What the operator has been told. Rows go with their lead. */
  alerts: { lead_id: string; destination: string; problem: Problem; since: string; mailed: Generated<0 | 1> };
  /** Holds no reason, because a destination's words may name a person. Those stay with the delivery. */
  pauses: {
    destination: string;
    cause: PauseCause;
    since: string;
    until: string | null;
    updated_at: string;
    mailed: Generated<0 | 1>;
  };
  /** Short-lived tokens, encrypted with secrets that only the environment holds. */
  access_tokens: { name: string; sealed: string };
  /** When each periodic job that instances share is next due. */
  turns: { name: string; next_at: string };
}

/** Outlives its lead, so erasure must remove it by `email_key`. */
export interface SubscriberRow {
  email_key: string;
  list: ListId;
  email: string;
  state: SubscriberState;
  /** The sign-up that `consent` comes from. */
  lead_id: string | null;
  consent: string;
  subscribed_at: string;
  confirmed_at: string | null;
  unsubscribed_at: string | null;
  confirm_token: string | null;
  unsubscribe_token: string;
}

/** The list outbox's name in the `pauses` and `turns` tables. */
export const listMail = 'list-mail';
