import type { IndexWords } from '../../blocks/blog-index';
import { useSite } from '../../context';
import { ArticleRows } from '../article-rows';
import { type Filter, listAddress } from '../listing';
import { MarkedPassage } from '../marked-passage';
import { Pager } from '../pager';
import type { Found } from './find';

const pagesId = 'pages-found';

export function Results({ words, filter, found }: { words: IndexWords; filter: Filter; found: Found }) {
  const { articles, pages, isEmpty, heading, correction, page, lastPage } = found;
  const pagesHeading = pages.length > 0 && found.pagesHeading;
  const site = useSite();
  return (
    <>
      <div className="mb-6 flex flex-wrap items-baseline gap-x-4 gap-y-2">
        <h2 className="text-h3">{heading}</h2>
        {filter.tag && <p className="chip text-accent">{filter.tag}</p>}
        {pagesHeading && (
          <a href={`#${pagesId}`} className="link text-base">
            {pagesHeading}
          </a>
        )}
        {(filter.q || filter.tag) && (
          <a href={site.path} data-clear className="link ml-auto text-base">
            {words.search.clear}
          </a>
        )}
        {correction && <p className="w-full text-muted">{correction}</p>}
      </div>
      {isEmpty && <p className="border-t border-line pt-7 pb-16 text-muted">{words.search.empty}</p>}
      <ArticleRows articles={articles} />
      {pagesHeading && (
        <h2 id={pagesId} className="mt-12 mb-6 text-h3">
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
      {lastPage > 1 && (
        <Pager
          words={words.listing}
          page={page}
          lastPage={lastPage}
          addressOf={(page) => listAddress(site, { ...filter, page })}
        />
      )}
    </>
  );
}
