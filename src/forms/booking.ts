import type { FieldValues } from './fields';

/** The booking services that are known to fill in `name` and `email` from the query. */
const fillsIn = /^([\w-]+\.)*(cal|calendly)\.com$/;

interface Buyer {
  name?: string;
  email?: string;
}

export const buyerIn = ({ name, firstName, lastName, email }: FieldValues): Buyer => ({
  name: name ?? [firstName, lastName].filter(Boolean).join(' '),
  email,
});

/** The link to the first of these booking pages that is set, filled in for the buyer where the service allows. */
export function bookingLink(pages: (string | null | undefined)[], buyer: Buyer = {}): string | undefined {
  const page = pages.find((each) => each && /^https?:\/\//i.test(each) && URL.canParse(each));
  if (!page) return;
  const url = new URL(page);
  if (url.protocol !== 'https:' || !fillsIn.test(url.hostname)) return url.href;
  for (const [key, value] of Object.entries(buyer)) if (value) url.searchParams.set(key, value);
  // Every reader of a query takes %20 for a space, and only some take a plus sign.
  url.search = url.search.replaceAll('+', '%20');
  return url.href;
}

/** Initials, or letters that do not begin with a small one. A full stop can only end it, so it is never a host name. */
const partOfName = /^((\p{Lu}\.){1,4}|(?!\p{Ll})\p{L}[\p{L}\p{M}'’-]{0,19}\.?)$/u;

/** Whether a text is too short and plain to carry a link or a message. */
export function isPlainName(text: string): boolean {
  const parts = text.split(' ');
  return text.length <= 40 && parts.length <= 4 && parts.every((part) => partOfName.test(part));
}
