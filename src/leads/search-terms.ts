import { isEmail, tidyEmail } from '../forms/email';
import { foldText, wordsOf } from '../store/keys';

export interface Term {
  kind: 'id' | 'address' | 'phone' | 'word';
  /** Of a phone number, its last ten digits, which no prefix changes. */
  word: string;
}

/** More cannot narrow a search usefully, and each costs a pass over every lead. */
const mostTerms = 12;
/** In words. More beside an address or a number is a signature whose lines were joined as it was pasted. */
const longestName = 4;

/** As the CRM and the team's mail give it, or in a link to the desk. */
const namedId = /(?:\blead[ _-]?id\W{0,3}|\/leads\/)([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})/g;
const address = /(?<![^\s<>()[\]"“”:;,|•·])[^\s<>()[\]"“”:;,|•·@]+@[^\s<>()[\]"“”:;,|•·@?]+/g;
const phone = /(?<![\p{L}\p{N}@_-])[+(]{0,2}\d[\d ().\p{Pd}]{8,}\d(?![\p{L}\p{N}@_-])/gu;
const label =
  /(?<![^\s|•·,;(])(?:(?:first|last|full|work|business|company|job|lead|contact) )?(?:name|e-?mail|mailto|(?:tele)?phone|mobile|mob|cell|tel|ph|whatsapp|company|organi[sz]ation|title|designation|from|to|id|[emtp])(?: address| number| no)?\.? ?:/g;
/** Labels that need no colon before a number or an address. */
const bareLabel = /(?<![^\s|•·,;(])(?:e-?mail|phone|mobile|mob|cell|tel|ph|whatsapp)\.? (?:- )?(?=\+|\(?\d|\S+@)/g;
const separator = /[|•·<>\n]/g;

/**
 * What a text asks for. `names` holds whatever names one person or lead, and `words` is the rest. A text is `pasted`
 * if it has the labels or separators of a signature, a mail header or a CRM record.
 */
function readSearch(typed: string) {
  const folded = foldText(typed).replaceAll('\0', ' ');
  const names: Term[] = [];
  const take = (kind: Term['kind'], word: string) => {
    names.push({ kind, word });
    return ' ';
  };
  const ids = [...folded.matchAll(namedId)].map(([, word = '']): Term => ({ kind: 'id', word }));
  const unlabelled = folded.replace(label, ' ').replace(bareLabel, ' ').replace(separator, ' ');
  const rest = unlabelled
    .replace(address, (found) => (isEmail(tidyEmail(found)) ? take('address', tidyEmail(found)) : found))
    .replace(phone, (found) => {
      const digits = found.replace(/\D/g, '');
      return digits.length >= 10 && digits.length <= 14 ? take('phone', digits.slice(-10)) : found;
    });
  const words = termsOf(rest).filter(({ word }) => /[\p{L}\p{N}]/u.test(word));
  return { ids, names, words, asTyped: termsOf(folded), pasted: unlabelled !== folded };
}

const termsOf = (text: string) => wordsOf(text).map((word): Term => ({ kind: 'word', word }));

/**
 * A lead must match one term of each group. A pasted text finds its person by address or number alone, because it says
 * more about them than they typed into the form.
 */
export function termGroups(text: string): Term[][] {
  const { ids, names, words, asTyped, pasted } = readSearch(text);
  if (ids.length) return [ids.slice(0, mostTerms)];
  const isSignature = pasted || names.length > 1 || words.length > longestName;
  if (isSignature && names.length) return [names.slice(0, mostTerms)];
  const terms = names.length || words.length ? [...names, ...words] : asTyped;
  return terms.slice(0, mostTerms).map((term) => [term]);
}

/** The same with no word passed over, since each one that is dropped lets more leads match. */
export function strictTermGroups(text: string): Term[][] {
  const { ids, names, words, asTyped } = readSearch(text);
  if (ids.length) return [ids];
  return (names.length ? [...names, ...words] : asTyped).map((term) => [term]);
}
