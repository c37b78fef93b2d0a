import { isEmail, normaliseEmail } from '../forms/email';
import { foldText, wordsOf } from '../store/keys';

export interface Term {
  kind: 'id' | 'address' | 'phone' | 'word';
  /** For a phone number this is the last ten digits, so that a country code or other prefix does not matter. */
  word: string;
}

/** More terms would not usefully narrow a search, and each one costs a scan of every lead. */
const maxTerms = 12;
/** More words than this beside an address or a phone number mean a mail signature that was pasted as one line. */
const maxNameWords = 4;

/** Matches a lead id as it is labelled in the CRM and the team's mail, or in a link to the desk. */
const labelledId = /(?:\blead[ _-]?id\W{0,3}|\/leads\/)([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})/g;
const address = /(?<![^\s<>()[\]"“”:;,|•·])[^\s<>()[\]"“”:;,|•·@]+@[^\s<>()[\]"“”:;,|•·@?]+/g;
const phone = /(?<![\p{L}\p{N}@_-])[+(]{0,2}\d[\d ().\p{Pd}]{8,}\d(?![\p{L}\p{N}@_-])/gu;
const label =
  /(?<![^\s|•·,;(])(?:(?:first|last|full|work|business|company|job|lead|contact) )?(?:name|e-?mail|mailto|(?:tele)?phone|mobile|mob|cell|tel|ph|whatsapp|company|organi[sz]ation|title|designation|from|to|id|[emtp])(?: address| number| no)?\.? ?:/g;
/** Matches labels without a colon, when a phone number or an address follows. */
const bareLabel = /(?<![^\s|•·,;(])(?:e-?mail|phone|mobile|mob|cell|tel|ph|whatsapp)\.? (?:- )?(?=\+|\(?\d|\S+@)/g;
const separator = /[|•·<>\n]/g;

/**
 * Parses a search. `contacts` holds the email addresses and phone numbers, and `words` holds the rest. `pasted` is true
 * if the text has the labels or separators of a signature, a mail header or a CRM record.
 */
function parseSearch(query: string) {
  const folded = foldText(query).replaceAll('\0', ' ');
  const contacts: Term[] = [];
  const take = (kind: Term['kind'], word: string) => {
    contacts.push({ kind, word });
    return ' ';
  };
  const ids = [...folded.matchAll(labelledId)].map(([, word = '']): Term => ({ kind: 'id', word }));
  const unlabelled = folded.replace(label, ' ').replace(bareLabel, ' ').replace(separator, ' ');
  const rest = unlabelled
    .replace(address, (found) => (isEmail(normaliseEmail(found)) ? take('address', normaliseEmail(found)) : found))
    .replace(phone, (found) => {
      const digits = found.replace(/\D/g, '');
      return digits.length >= 10 && digits.length <= 14 ? take('phone', digits.slice(-10)) : found;
    });
  const words = termsOf(rest).filter(({ word }) => /[\p{L}\p{N}]/u.test(word));
  return { ids, contacts, words, asTyped: termsOf(folded), pasted: unlabelled !== folded };
}

const termsOf = (text: string) => wordsOf(text).map((word): Term => ({ kind: 'word', word }));

/**
 * A lead must match at least one term in each group. Pasted text is matched by its addresses and phone numbers alone,
 * because a signature usually says more than the person typed into the form.
 */
export function termGroups(text: string): Term[][] {
  const { ids, contacts, words, asTyped, pasted } = parseSearch(text);
  if (ids.length) return [ids.slice(0, maxTerms)];
  const isSignature = pasted || contacts.length > 1 || words.length > maxNameWords;
  if (isSignature && contacts.length) return [contacts.slice(0, maxTerms)];
  const terms = contacts.length || words.length ? [...contacts, ...words] : asTyped;
  return terms.slice(0, maxTerms).map((term) => [term]);
}

/** Like `termGroups`, but keeps every word, because each dropped word would let more leads match. */
export function strictTermGroups(text: string): Term[][] {
  const { ids, contacts, words, asTyped } = parseSearch(text);
  if (ids.length) return [ids];
  return (contacts.length ? [...contacts, ...words] : asTyped).map((term) => [term]);
}
