import { isEmail, normaliseEmail } from '../../forms/email';
import { type Meaning, plainWord } from '../sheets/columns';

/** What a sheet says of an address. Where it says several things, the first of these wins. */
export const standings = ['left', 'bounced', 'not subscribed', 'subscribed'] as const;
export type Standing = (typeof standings)[number];

const phrases = (text: string) => text.split(/,\s+/);

const statusWords: Record<Standing, string> = {
  left: `unsubscribed, unsubscribe, unsub, opted out, opt out, left, removed, cancelled, canceled, complained, complaint,
    spam, marked as spam, do not mail, do not email, do not contact, suppressed, blocked, blocklisted, blacklisted, withdrawn`,
  bounced: 'bounced, bounce, hard bounce, hard bounced, cleaned, undeliverable',
  'not subscribed': `non-subscribed, not subscribed, never subscribed, non-marketing, transactional, pending, unconfirmed,
    not confirmed, unverified, inactive, archived`,
  subscribed:
    'subscribed, subscriber, active, confirmed, marketing, opted in, opt in, consented, agreed, granted, expressed',
};
const statuses = new Map(
  standings.flatMap((standing) => phrases(statusWords[standing]).map((word) => [plainWord(word), standing] as const)),
);

export const isYes = (cell: string) => /^(yes|y|true|t|1|on|[✓✔])$/i.test(cell);
export const isNo = (cell: string) => /^(no|n|false|f|0|off|-|n\/a|null|none|never)?$/i.test(cell);

/** Undefined for a word that we do not know. */
export const standingOf = (status: string) => statuses.get(plainWord(status));

/** Our own export puts an apostrophe before an address that a spreadsheet would take for a formula. */
export function addressIn(cell: string): string | undefined {
  const address = normaliseEmail(cell.replace(/^'(?=[+=-])/, ''));
  return address.length <= 254 && isEmail(address) ? address : undefined;
}

const column = <Key extends string>(key: Key, label: string, headings: string, more?: Partial<Meaning>) => ({
  ...more,
  key,
  label,
  headings: phrases(headings),
});

/** "State" is as often a region as a status, so that column is known by its cells alone. */
const fitsStatus = { fits: (cell: string) => standingOf(cell) !== undefined };

export const meanings = [
  column(
    'email',
    'Email address',
    'email address, contact email, email, email id, subscriber email, contact email address, primary email, work email, mail, ईमेल',
    { required: true, fits: (cell) => cell.includes('@') && addressIn(cell) !== undefined },
  ),
  column(
    'status',
    'Status',
    `subscription type, subscription status, email marketing status, email subscription status, marketing status,
    subscriber status, email status, member status, contact status, status`,
    fitsStatus,
  ),
  column(
    'agreed',
    'Whether they agreed',
    `consent, consent status, consent given, consented, marketing consent, email consent, email marketing consent,
    gdpr consent, accepts email marketing, accepts marketing, opt in, opted in, email opt in, marketing opt in,
    newsletter opt in, opt in status, subscribed, is subscribed, agreed, permission, newsletter, active`,
    fitsStatus,
  ),
  column(
    'optedOut',
    'Whether they left',
    `unsubscribed, is unsubscribed, unsubscribe, email opt out, opt out, opted out, has opted out of email,
    unsubscribed from all email, do not mail, do not email, do not contact, suppressed`,
  ),
  column(
    'subscribedAt',
    'When they agreed',
    `consent at, consent date, consent time, date of consent, optin time, opt in date, opted in at, subscribed at,
    subscribed on, subscribed date, subscribe date, subscription date, date subscribed, signup date, signup time, signed up,
    signed up at, signed up on, joined, joined on, date joined, added time, added on, added date, date added, added,
    created at, created time, created on, created date, date created, created, timestamp, date`,
  ),
  column('confirmedAt', 'When they confirmed', 'confirm time, confirmed at, confirmed on, confirmation date'),
  column(
    'leftAt',
    'When they left',
    `unsub time, unsubscribed at, unsubscribed on, unsubscribed time, unsubscribed date, unsubscribe date, unsubscribe time,
    date unsubscribed, opt out date, opt out time, opted out at, left on, left at`,
  ),
  column(
    'bounced',
    'Whether or when they bounced',
    'clean time, bounced, hard bounced, bounced at, bounced on, bounce date',
  ),
  column('wording', 'What they agreed to', 'consent wording, consent text'),
  column('list', 'List', 'list'),
];

export type Key = (typeof meanings)[number]['key'];

/** Mailchimp exports a file for each status, and for those who never subscribed only its name says so. */
const fileNames: [RegExp, Standing][] = [
  [/^subscribed(\.|_(members|email|segment|audience))/i, 'subscribed'],
  [/^(unsubscribe[ds]|opt.?outs|leavers)(\.|_(members|email|segment|audience))/i, 'left'],
  [/^(bounce[ds]\.|cleaned_(members|email_audience|segment|audience))/i, 'bounced'],
  [/^(non.?subscribed|transactional|pending|archived)(\.|_(members|email|segment|audience))/i, 'not subscribed'],
];

export const baseName = (path: string) => path.slice(path.lastIndexOf('/') + 1);
export const standingOfFile = (path: string) => fileNames.find(([name]) => name.test(baseName(path)))?.[1];

/** Too weak to take anyone off a list for good, since the name may be "without unsubscribed". */
export const hintsAtLeaving = (path: string) =>
  /unsub|non.?subscribed|opt(ed)?.?out|bounce|suppress|do.?not.?e?mail|leavers|(?<![a-z])left(?![a-z])/i.test(
    baseName(path),
  );
