import { type Passage, passageOf } from './passage';
import { editDistance, singularOf, spellingsOf, stemOf, wordsIn } from './words';

export interface SearchEntry {
  path: string;
  title: string;
  description: string;
  text: string;
  tags?: string[];
}

export interface Match extends Omit<SearchEntry, 'text'> {
  /** Undefined when only the title or a tag matches. */
  passage?: Passage;
}

export interface SearchResult {
  matches: Match[];
  /** The corrected query, if a misspelling was fixed. */
  corrected?: string;
}

/** For each entry that contains a word: the word's weight in the title and tags, and its offsets in the text. */
type Postings = Map<SearchEntry, { weight: number; positions: number[] }>;

const maxQueryWords = 12;

function buildIndex(entries: SearchEntry[]) {
  const byStem = new Map<string, Postings>();
  const bySpelling = new Map<string, Postings>();
  const byWord = new Map<string, Postings[]>();

  function postingsFor(spelling: string): Postings {
    const stem = stemOf(spelling);
    const postings = byStem.get(stem) ?? new Map();
    byStem.set(stem, postings);
    bySpelling.set(spelling, postings);
    return postings;
  }

  function add(entry: SearchEntry, text: string, weight: number) {
    for (const { 0: word, index } of wordsIn(text)) {
      if (!byWord.has(word)) {
        const spellings = [word, singularOf(word)].map(spellingsOf).flatMap(({ whole, parts }) => [whole, ...parts]);
        byWord.set(word, [...new Set(spellings.map(postingsFor))]);
      }
      for (const postings of byWord.get(word) ?? []) {
        const hit = postings.get(entry) ?? { weight: 0, positions: [] };
        postings.set(entry, hit);
        if (weight) hit.weight += weight;
        else hit.positions.push(index);
      }
    }
  }

  for (const entry of entries) {
    add(entry, entry.title, 4);
    add(entry, entry.tags?.join(' ') ?? '', 2);
    add(entry, entry.text, 0);
  }
  return { byStem, bySpelling };
}

function mergePostings(all: Postings[]): Postings {
  const postings: Postings = new Map();
  for (const [entry, { weight, positions }] of [...new Set(all)].flatMap((each) => [...each])) {
    const hit = postings.get(entry) ?? { weight: 0, positions: [] };
    postings.set(entry, { weight: hit.weight + weight, positions: [...hit.positions, ...positions] });
  }
  return postings;
}

/** Initials and numbers are never corrected: CASB is not "case", and event 4624 is not 4625. */
const mayBeMisspelt = (typed: string) => /^([a-zA-Z]{7,}|[a-zA-Z][a-z]{4,})$/.test(typed);

/** Accepts only typos that seldom form another real word: "worms" must not become "works". */
function isLikelyTypo(word: string, spelling: string, distance: number): boolean {
  const letters = (text: string) => [...new Set(text)].sort().join('');
  const sameLetters = letters(word) === letters(spelling);
  if (distance > 1) return distance === 2 && word.length >= 9 && sameLetters;
  return word.length >= 7 || spelling.length > word.length || (spelling.length === word.length && sameLetters);
}

/** Builds the index, and returns a function that finds the entries containing every query word, best first. */
export function openIndex(json: string): (query: string) => SearchResult {
  const entries = (JSON.parse(json) as SearchEntry[]).map((entry) => ({
    ...entry,
    text: `${entry.text} ${entry.text.includes(entry.description) ? '' : entry.description}`.trim(),
  }));
  const { byStem, bySpelling } = buildIndex(entries);
  const spellings = [...bySpelling];

  function closestSpelling(word: string) {
    const near = spellings
      .filter(([other]) => other[0] === word[0] && Math.abs(other.length - word.length) <= 2)
      .map(([spelling, postings]) => ({ spelling, postings, distance: editDistance(word, spelling) }))
      .filter(({ spelling, distance }) => isLikelyTypo(word, spelling, distance));
    return near.sort((a, b) => a.distance - b.distance || b.postings.size - a.postings.size)[0];
  }

  /** Looks a word up by its stem, then by its parts, then as a prefix, and finally as a misspelling. */
  function lookUp(typed: string): { postings?: Postings; spelling?: string }[] {
    const { whole, parts } = spellingsOf(singularOf(typed));
    const postings = byStem.get(stemOf(whole));
    if (postings) return [{ postings }];
    if (parts.length) return parts.map((part) => ({ postings: byStem.get(stemOf(part)) }));
    const longer =
      /\d|.[A-Z]/.test(typed) && typed.length < 6 ? [] : spellings.filter(([other]) => other.startsWith(whole));
    if (longer.length) return [{ postings: mergePostings(longer.map(([, postings]) => postings)) }];
    // Split a term such as iso27001. Numbers of one or two digits are too common to be useful.
    const numbered = /^([a-z]{2,})(\d{3,})$/.exec(whole)?.slice(1);
    if (numbered) return numbered.map((part) => ({ postings: byStem.get(stemOf(part)) }));
    return [(mayBeMisspelt(typed) && closestSpelling(whole)) || {}];
  }

  return (query) => {
    const typed = [...wordsIn(query)].slice(0, maxQueryWords).map(([word]) => word);
    const lookups = typed.map(lookUp);
    const required = lookups.flat().map(({ postings }): Postings => postings ?? new Map());
    const matches = entries
      .filter((entry) => required.length && required.every((postings) => postings.has(entry)))
      .map((entry) => {
        const hits = required.flatMap((postings) => postings.get(entry) ?? []);
        const score = hits.reduce((sum, { weight, positions }) => sum + weight + Math.log1p(positions.length), 0);
        const { text, ...match } = entry;
        return {
          score,
          match: {
            ...match,
            passage: passageOf(
              text,
              hits.map(({ positions }) => positions),
            ),
          },
        };
      })
      .sort((a, b) => b.score - a.score)
      .map(({ match }) => match);
    const correctedQuery = lookups.map(([lookup], index) => lookup?.spelling ?? typed[index]).join(' ');
    return { matches, corrected: matches.length && correctedQuery !== typed.join(' ') ? correctedQuery : undefined };
  };
}
