import { z } from 'zod';
import type { Field, Method } from './connections/method';

/** Finds the account's and the form's id in an embed code, in the address of the form's editor, or side by side. */
function idsIn(text: string): string | undefined {
  const form = /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/i.exec(text)?.[0];
  const rest = text.replace(form ?? '', ' ');
  const account = (/portal-?id\W+(\d+)/i.exec(rest) ?? /\b(\d{4,})\b/.exec(rest))?.[1];
  return form && account && `${account}/${form}`;
}

const steps = [
  'In HubSpot, make a form with Email, First name, Last name, Company name, Phone number, Job title, City, Postal code, Country and Message. Require only Email, add no captcha, and publish it.',
  'In HubSpot’s settings, add this site’s domain to those that it tracks.',
];

const serviceKey: Field = { name: 'HUBSPOT_TOKEN', label: 'Service key', secret: true, optional: true, advanced: true };

export const hubspotMethods: Method[] = [
  {
    id: 'embed',
    label: 'The form’s embed code',
    isPreset: true,
    steps: [...steps, 'Copy the form’s embed code, or the address in your browser while you edit the form.'],
    fields: [
      {
        name: 'form',
        label: 'Embed code or address',
        hint: 'The account’s id and the form’s id, with a space between them, work too.',
        partOf: 'HUBSPOT_FORM_URL',
        check: z.string().refine(idsIn, 'must hold the account’s id and the form’s id, which a share link does not'),
      },
      serviceKey,
    ],
    toSettings: ({ form = '', HUBSPOT_TOKEN: token }) => ({
      HUBSPOT_FORM_URL: `https://api.hsforms.com/submissions/v3/integration/${token ? 'secure/' : ''}submit/${idsIn(form)}`,
    }),
  },
  {
    id: 'form',
    label: 'An address of HubSpot’s API',
    steps,
    fields: [
      {
        name: 'HUBSPOT_FORM_URL',
        label: 'Submission address',
        placeholder: 'https://api.hsforms.com/submissions/…',
        address: true,
      },
      { ...serviceKey, hint: 'HubSpot reads it only at an address with /secure/submit/ in it.' },
    ],
  },
];
