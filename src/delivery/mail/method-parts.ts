import { z } from 'zod';
import { wholeNumber } from '../../settings/values';
import { type Field, folded, type Values } from '../connections/method';

// What the ways to connect mail have in common.

/** The checks on these two and the encoding in `smtpUrl` keep anything typed out of Nodemailer's options in the query. */
export const hostField: Field = {
  name: 'host',
  label: 'Server',
  address: true,
  check: z.hostname('must be a host name, such as smtp.example.com'),
  partOf: 'SMTP_URL',
};
export const portField: Field = { name: 'port', label: 'Port', check: wholeNumber(1, 65535), partOf: 'SMTP_URL' };

export function smtpUrl({ host, port = '587', user = '', password }: Partial<Values>): string {
  const login = user && `${[user, ...(password ? [password] : [])].map(encodeURIComponent).join(':')}@`;
  return `${Number(port) === 465 ? 'smtps' : 'smtp'}://${login}${host}:${port}`;
}

export const salesField: Field = {
  name: 'SALES_EMAIL',
  label: 'Send leads to',
  hint: 'One address, or several with commas between them.',
  placeholder: 'sales@example.com',
};

export const otherMailFields: Field[] = [
  {
    name: 'CAREERS_EMAIL',
    label: 'Send job applications to',
    hint: 'Left empty, they go to the recruiters under People.',
    ...folded,
  },
  {
    name: 'ALERT_EMAIL',
    label: 'Send alerts to',
    hint: 'Who hears that a lead is stuck. Left empty, those who get the leads.',
    ...folded,
  },
  { name: 'VISITOR_MAILS_PER_HOUR', label: 'Most mails to visitors in an hour', placeholder: '200', ...folded },
  { name: 'LIST_MAILS_PER_MINUTE', label: 'Most mails to subscribers in a minute', placeholder: '30', ...folded },
];

export const clientFields: Field[] = [
  { name: 'SMTP_OAUTH_CLIENT_ID', label: 'Client ID' },
  { name: 'SMTP_OAUTH_CLIENT_SECRET', label: 'Client secret', secret: true },
];

export const tokenUrlField: Field = { name: 'SMTP_OAUTH_TOKEN_URL', label: 'Token address', address: true, ...folded };

export const refreshTokenField: Field = {
  name: 'SMTP_OAUTH_REFRESH_TOKEN',
  label: 'Refresh token',
  secret: true,
  advanced: true,
};

/** A provider's mailbox, the fields with which it signs in, and folded away, all that the preset fills in. */
export const presetFields = (signIn: Field[], usualHost: string): Field[] => [
  {
    name: 'user',
    label: 'Mailbox',
    hint: 'The address that the site sends from.',
    placeholder: 'website@example.com',
    check: z.email('must be an email address'),
    partOf: 'SMTP_URL',
  },
  ...signIn,
  salesField,
  {
    name: 'MAIL_FROM',
    label: 'Send from',
    hint: 'An alias that the mailbox may send as, or Name <address>. Left empty, the mailbox.',
    ...folded,
  },
  ...otherMailFields,
  { ...hostField, placeholder: usualHost, ...folded },
  { ...portField, placeholder: '587', ...folded },
];

export const presetSettings = (values: Values, usualHost: string) => ({
  SMTP_URL: smtpUrl({ host: usualHost, ...values }),
  MAIL_FROM: values.MAIL_FROM ?? values.user,
});
