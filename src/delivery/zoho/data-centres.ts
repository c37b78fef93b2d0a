import type { Field } from '../connections/method';

const regions = {
  'zoho.in': 'India',
  'zoho.com': 'United States',
  'zoho.eu': 'Europe',
  'zoho.uk': 'United Kingdom',
  'zoho.com.au': 'Australia',
  'zohocloud.ca': 'Canada',
  'zoho.jp': 'Japan',
  'zoho.sa': 'Saudi Arabia',
};

/** Its value is the domain under which that data centre has its servers. */
export const dataCentreField = (partOf: string): Field => ({
  name: 'dataCentre',
  label: 'Data centre',
  hint: 'The ending of the address at which you open Zoho.',
  initial: 'zoho.in',
  choices: Object.entries(regions).map(([value, region]) => ({ value, label: `${region} (${value})` })),
  address: true,
  partOf,
});
