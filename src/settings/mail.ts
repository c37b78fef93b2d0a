import addressparser from 'nodemailer/lib/addressparser';
import { z } from 'zod';
import type { HostRule } from '../lib/private-addresses';
import type { TokenSource } from '../lib/token-source';
import { requireTogether, secureAddress, wholeNumber } from './values';

export interface Mailbox {
  name: string;
  address: string;
}

export interface OAuthCredentials {
  tokenUrl: string;
  clientId: string;
  clientSecret: string;
  refreshToken?: string;
  scope?: string;
}

export interface MailSettings {
  url: string;
  /** Set when the account signs in by OAuth. A password in `url` is then not used. */
  tokens?: TokenSource;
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

/**
 * Mailings may use a separate SMTP account, so that they cannot use up the quota that lead mail needs. That server
 * must never see the main account's token.
 */
export const listAccount = (mail: MailSettings): MailSettings =>
  mail.listUrl ? { ...mail, url: mail.listUrl, tokens: undefined } : mail;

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
  SMTP_OAUTH_TOKEN_URL: secureAddress.optional(),
  SMTP_OAUTH_CLIENT_ID: z.string().optional(),
  SMTP_OAUTH_CLIENT_SECRET: z.string().optional(),
  SMTP_OAUTH_REFRESH_TOKEN: z.string().optional(),
  SMTP_OAUTH_SCOPE: z.string().optional(),
  MAIL_FROM: sender.optional(),
  SALES_EMAIL: recipients.optional(),
  CAREERS_EMAIL: recipients.optional(),
  ALERT_EMAIL: recipients.optional(),
  VISITOR_MAILS_PER_HOUR: wholeNumber(1, 1_000_000).default(200),
  LIST_SMTP_URL: smtpUrl.optional(),
  // The default is the highest rate that Microsoft 365 allows.
  LIST_MAILS_PER_MINUTE: wholeNumber(1, 60_000).default(30),
});

type MailVariables = z.infer<typeof mailVariables>;

export function oauthCredentials(values: MailVariables): OAuthCredentials | undefined {
  const required = ['SMTP_OAUTH_TOKEN_URL', 'SMTP_OAUTH_CLIENT_ID', 'SMTP_OAUTH_CLIENT_SECRET'];
  requireTogether(values, required, ['SMTP_OAUTH_REFRESH_TOKEN', 'SMTP_OAUTH_SCOPE']);
  const { SMTP_OAUTH_TOKEN_URL: tokenUrl, SMTP_OAUTH_CLIENT_ID: clientId } = values;
  const { SMTP_OAUTH_CLIENT_SECRET: clientSecret, SMTP_OAUTH_REFRESH_TOKEN: refreshToken } = values;
  if (!tokenUrl || !clientId || !clientSecret) return undefined;
  return { tokenUrl, clientId, clientSecret, refreshToken, scope: values.SMTP_OAUTH_SCOPE };
}

export function mailSettings(
  values: MailVariables,
  hostRule: HostRule,
  tokens?: TokenSource,
): MailSettings | undefined {
  const optional = ['CAREERS_EMAIL', 'ALERT_EMAIL', 'LIST_SMTP_URL', 'SMTP_OAUTH_TOKEN_URL'];
  requireTogether(values, ['SMTP_URL', 'MAIL_FROM', 'SALES_EMAIL'], optional);
  const { SMTP_URL: url, MAIL_FROM: [from] = [], SALES_EMAIL: sales } = values;
  if (!url || !from || !sales) return undefined;
  return {
    url,
    tokens,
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
