import { useRef } from 'react';
import type { IndexWords } from '../../blocks/blog-index';
import { Band } from '../../ui/band';
import type { Card } from '../card';
import { useSearch } from '../search/use-search';
import { FrontPage } from './front-page';
import { Results, resultsOf } from './results';
import { SearchBar } from './search-bar';
import { type Filter, useFilter } from './use-filter';

interface ArticleIndexProps {
  words: IndexWords;
  cards: Card[];
  tags: string[];
  /** The featured article's author. */
  byline: string;
  asked: Filter;
}

export function ArticleIndex({ words, cards, tags, byline, asked: initialFilter }: ArticleIndexProps) {
  const [filter, change] = useFilter(initialFilter);
  const input = useRef<HTMLInputElement>(null);
  const search = useSearch(filter.q.trim());
  const results = resultsOf(search, cards, filter, words.search);

  function clear() {
    change({ q: '', tag: '' });
    input.current?.focus();
  }

  return (
    <>
      <Band tone="night" className="-my-6 grid items-end gap-x-14 gap-y-8 lg:-my-10 lg:grid-cols-2">
        <div className="max-w-3xl">
          {words.eyebrow && <p className="eyebrow mb-4">{words.eyebrow}</p>}
          <h1 className="text-h1">{words.title}</h1>
          {words.text && <p className="mt-5 max-w-2xl text-lead text-muted">{words.text}</p>}
        </div>
        <SearchBar words={words.search} filter={filter} tags={tags} input={input} onChange={change} />
      </Band>
      <Band className="-mt-6 lg:-my-10">
        <p role="status" className="sr-only">
          {results && [results.heading, results.pagesHeading, results.correction].filter(Boolean).join('. ')}
        </p>
        {results ? (
          <Results {...results} words={words.search} tag={filter.tag} onClear={clear} onRetry={search.retry} />
        ) : (
          <FrontPage
            words={words.listing}
            articles={cards}
            byline={byline}
            showsAll={filter.view === 'all'}
            onShowAll={() => change({ view: 'all' })}
          />
        )}
      </Band>
    </>
  );
}
