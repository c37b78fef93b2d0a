import type { SiteDatabase } from '../site-database';
import { editDistance, singularOf, spellingsOf, stemOf, wordsIn } from './words';

/** What a page must hold: a word with this stem, or one that begins like this. */
export type Term = { stem: string } | { prefix: string };

const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;

export const matchOf = (term: Term) =>
  'stem' in term ? `{title tags text}: ${quoted(term.stem)}` : `spellings: ${quoted(term.prefix)}*`;

const maxWords = 12;
/** Completing or correcting a word reads much of the index, so a query gets only a few such guesses. */
const maxGuesses = 3;

/** Initials and numbers are never corrected: CASB is not "case", and event 4624 is not 4625. */
const mayBeMisspelt = (typed: string) => /^([a-zA-Z]{7,}|[a-zA-Z][a-z]{4,})$/.test(typed);

/** Accepts only typos that seldom form another real word: "worms" must not become "works". */
function isLikelyTypo(word: string, spelling: string, distance: number): boolean {
  const letters = (text: string) => [...new Set(text)].sort().join('');
  if (distance > 1) return distance === 2 && word.length >= 9 && letters(word) === letters(spelling);
  return (
    word.length >= 7 ||
    spelling.length > word.length ||
    (spelling.length === word.length && letters(word) === letters(spelling))
  );
}

function closestSpelling({ db }: SiteDatabase, word: string): string | undefined {
  const candidates = db
    .prepare<unknown[], string>(
      `select term from search_terms where term >= ? and term < ? and col = 'spellings'
       and abs(length(term) - ?) <= 2 order by doc desc`,
    )
    .pluck()
    .all(word[0], `${word[0]}\u{10FFFF}`, word.length);
  const near = candidates
    .map((spelling) => ({ spelling, distance: editDistance(word, spelling) }))
    .filter(({ spelling, distance }) => isLikelyTypo(word, spelling, distance));
  return near.sort((a, b) => a.distance - b.distance)[0]?.spelling;
}

/**
 * Looks each word up by its stem, then by its parts, then as a prefix, and finally as a misspelling. There are no terms
 * if some word is on no page. `corrected` is the query with its misspellings put right, if it had any.
 */
export function termsOf(database: SiteDatabase, query: string): { terms: Term[]; corrected?: string } {
  const anyMatch = database.db.prepare('select 1 from search_words where search_words match ? limit 1');
  const exists = (term: Term) => Boolean(anyMatch.get(matchOf(term)));
  const stemsOf = (parts: string[]) => parts.filter(Boolean).map((part) => ({ stem: stemOf(part) }));
  let guesses = 0;

  function lookUp(typed: string): { terms: Term[]; spelling?: string } {
    const { whole, parts } = spellingsOf(singularOf(typed));
    if (exists({ stem: stemOf(whole) })) return { terms: stemsOf([whole]) };
    if (parts.length) return { terms: stemsOf(parts) };
    if (++guesses > maxGuesses) return { terms: [] };
    const isInitials = /\d|.[A-Z]/.test(typed) && typed.length < 6;
    if (!isInitials && exists({ prefix: whole })) return { terms: [{ prefix: whole }] };
    // Split a term such as iso27001. Numbers of one or two digits are too common to be useful.
    const numbered = /^([a-z]{2,})(\d{3,})$/.exec(whole)?.slice(1);
    if (numbered) return { terms: stemsOf(numbered) };
    const spelling = mayBeMisspelt(typed) ? closestSpelling(database, whole) : undefined;
    return { terms: stemsOf(spelling ? [spelling] : []), spelling };
  }

  const typed = [...wordsIn(query)].slice(0, maxWords).map(([word]) => word);
  const lookups = typed.map(lookUp);
  if (lookups.some(({ terms }) => terms.length === 0)) return { terms: [] };
  const meant = lookups.map(({ spelling }, at) => spelling ?? typed[at]).join(' ');
  return { terms: lookups.flatMap(({ terms }) => terms), corrected: meant === typed.join(' ') ? undefined : meant };
}
