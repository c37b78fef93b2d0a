import { useRef } from 'react';
import { flushSync } from 'react-dom';
import type { IndexWords } from '../../blocks/blog-index';
import { CardGrid, CardText } from '../article-card';
import type { Card } from '../card';
import { Cover } from '../cover';
import { ArticleRows } from './article-rows';

const cardCount = 4;

interface FrontPageProps {
  words: IndexWords['listing'];
  articles: Card[];
  byline: string;
  showsAll: boolean;
  onShowAll(): void;
}

/** One featured article and four cards. A button reveals the rest, which always show without JavaScript. */
export function FrontPage({ words, articles: [featured, ...others], byline, showsAll, onShowAll }: FrontPageProps) {
  const more = useRef<HTMLHeadingElement>(null);
  const rest = others.slice(cardCount);

  function showAll() {
    flushSync(onShowAll);
    more.current?.focus();
  }

  return (
    <>
      {featured && (
        <article className="relative mb-14 grid items-center gap-x-14 gap-y-6 lg:mb-20 lg:grid-cols-2">
          <Cover article={featured} eager className="aspect-3/2 sm:aspect-2/1 lg:aspect-3/2" />
          <div>
            <p className="chip mb-4 text-accent">{words.featured}</p>
            <CardText article={featured} heading="h2" titleClassName="text-h2" />
            <p className="mt-1 text-sm font-semibold">{byline}</p>
          </div>
        </article>
      )}
      <CardGrid articles={others.slice(0, cardCount)} heading="h2" />
      {rest.length > 0 && (
        <div className="mt-14 lg:mt-20">
          {!showsAll && (
            <p className="flex items-center gap-6 before:h-px before:grow before:bg-line after:h-px after:grow after:bg-line noscript:hidden">
              <button type="button" onClick={showAll} className="button button-outline">
                {words.viewAll}
              </button>
            </p>
          )}
          <div className={showsAll ? undefined : 'hidden noscript:block'}>
            <h2 ref={more} tabIndex={-1} className="mb-6 text-h3">
              {words.more}
            </h2>
            <ArticleRows articles={rest} />
          </div>
        </div>
      )}
    </>
  );
}
