import { secureAddress } from '../../settings/values';
import { ConsentRefused, type Field, folded, type Method, type Values } from '../connections/method';
import { consentUrl, exchangeCode } from '../oauth/grants';
import { dataCentreField } from './data-centres';
import { scopes } from './scopes';
import { tokenUrlOf } from './token';

const commonFields: Field[] = [
  {
    name: 'ZOHO_LEAD_SOURCE',
    label: 'Lead Source',
    hint: 'What Zoho shows as the source of each lead. It must be in that picklist.',
    placeholder: 'Website',
    ...folded,
  },
  {
    name: 'ZOHO_ESCAPE_HTML',
    label: 'Clean-up of HTML that visitors type',
    choices: [{ value: 'true', label: 'Remove scripts and escape the rest' }],
    ...folded,
  },
];

const accountsUrlOf = ({ ZOHO_ACCOUNTS_URL, dataCentre }: Values) =>
  new URL(ZOHO_ACCOUNTS_URL ?? `https://accounts.${dataCentre}`).origin;

export const apiMethod: Method = {
  id: 'api',
  label: 'Sign in to Zoho',
  steps: [
    'Open Zoho’s API console: api-console.zoho.in, or the same with your data centre’s ending.',
    'Choose Add Client, then Server-based Applications. Give it any name, and your site as its homepage.',
    'Give this as its Authorized Redirect URI: {redirectUri}',
    'Copy its client ID and secret here. At Zoho, accept as someone who may see everyone’s leads and deals.',
  ],
  fields: [
    dataCentreField('ZOHO_ACCOUNTS_URL'),
    { name: 'ZOHO_CLIENT_ID', label: 'Client ID' },
    { name: 'ZOHO_CLIENT_SECRET', label: 'Client secret', secret: true },
    {
      name: 'ZOHO_LEAD_ID_FIELD',
      label: 'Lead ID field',
      hint: 'With it, a retry never makes a duplicate. Add a single-line field to Leads that allows no duplicate values, and give its API name. The Free edition cannot have one.',
      placeholder: 'Website_Lead_ID',
      ...folded,
    },
    {
      name: 'ZOHO_ASSIGNMENT_RULE_ID',
      label: 'Assignment rule ID',
      hint: 'The rule by which Zoho gives each lead an owner. Its ID is a long number.',
      ...folded,
    },
    ...commonFields,
    {
      name: 'ZOHO_REFRESH_TOKEN',
      label: 'Refresh token',
      hint: 'Zoho’s consent screen supplies it. Type one only if you have it from a Self Client.',
      secret: true,
      fromConsent: true,
      advanced: true,
    },
    {
      name: 'ZOHO_ACCOUNTS_URL',
      label: 'Accounts address',
      hint: 'Used in place of the data centre, for one that is not listed or for a test server.',
      placeholder: 'https://accounts.zoho.in',
      address: true,
      check: secureAddress,
      ...folded,
    },
  ],
  toSettings: (values) => ({ ZOHO_ACCOUNTS_URL: accountsUrlOf(values) }),
  consent: {
    label: 'Continue to Zoho',
    url: (values, { redirectUri, state }) =>
      consentUrl(`${accountsUrlOf(values)}/oauth/v2/auth`, {
        client_id: values.ZOHO_CLIENT_ID ?? '',
        scope: Object.values(scopes).join(','),
        redirect_uri: redirectUri,
        state,
      }),
    async exchange(values, reply, options) {
      const { ZOHO_CLIENT_ID: clientId = '', ZOHO_CLIENT_SECRET: clientSecret = '' } = values;
      const accountsUrl = accountsUrlOf(values);
      // Zoho names the server that holds the person's account. Anyone can write that query, so it never gets the secret.
      const named = reply.query['accounts-server'];
      if (named && URL.parse(named)?.origin !== accountsUrl) throw new ConsentRefused('other-server');
      const client = { tokenUrl: tokenUrlOf(accountsUrl), clientId, clientSecret };
      return { ZOHO_REFRESH_TOKEN: (await exchangeCode(client, reply, options)).refreshToken };
    },
  },
};

export const webFormMethod: Method = {
  id: 'form',
  label: 'Web form',
  steps: [
    'A web form only takes new leads. Signing in to Zoho also adds notes and files, and reads back what sales has done.',
    'In Zoho CRM’s setup, create a web form for Leads with First Name, Last Name, Email, Company, Phone and Description. Make only Last Name and Company mandatory, and add no captcha.',
    'Give your site’s address as the form’s location, and choose the splash message as its action.',
    'Open the form’s HTML source, and copy three values from it.',
  ],
  fields: [
    {
      name: 'ZOHO_FORM_URL',
      label: 'Form address',
      hint: 'What follows action= in the source.',
      placeholder: 'https://crm.zoho.in/crm/WebToLeadForm',
      address: true,
    },
    { name: 'ZOHO_FORM_ID', label: 'Form ID', hint: 'The value of the hidden field xnQsjsdp.', secret: true },
    { name: 'ZOHO_FORM_KEY', label: 'Form key', hint: 'The value of the hidden field xmIwtLD.', secret: true },
    {
      name: 'ZOHO_PARTNER_FORM_ID',
      label: 'Partner form ID',
      hint: 'With its key, sends partner applications to a web form of their own.',
      secret: true,
      ...folded,
    },
    { name: 'ZOHO_PARTNER_FORM_KEY', label: 'Partner form key', secret: true, ...folded },
    ...commonFields,
  ],
};
