import { fill } from '../../../lib/placeholders';
import type { IndexWords } from '../../blocks/blog-index';
import { articlePath } from '../addresses';
import type { Card } from '../card';
import { MarkedPassage } from '../search/marked-passage';
import type { Search } from '../search/use-search';
import { ArticleRows } from './article-rows';
import type { Filter } from './use-filter';

type Words = IndexWords['search'];

const pagesId = 'pages-found';

/** Builds the results for a query or a tag. Returns undefined if neither is set. */
export function resultsOf({ found, failed }: Search, cards: Card[], { q, tag }: Filter, words: Words) {
  const query = q.trim();
  if (!query && !tag) return;
  const loading = Boolean(query && !found && !failed);
  const byPath = new Map(cards.map((card) => [articlePath(card.slug), card]));
  const matching = found?.matches.flatMap(({ path, passage }) => {
    const card = byPath.get(path);
    return card ? { ...card, passage } : [];
  });
  const articles = (matching ?? cards).filter(({ tags }) => !tag || tags.includes(tag));
  const pages = found && !tag ? found.matches.filter(({ path }) => !byPath.has(path)) : [];
  const countLabel = ({ length }: unknown[], one: string, several: string) =>
    length ? fill(length === 1 ? one : several, { count: length }) : '';
  const [firstLabel, secondLabel] = [
    countLabel(articles, words.oneArticle, words.articles),
    countLabel(pages, words.onePage, words.pages),
  ].filter(Boolean);
  return {
    articles,
    pages,
    failed,
    loading,
    isEmpty: !firstLabel && !loading,
    heading: failed ? words.failed : loading ? words.searching : (firstLabel ?? words.none),
    /** Set only when both articles and pages match, to head the second list. */
    pagesHeading: secondLabel,
    correction: firstLabel && found?.corrected && fill(words.corrected, { typed: query, corrected: found.corrected }),
  };
}

interface ResultsProps extends NonNullable<ReturnType<typeof resultsOf>> {
  words: Words;
  tag: string;
  onClear(): void;
  onRetry(): void;
}

export function Results({ words, tag, onClear, onRetry, ...results }: ResultsProps) {
  const { articles, pages, failed, loading, isEmpty, heading, pagesHeading, correction } = results;
  return (
    <>
      <div className={`mb-6 flex flex-wrap items-baseline gap-x-4 gap-y-2 ${loading ? 'noscript:hidden' : ''}`}>
        <h2 className="text-h3">{heading}</h2>
        {tag && <p className="chip text-accent">{tag}</p>}
        {pagesHeading && (
          <button type="button" onClick={() => document.getElementById(pagesId)?.focus()} className="link text-base">
            {pagesHeading}
          </button>
        )}
        <button type="button" onClick={onClear} className="link ml-auto text-base noscript:hidden">
          {words.clear}
        </button>
        {correction && <p className="w-full text-muted">{correction}</p>}
      </div>
      {failed && (
        <p className="mb-8 text-muted">
          {words.failedHelp}{' '}
          <button type="button" onClick={onRetry} className="link">
            {words.retry}
          </button>
        </p>
      )}
      {isEmpty && <p className="border-t border-line pt-7 pb-16 text-muted">{words.empty}</p>}
      {/* Without JavaScript the search never finishes, so the articles are listed instead. */}
      <div className={loading ? 'hidden noscript:block' : undefined}>
        <ArticleRows articles={articles} />
      </div>
      {pagesHeading && (
        <h2 id={pagesId} tabIndex={-1} className="mt-12 mb-6 text-h3">
          {pagesHeading}
        </h2>
      )}
      {pages.length > 0 && (
        <ul className="grid gap-x-14 lg:grid-cols-2">
          {pages.map(({ path, title, description, passage }) => (
            <li key={path} className="relative border-t border-line py-6">
              <h3 className="text-h4">
                <a href={path} className="after:absolute after:inset-0 hover:text-accent">
                  {title}
                </a>
              </h3>
              <p className="mt-2 text-base text-muted">{passage ? <MarkedPassage passage={passage} /> : description}</p>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
