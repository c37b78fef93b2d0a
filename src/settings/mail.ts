import addressparser from 'nodemailer/lib/addressparser';
import { z } from 'zod';
import type { HostRule } from '../lib/private-addresses';
import { requireTogether, wholeNumber } from './values';

export interface Mailbox {
  name: string;
  address: string;
}

export interface MailSettings {
  url: string;
  /** If the display name is empty, the vendor's name is used. */
  from: Mailbox;
  sales: Mailbox[];
  /** Unless set, applications go to the recruiters. */
  careers?: Mailbox[];
  alerts: Mailbox[];
  visitorMailsPerHour: number;
  listUrl?: string;
  listMailsPerMinute: number;
  hostRule: HostRule;
}

/** Mailings may use a separate SMTP account, so that they cannot use up the quota that lead mail needs. */
export const listAccount = (mail: MailSettings): MailSettings => ({ ...mail, url: mail.listUrl ?? mail.url });

const smtpUrl = z.url({
  protocol: /^smtps?$/,
  hostname: /./,
  error: 'must look like smtp://user:password@host:587 or smtps://host, with # / ? in the password percent-encoded',
});

/** Looser than the forms' rule, because `root@localhost` is a fine address for one's own mail server. */
const isAddress = ({ name, address }: Mailbox) => /^[^\s@]+@[^\s@]+$/.test(address) && !name.includes('@');
const addresses = z.string().transform((list): Mailbox[] => addressparser(list, { flatten: true }));

const recipients = addresses.refine(
  (list) => list.length > 0 && list.every(isAddress),
  'must be an email address, or several with commas between them',
);
const sender = addresses.refine(
  (list) => list.length === 1 && list.every(isAddress),
  'must be one email address, such as site@example.com or "Name <site@example.com>"',
);

export const mailVariables = z.object({
  SMTP_URL: smtpUrl.optional(),
  MAIL_FROM: sender.optional(),
  SALES_EMAIL: recipients.optional(),
  CAREERS_EMAIL: recipients.optional(),
  ALERT_EMAIL: recipients.optional(),
  VISITOR_MAILS_PER_HOUR: wholeNumber(1, 1_000_000).default(200),
  LIST_SMTP_URL: smtpUrl.optional(),
  // The default is the highest rate that Microsoft 365 allows.
  LIST_MAILS_PER_MINUTE: wholeNumber(1, 60_000).default(30),
});

export function mailSettings(values: z.infer<typeof mailVariables>, hostRule: HostRule): MailSettings | undefined {
  requireTogether(values, ['SMTP_URL', 'MAIL_FROM', 'SALES_EMAIL'], ['CAREERS_EMAIL', 'ALERT_EMAIL', 'LIST_SMTP_URL']);
  const { SMTP_URL: url, MAIL_FROM: [from] = [], SALES_EMAIL: sales } = values;
  if (!url || !from || !sales) return undefined;
  return {
    url,
    from,
    sales,
    careers: values.CAREERS_EMAIL,
    alerts: values.ALERT_EMAIL ?? sales,
    visitorMailsPerHour: values.VISITOR_MAILS_PER_HOUR,
    listUrl: values.LIST_SMTP_URL,
    listMailsPerMinute: values.LIST_MAILS_PER_MINUTE,
    hostRule,
  };
}
