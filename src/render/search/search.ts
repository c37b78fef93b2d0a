import type { Search } from '../../site/blog/search';
import type { SiteDatabase } from '../site-database';
import type { SearchedPage } from '../snapshot-rows';
import { passageLength, passageOf } from './passage';
import { matchOf, type Term, termsOf } from './terms';
import { formsOf, wordsIn } from './words';
import { textOf } from './write-index';

/** Choosing a passage takes time for each place where a word occurs, so only its first places count. */
const maxHits = 30;

/** Where each term occurs in a text. */
function positionsOf(text: string, terms: Term[]): number[][] {
  const positions = terms.map((): number[] => []);
  for (const { 0: word, index } of wordsIn(text)) {
    const { stems, spellings } = formsOf(word);
    for (const [at, term] of terms.entries()) {
      const isHit = 'stem' in term ? stems.includes(term.stem) : spellings.some((each) => each.startsWith(term.prefix));
      if (isHit && positions[at]?.length !== maxHits) positions[at]?.push(index);
    }
    // With one term, the passage is the first that holds it.
    if (terms.length === 1 && index > (positions[0]?.[0] ?? index) + passageLength) break;
  }
  return positions;
}

/** Searches the snapshot in a database. The pages that hold every word are found, best first. */
export const searchIn =
  (database: SiteDatabase): Search =>
  (query) => {
    const { db } = database;
    const { terms, corrected } = termsOf(database, query);
    if (terms.length === 0) return { paths: [], describe: () => undefined };
    const paths = db
      .prepare<[string], string>(
        `select path from search_words join search_pages on id = search_words.rowid
         where search_words match ? order by bm25(search_words, 20, 6, 1, 0.1), path`,
      )
      .pluck()
      .all([...new Set(terms.map(matchOf))].join(' AND '));

    function describe(path: string) {
      const json = db.prepare<[string], string>('select json from search_pages where path = ?').pluck().get(path);
      if (!json) return;
      const page: SearchedPage = JSON.parse(json);
      const text = textOf(database, page);
      return { title: page.title, description: page.description, passage: passageOf(text, positionsOf(text, terms)) };
    }
    return { paths, corrected: paths.length ? corrected : undefined, describe };
  };
