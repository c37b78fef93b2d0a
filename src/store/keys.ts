import { domainToASCII } from 'node:url';
import { normaliseEmail } from '../forms/email';
import { normalise } from '../forms/normalise';

/** Nearly every address is like this, and needs only lower case. Storing one lead asks for its key several times. */
const plainAddress = /^[\w.+-]{1,64}@[a-z\d.-]{1,250}\.[a-z]{2,20}$/i;

/** One key for every spelling of an address: any letter case, and its domain in Unicode or Punycode. */
export function emailKey(address: string): string {
  if (plainAddress.test(address)) return address.toLowerCase();
  return normaliseEmail(address)
    .replace(/[^@]*$/, (domain) => domainToASCII(domain) || domain)
    .toLowerCase();
}

export const foldText = (text: string) => normalise(text).replace(/[‘’]/g, "'").toLowerCase();

/** Identifies the mailbox behind an address, by removing any `+tag` and, for Gmail, the dots, which Gmail ignores. */
export function mailboxKey(email: string): string {
  const [name = '', domain = ''] = emailKey(email).split('@');
  const untagged = name.replace(/\+.*/, '');
  return /^g(oogle)?mail\.com$/.test(domain) ? `${untagged.replaceAll('.', '')}@gmail.com` : `${untagged}@${domain}`;
}

export const wordsOf = (text: string) => [...new Set(text.match(/[^\s\0]+/g))];
