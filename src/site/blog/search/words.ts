import { stemmer } from 'stemmer';

/** A word, or several joined as in multi-cloud, ATT&CK, logon_type and T1110.003. Vowel signs belong to their word. */
const compound =
  /(?:[\p{L}\p{N}][\p{L}\p{M}\p{N}\u200C\u200D]{0,60}(?:[-‑&_'’](?=[\p{L}\p{N}])|(?<=\d)\.(?=\d))?){1,8}/gu;

export const wordsIn = (text: string) => text.matchAll(compound);

/** Without case, Latin accents or a possessive. */
const fold = (word: string) =>
  word
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036F\u200C\u200D]|['’]s$|['’]/g, '');

/** A compound run together, and its parts. A simple word has none. */
export function spellingsOf(word: string): { whole: string; parts: string[] } {
  const parts = fold(word).split(/[-‐&_.]/);
  return { whole: parts.join(''), parts: parts.length > 1 ? parts : [] };
}

/** Initials without the small s of their plural: IPs is IP, and IPS is something else. */
export const singularOf = (word: string) => word.replace(/(?<=[A-Z][A-Z\d])s$/, '');

/** What the forms of a word have in common. Short ones are mostly initials: IDS is no plural of ID. */
export function stemOf(word: string): string {
  if (word.length <= 3) return word;
  // The stemmer knows neither -ise for -ize, nor that analysis, analyse and analyze belong together.
  return stemmer(
    word.replace(/(?<=.{4})is(?=e[sdr]?$|ing$|ations?$)/, 'iz').replace(/ly(sis|[sz](e[sd]?|ing))$/, 'lyse'),
  );
}

/** How many letters are missing, extra, wrong or swapped with a neighbour. */
export function slipsBetween(a: string, b: string): number {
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
