export interface Result {
  title: string;
  detail?: string;
  /** Further words that find it. */
  keywords?: string;
  /** The address of a page on the site. */
  path?: string;
  to: string;
  state?: object;
}

/** Letter case, Latin accents and punctuation do not matter. Nor does the origin or query of a pasted address. */
const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/https?:\/\/[^/\s]+|[?#]\S*|[\u0300-\u036f'’]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

const startsAll = (typed: string[], words: string[]) =>
  typed.every((start) => words.some((word) => word.startsWith(start)));

/**
 * How well a result matches: 4 for its very address, 3 for its very title, 2 for words of its title, 1 for any words.
 */
export function scoreOf({ title, detail = '', keywords = '', path = '' }: Result, text: string): number {
  const [typed, named] = [wordsOf(text), wordsOf(title)];
  if (typed.length === 0) return 0;
  if (typed.join() === wordsOf(path).join()) return 4;
  if (startsAll(typed, named)) return typed.join() === named.join() ? 3 : 2;
  return startsAll(typed, [...named, ...wordsOf(`${detail} ${keywords}`)]) ? 1 : 0;
}

/** The results that match, best first. Of two titles that match, the shorter is nearer to what was typed. */
export const bestOf = (results: Result[], text: string) =>
  results
    .map((result) => ({ result, score: scoreOf(result, text) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || (a.score === 2 ? a.result.title.length - b.result.title.length : 0))
    .map(({ result }) => result);
