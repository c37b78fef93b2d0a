import { z } from 'zod';
import { group, list } from './fields';

const trimmedText = (title: string, help: string) => z.string().trim().meta({ title, description: help });

/** An id made of digits, which a spreadsheet or YAML may have turned into a number. */
const digits = (title: string, help: string) =>
  trimmedText(title, help)
    .regex(/^\d{0,12}$/, 'must be the number alone, such as 1234567')
    .optional();

const host = trimmedText('Host', 'Such as https://collect.example.com, or wss://live.example.com.').regex(
  /^(https|wss):\/\/(\*\.)?([a-z0-9-]+\.)+[a-z]{2,}(:\d+)?\/?$/i,
  'must be a host alone, such as https://collect.example.com',
);

export const adPlatforms = group(
  'Ad platforms',
  {
    ga4: trimmedText('Google Analytics 4 measurement ID', 'Such as G-AB12CD34EF.')
      .toUpperCase()
      .regex(/^(G-[A-Z0-9]{4,16})?$/, 'must be a measurement ID, which begins with G-. GTM- and UA- ids are not')
      .optional(),
    linkedIn: digits('LinkedIn partner ID', 'From the Insight Tag in Campaign Manager.'),
    linkedInConversion: digits('LinkedIn conversion ID', 'An event-specific conversion, counted for each lead.'),
    otherHosts: list('Other hosts that a tag reports to', host, { min: 0, max: 20 }).optional(),
  },
  'Only an admin can publish these. They load after the visitor agrees.',
).refine(({ linkedIn, linkedInConversion }) => linkedIn || !linkedInConversion, {
  path: ['linkedIn'],
  message: 'is needed for the conversion to be counted',
});

export interface Tracking {
  analyticsScriptUrl: string;
  adPlatforms?: z.output<typeof adPlatforms>;
}

/** What the browser needs to load each tag. */
export interface Tags {
  crm?: string;
  ga4?: string;
  linkedIn?: string;
  linkedInConversion?: string;
}

type Tracker = 'crm' | 'ga4' | 'linkedIn';

export function tagsOf({ analyticsScriptUrl: crm, adPlatforms: { otherHosts, ...ids } = {} }: Tracking): Tags {
  return Object.fromEntries(Object.entries({ crm, ...ids }).filter(([, value]) => value));
}

/** The companies whose tags would load if a visitor agreed. */
export const trackersOf = (vendor: Tracking) =>
  (['crm', 'ga4', 'linkedIn'] as Tracker[]).filter((name) => tagsOf(vendor)[name]);
