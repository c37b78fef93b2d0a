import { expect, test } from 'vitest';
import { countryOf } from './countries';

test.each([
  [' INDIA ', 'bank.ae', 'IN'],
  ['Pune, India.', 'gmail.com', 'IN'],
  ['भारत', 'gmail.com', 'IN'],
  ['U.A.E.', 'gmail.com', 'AE'],
  ['the United Kingdom', 'gmail.com', 'GB'],
  ['Trinidad and Tobago', 'gmail.com', 'TT'],
  ['Cote d’Ivoire', 'gmail.com', 'CI'],
  [undefined, 'bank.co.uk', 'GB'],
  ['-', 'bank.com.sg', 'SG'],
  [undefined, 'startup.io', undefined],
  [undefined, 'bank.com', undefined],
])('%s at %s is in %s', (typed, domain, code) => {
  expect(countryOf(typed, domain)).toBe(code);
});
