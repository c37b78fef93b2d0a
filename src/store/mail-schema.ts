import type { Generated } from 'kysely';
import type { DeliveryState } from './records';
import type { DeliveryRow } from './schema';

/** The name of a document in `lists/`. */
export type ListId = string;

/**
 * `pending` has been asked to confirm. `unverified` signed up while no mail was configured, and is yet to be asked.
 * `bounced` is an address that the mail server said does not exist.
 */
export const subscriberStates = ['pending', 'confirmed', 'unverified', 'unsubscribed', 'bounced'] as const;
export type SubscriberState = (typeof subscriberStates)[number];

/** `overdue` is a delivery that has been pending for an hour. */
export type Problem = 'failed' | 'unconfirmed' | 'overdue' | 'held';

/**
 * `account`: our credentials or quota were refused. `gone`: the endpoint asked for no more requests. `rate`: we hit a
 * rate limit.
 */
export type PauseCause = 'account' | 'gone' | 'rate';

/** One article sent to one list, or one message to the registrants of an event. */
export interface Mailing {
  /** The article's slug, or a message's id, which has a colon. */
  article: string;
  /** A list's id, or the result of `registrantsList`. */
  list: string;
}

export const registrantsList = (eventId: string) => `event:${eventId}`;

/** Undefined for a mailing to a list. */
export const eventIdOf = ({ list }: Pick<Mailing, 'list'>) => /^event:(.+)/.exec(list)?.[1];

export const outboxOf = (mailing: Mailing) => (eventIdOf(mailing) ? 'event_mail' : 'list_mail');

/** `skipped`: the person left or stopped such mail before their copy was sent, or the mailing was cancelled. */
export const copyStates = ['pending', 'delivered', 'unconfirmed', 'failed', 'skipped'] as const;
export type CopyState = (typeof copyStates)[number];

/** `withheld`: the recipient's mailbox had reached its daily limit. */
export type MailState = DeliveryState | 'withheld';

/** What the team is told about a lead: that it is theirs, that it is still waiting, or that it has waited 20 hours. */
export type NoticeKind = 'told' | 'reminded' | 'escalated';

export interface MailTables {
  /**
   * The outbox for notices. `channel` is a destination's name, `recipient` is a user's id where that is `email`, and
   * `lead_ids` has spaces between the ids. On the channel for requests to publish, they are the ids of requests.
   */
  notices: Omit<DeliveryRow, 'lead_id' | 'destination'> & {
    id: string;
    channel: string;
    recipient: string;
    kind: NoticeKind | 'invited';
    lead_ids: string;
  };
  mailings: Mailing & {
    title: string;
    started_at: string;
    paused: 0 | 1;
    whole: Generated<0 | 1>;
    cancelled: Generated<0 | 1>;
    /** What a marketer wrote to an event's registrants, as JSON. */
    message: Generated<string | null>;
  };
  /** The outbox for mailings, with one row for each recipient. Rows are deleted with their subscription. */
  list_mail: Mailing & Omit<DeliveryRow, 'lead_id' | 'destination' | 'state'> & { email_key: string; state: CopyState };
  /** Hashes of the mailboxes that have left a list, so that they can be recognised without storing the address. */
  opt_outs: { hash: string };
  subscribers: SubscriberRow;
  /** Separate from `deliveries`, so that resending a lead never mails its visitor. Rows are deleted with their lead. */
  visitor_mail: Omit<DeliveryRow, 'state'> & { state: MailState; mailbox: string; dismissed: Generated<0 | 1> };
  /** The problems that the operator has been alerted to. Rows are deleted with their lead. */
  alerts: { lead_id: string; destination: string; problem: Problem; since: string; mailed: Generated<0 | 1> };
  /** Paused destinations. The error message may contain personal data, so it is stored only with the delivery. */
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

/** A subscriber stays after their lead is deleted, so erasure must remove the row by `email_key`. */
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
