import { LRUCache } from 'lru-cache';
import { stemmer } from 'stemmer';

/** Matches a word or a compound such as multi-cloud, ATT&CK or T1110.003, including any combining vowel signs. */
const compound =
  /(?:[\p{L}\p{N}][\p{L}\p{M}\p{N}\u200C\u200D]{0,60}(?:[-‑&_'’](?=[\p{L}\p{N}])|(?<=\d)\.(?=\d))?){1,8}/gu;

export const wordsIn = (text: string) => text.matchAll(compound);

/** Lowercases a word, and removes Latin accents, apostrophes and a possessive 's. */
const normalise = (word: string) =>
  word
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036F\u200C\u200D]|['’]s$|['’]/g, '');

/** Returns a compound with its separators removed, and its parts. A simple word has no parts. */
export function spellingsOf(word: string): { whole: string; parts: string[] } {
  const parts = normalise(word).split(/[-‐&_.]/);
  return { whole: parts.join(''), parts: parts.length > 1 ? parts : [] };
}

/** Removes the lowercase plural s from an acronym: IPs becomes IP, but IPS is left alone. */
export const singularOf = (word: string) => word.replace(/(?<=[A-Z][A-Z\d])s$/, '');

/** Stems a word. Short words are left alone because most are acronyms: IDS is not the plural of ID. */
export function stemOf(word: string): string {
  if (word.length <= 3) return word;
  // The stemmer does not treat -ise as -ize, or relate analysis, analyse and analyze, so those are unified first.
  return stemmer(
    word.replace(/(?<=.{4})is(?=e[sdr]?$|ing$|ations?$)/, 'iz').replace(/ly(sis|[sz](e[sd]?|ing))$/, 'lyse'),
  );
}

/** Counts the letters that are missing, extra, wrong or swapped with a neighbour (Damerau-Levenshtein distance). */
export function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  const at = (i: number, j: number) => rows[i]?.[j] ?? Number.POSITIVE_INFINITY;
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    rows.push(row);
    for (let j = 1; j <= b.length; j++) {
      const swap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at(i - 2, j - 2) : Number.POSITIVE_INFINITY;
      row.push(
        Math.min(at(i - 1, j - 1) + Number(a[i - 1] !== b[j - 1]), 1 + Math.min(at(i - 1, j), at(i, j - 1), swap)),
      );
    }
  }
  return at(a.length, b.length);
}

/** All the forms under which a word of a text is found: whole and in parts, each as spelt and as its stem. */
export const formsOf = (word: string) => forms.memo(word);

const forms = new LRUCache<string, { spellings: string[]; stems: string[] }>({
  max: 20_000,
  memoMethod(word) {
    const all = [word, singularOf(word)].map(spellingsOf).flatMap(({ whole, parts }) => [whole, ...parts]);
    const spellings = [...new Set(all)].filter(Boolean);
    return { spellings, stems: [...new Set(spellings.map(stemOf))] };
  },
});
