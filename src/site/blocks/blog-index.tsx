import type { z } from 'zod';
import { group, line, paragraph } from '../../content/fields';
import { introFields } from '../../content/parts';
import { defineBlock } from '../block';
import { FeedLink } from '../blog/feed-link';
import { find } from '../blog/index/find';
import { FrontPage } from '../blog/index/front-page';
import { Results } from '../blog/index/results';
import { SearchBar } from '../blog/index/search-bar';
import { blogPages, tagNamed } from '../blog/listing';
import { useSite } from '../context';
import { Band } from '../ui/band';
import { RichText } from '../ui/rich-text';

const withCountSlot = { slots: ['count'] };

const schema = group('Blog index', {
  ...introFields,
  listing: group('List', {
    featured: line('On the first article'),
    viewAll: line('Button that shows the rest'),
    more: line('Heading of the rest'),
    previous: line('Link to the page before').default('Previous'),
    next: line('Link to the page after').default('Next'),
  }),
  search: group('Search', {
    label: line('Label'),
    placeholder: line('Hint in the box'),
    tagsLabel: line('Read out before the tags'),
    searching: line('While it loads'),
    none: line('Nothing found'),
    oneArticle: line('One article found'),
    articles: line('Several articles found', withCountSlot),
    onePage: line('One page found'),
    pages: line('Several pages found', withCountSlot),
    corrected: line('When a spelling was corrected', { slots: ['typed', 'corrected'] }),
    empty: paragraph('Advice when nothing is found'),
    clear: line('Button that clears it'),
    failed: line('When it cannot be loaded'),
    failedHelp: paragraph('Advice when it cannot be loaded'),
    retry: line('Button that tries again'),
  }),
});

export type IndexWords = z.output<typeof schema>;

function BlogIndex(words: IndexWords) {
  const site = useSite();
  const { q = '', tag = '', view = '', page = '' } = site.query;
  const known = tag ? tagNamed(site, tag) : undefined;
  const filter = { q: q.trim(), tag: known ?? tag, page: Math.max(1, Number.parseInt(page, 10) || 1) };
  const found = filter.q || tag || page || view === 'all' ? find(site, filter, words) : undefined;
  return (
    <div data-unsearched data-search>
      <FeedLink />
      <Band tone="night" className="-my-6 grid items-end gap-x-14 gap-y-8 lg:-my-10 lg:grid-cols-2">
        <div className="max-w-3xl">
          {words.eyebrow && <p className="eyebrow mb-4">{words.eyebrow}</p>}
          <h1 className="text-h1">{words.title}</h1>
          <RichText text={words.text} className="mt-5 max-w-2xl text-lead text-muted" />
        </div>
        <SearchBar words={words.search} filter={filter} />
      </Band>
      <Band className="-mt-6 lg:-my-10">
        <p
          role="status"
          data-swap
          data-searching={words.search.searching}
          data-failed={words.search.failed}
          className="sr-only"
        >
          {found && [found.heading, found.pagesHeading, found.correction].filter(Boolean).join('. ')}
        </p>
        <div data-failure hidden>
          <h2 className="text-h3">{words.search.failed}</h2>
          <p className="mt-4 mb-8 text-muted">
            {words.search.failedHelp}{' '}
            <button type="button" className="link">
              {words.search.retry}
            </button>
          </p>
        </div>
        <div data-swap className="aria-busy:opacity-50">
          {found ? (
            <Results words={words} filter={filter} found={found} />
          ) : (
            <FrontPage words={words.listing} none={words.search.none} />
          )}
        </div>
      </Band>
    </div>
  );
}

export const blogIndex = defineBlock({
  type: 'blog-index',
  label: 'Blog index',
  help: 'Opens a page with the search box, and lists the blog’s articles.',
  schema,
  Component: BlogIndex,
  longRead: true,
  readsQuery: ['q', 'tag', 'view', 'page', 'part'],
  subpages: blogPages,
  sample: {
    title: 'Name the blog',
    listing: {
      featured: 'Featured',
      viewAll: 'View All Articles',
      more: 'More articles',
      previous: 'Previous',
      next: 'Next',
    },
    search: {
      label: 'Search articles',
      placeholder: 'A word or two',
      tagsLabel: 'Filter by tag',
      searching: 'Searching...',
      none: 'No articles found',
      oneArticle: '1 article found',
      articles: '{count} articles found',
      onePage: '1 page found',
      pages: '{count} pages found',
      corrected: 'Showing “{corrected}”, as nothing holds “{typed}”.',
      empty: 'Try other words.',
      clear: 'Clear search',
      failed: 'Search could not be loaded',
      failedHelp: 'Check your connection.',
      retry: 'Try again',
    },
  },
});
