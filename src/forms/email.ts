import { normalise } from './normalise';

/** The characters that RFC 5322 allows before the @ without quotes. */
const atom = String.raw`[A-Za-z0-9!#$%&'*+\/=?^_\x60\{\|\}~\-]+`;
const label = String.raw`[\p{L}\p{M}\p{N}\-]+`;
const topLevel = String.raw`(?:\p{L}[\p{L}\p{M}]+|[Xx][Nn]--[A-Za-z0-9\-]+)`;
/** Some mail programs would decode `=?…?=` into another address. */
const noEncodedWord = String.raw`(?!.*=\?)`;

/** Also the `pattern` of the email input, so it must be valid under both the `u` and `v` flags. */
export const emailPattern = String.raw`${noEncodedWord}${atom}(?:\.${atom})*@(?:${label}\.)+${topLevel}`;

/** Long enough for the longest valid address with a display name. */
const maxPastedLength = 500;

const wholeAddress = new RegExp(`^${emailPattern}$`, 'u');
export const isEmail = (address: string) => address.length <= maxPastedLength && wholeAddress.test(address);

/** Undoes what phones and mail programs add to an address: quotes, a display name, `mailto:`, a full stop. */
export function normaliseEmail(typed: string): string {
  const trimmed = typed.trim();
  if (trimmed.length > maxPastedLength) return trimmed;
  const plain = normalise(trimmed)
    .replace(/\p{Cf}/gu, '')
    .replace(/[‘’]/g, "'")
    .trim();
  const address = (/^[^<>]*<([^<>]+)>[.,;]?$/.exec(plain)?.[1] ?? plain)
    .trim()
    .replace(/[.,;]$/, '')
    .trim()
    .replace(/^['"“([](.+)['"”)\]]$/, '$1');
  const inLink = /^mailto:([^?]*)/i.exec(address)?.[1];
  return (inLink?.replace(/%[2-7][0-9a-f]/gi, decodeURIComponent) ?? address).trim();
}
