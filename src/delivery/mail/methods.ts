import { z } from 'zod';
import { InvalidSettings } from '../../settings/values';
import { folded, type Method } from '../connections/method';
import { dataCentreField } from '../zoho/data-centres';
import { google, googleAppPassword } from './google';
import {
  clientFields,
  hostField,
  otherMailFields,
  portField,
  presetFields,
  presetSettings,
  refreshTokenField,
  salesField,
  smtpUrl,
  tokenUrlField,
} from './method-parts';

const microsoftHost = 'smtp.office365.com';

const microsoft: Method = {
  id: 'microsoft',
  label: 'Microsoft 365',
  isPreset: true,
  steps: [
    'At entra.microsoft.com, under App registrations, register an application and give it a client secret. Note when the secret expires: mail stops on that day.',
    'Under API permissions, add Office 365 Exchange Online’s application permission SMTP.SendAsApp, and grant admin consent.',
    'In Exchange Online PowerShell, run New-ServicePrincipal with the client ID and the object ID shown under Enterprise applications. Then give it FullAccess to the mailbox with Add-MailboxPermission.',
    'In the Microsoft 365 admin centre, turn on Authenticated SMTP for the mailbox.',
  ],
  fields: [
    ...presetFields(
      [
        {
          name: 'tenant',
          label: 'Tenant ID',
          hint: 'The Directory (tenant) ID on the application’s overview.',
          check: z.hostname('must be the tenant’s ID or its domain'),
          partOf: 'SMTP_OAUTH_TOKEN_URL',
        },
        ...clientFields.map((field) => ({
          ...field,
          hint: field.secret ? 'The secret’s Value, not its ID.' : 'The Application (client) ID on the same page.',
        })),
      ],
      microsoftHost,
    ),
    { ...tokenUrlField, hint: 'Used in place of the tenant’s, for a national cloud or a test server.' },
  ],
  toSettings: (values) => ({
    ...presetSettings(values, microsoftHost),
    SMTP_OAUTH_TOKEN_URL:
      values.SMTP_OAUTH_TOKEN_URL ?? `https://login.microsoftonline.com/${values.tenant}/oauth2/v2.0/token`,
  }),
};

const zohoMail: Method = {
  id: 'zoho-mail',
  label: 'Zoho Mail',
  isPreset: true,
  steps: [
    'Sign in to Zoho as the mailbox, and open Security, then App Passwords, in its account.',
    'Generate a password and copy it here.',
  ],
  fields: presetFields(
    [
      { name: 'password', label: 'App password', secret: true, partOf: 'SMTP_URL' },
      dataCentreField('SMTP_URL'),
      {
        name: 'plan',
        label: 'Plan',
        initial: 'smtppro',
        choices: [
          { value: 'smtppro', label: 'Paid, with your own domain' },
          { value: 'smtp', label: 'Free or personal' },
        ],
        partOf: 'SMTP_URL',
      },
    ],
    'smtppro.zoho.in',
  ),
  toSettings: (values) => presetSettings(values, `${values.plan}.${values.dataCentre}`),
};

const anyServer: Method = {
  id: 'smtp',
  label: 'Any mail server',
  steps: ['Find the SMTP settings in your mail provider’s help, and copy them here.'],
  fields: [
    { ...hostField, placeholder: 'smtp.example.com' },
    { ...portField, initial: '587', hint: 'Usually 587 or 465.' },
    { name: 'user', label: 'User name', optional: true, partOf: 'SMTP_URL' },
    { name: 'password', label: 'Password', optional: true, secret: true, partOf: 'SMTP_URL' },
    {
      name: 'MAIL_FROM',
      label: 'Send from',
      hint: 'An address, or Name <address>.',
      placeholder: 'website@example.com',
    },
    salesField,
    ...otherMailFields,
    { ...tokenUrlField, hint: 'To sign in by OAuth in place of a password, give this and the client’s ID and secret.' },
    ...[...clientFields, refreshTokenField].map((field) => ({ ...field, ...folded })),
    { name: 'SMTP_OAUTH_SCOPE', label: 'Scope', ...folded },
  ],
  toSettings(values) {
    if (values.password && !values.user)
      throw new InvalidSettings([{ setting: 'user', message: 'is needed with a password' }]);
    return { SMTP_URL: smtpUrl(values) };
  },
};

export const mailMethods = [google, googleAppPassword, microsoft, zohoMail, anyServer];
