import { type Passage, passageOf } from './passage';
import { singularOf, slipsBetween, spellingsOf, stemOf, wordsIn } from './words';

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

export interface Found {
  matches: Match[];
  /** The corrected query, if a misspelling was fixed. */
  corrected?: string;
}

/** For each entry that contains a word: the word's weight in the title and tags, and its offsets in the text. */
type Holders = Map<SearchEntry, { weight: number; places: number[] }>;

const longestQuery = 12;

function indexOf(entries: SearchEntry[]) {
  const byStem = new Map<string, Holders>();
  const bySpelling = new Map<string, Holders>();
  const byWord = new Map<string, Holders[]>();

  function holdersOf(spelling: string): Holders {
    const stem = stemOf(spelling);
    const holders = byStem.get(stem) ?? new Map();
    byStem.set(stem, holders);
    bySpelling.set(spelling, holders);
    return holders;
  }

  function add(entry: SearchEntry, text: string, weight: number) {
    for (const { 0: word, index } of wordsIn(text)) {
      if (!byWord.has(word)) {
        const spellings = [word, singularOf(word)].map(spellingsOf).flatMap(({ whole, parts }) => [whole, ...parts]);
        byWord.set(word, [...new Set(spellings.map(holdersOf))]);
      }
      for (const holders of byWord.get(word) ?? []) {
        const held = holders.get(entry) ?? { weight: 0, places: [] };
        holders.set(entry, held);
        if (weight) held.weight += weight;
        else held.places.push(index);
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

function merged(all: Holders[]): Holders {
  const holders: Holders = new Map();
  for (const [entry, { weight, places }] of [...new Set(all)].flatMap((each) => [...each])) {
    const held = holders.get(entry) ?? { weight: 0, places: [] };
    holders.set(entry, { weight: held.weight + weight, places: [...held.places, ...places] });
  }
  return holders;
}

/** Initials and numbers are never corrected: CASB is not "case", and event 4624 is not 4625. */
const mayBeMisspelt = (typed: string) => /^([a-zA-Z]{7,}|[a-zA-Z][a-z]{4,})$/.test(typed);

/** Accepts only typos that seldom form another real word: "worms" must not become "works". */
function isLikely(word: string, spelling: string, slips: number): boolean {
  const letters = (text: string) => [...new Set(text)].sort().join('');
  const sameLetters = letters(word) === letters(spelling);
  if (slips > 1) return slips === 2 && word.length >= 9 && sameLetters;
  return word.length >= 7 || spelling.length > word.length || (spelling.length === word.length && sameLetters);
}

/** Builds the index, and returns a function that finds the entries containing every query word, best first. */
export function openIndex(json: string): (query: string) => Found {
  const entries = (JSON.parse(json) as SearchEntry[]).map((entry) => ({
    ...entry,
    text: `${entry.text} ${entry.text.includes(entry.description) ? '' : entry.description}`.trim(),
  }));
  const { byStem, bySpelling } = indexOf(entries);
  const spellings = [...bySpelling];

  function nearest(word: string) {
    const near = spellings
      .filter(([other]) => other[0] === word[0] && Math.abs(other.length - word.length) <= 2)
      .map(([spelling, holders]) => ({ spelling, holders, slips: slipsBetween(word, spelling) }))
      .filter(({ spelling, slips }) => isLikely(word, spelling, slips));
    return near.sort((a, b) => a.slips - b.slips || b.holders.size - a.holders.size)[0];
  }

  /** Looks a word up by its stem, then by its parts, then as a prefix, and finally as a misspelling. */
  function read(typed: string): { holders?: Holders; spelling?: string }[] {
    const { whole, parts } = spellingsOf(singularOf(typed));
    const holders = byStem.get(stemOf(whole));
    if (holders) return [{ holders }];
    if (parts.length) return parts.map((part) => ({ holders: byStem.get(stemOf(part)) }));
    const longer =
      /\d|.[A-Z]/.test(typed) && typed.length < 6 ? [] : spellings.filter(([other]) => other.startsWith(whole));
    if (longer.length) return [{ holders: merged(longer.map(([, holders]) => holders)) }];
    // Split a term such as iso27001. Numbers of one or two digits are too common to be useful.
    const numbered = /^([a-z]{2,})(\d{3,})$/.exec(whole)?.slice(1);
    if (numbered) return numbered.map((part) => ({ holders: byStem.get(stemOf(part)) }));
    return [(mayBeMisspelt(typed) && nearest(whole)) || {}];
  }

  return (query) => {
    const typed = [...wordsIn(query)].slice(0, longestQuery).map(([word]) => word);
    const readings = typed.map(read);
    const wanted = readings.flat().map(({ holders }): Holders => holders ?? new Map());
    const matches = entries
      .filter((entry) => wanted.length && wanted.every((holders) => holders.has(entry)))
      .map((entry) => {
        const held = wanted.flatMap((holders) => holders.get(entry) ?? []);
        const score = held.reduce((sum, { weight, places }) => sum + weight + Math.log1p(places.length), 0);
        const { text, ...match } = entry;
        return {
          score,
          match: {
            ...match,
            passage: passageOf(
              text,
              held.map(({ places }) => places),
            ),
          },
        };
      })
      .sort((a, b) => b.score - a.score)
      .map(({ match }) => match);
    const spelt = readings.map(([reading], index) => reading?.spelling ?? typed[index]).join(' ');
    return { matches, corrected: matches.length && spelt !== typed.join(' ') ? spelt : undefined };
  };
}
