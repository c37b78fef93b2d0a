import type { z } from 'zod';
import { authorOf } from '../../content/articles/library';
import { group, line, paragraph } from '../../content/fields';
import { introFields } from '../../content/parts';
import { defineBlock } from '../block';
import { cardOf } from '../blog/card';
import { FeedLink } from '../blog/feed-link';
import { ArticleIndex } from '../blog/index/article-index';
import { useSite } from '../context';
import { Island } from '../islands/island';

const withCountSlot = { slots: ['count'] };

const schema = group('Blog index', {
  ...introFields,
  listing: group('List', {
    featured: line('On the first article'),
    viewAll: line('Button that shows the rest'),
    more: line('Heading of the rest'),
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

const maxQueryLength = 200;

function BlogIndex(words: IndexWords) {
  const site = useSite();
  const { articles, authors, query } = site;
  const { q = '', tag = '', view = '' } = query;
  const props = {
    words,
    cards: articles.map((article) => cardOf(article, site)),
    tags: site.tags.tags.filter((tag) => articles.some((article) => article.tags.includes(tag))),
    byline: authorOf(articles[0] ?? {}, authors)?.name ?? site.words.articles.author,
    asked: { q: q.slice(0, maxQueryLength), tag, view },
  };
  return (
    <div data-unsearched>
      <FeedLink />
      <Island name="search" Component={ArticleIndex} props={props} eager={Boolean(q.trim())} />
    </div>
  );
}

export const blogIndex = defineBlock({
  type: 'blog-index',
  label: 'Blog index',
  help: 'Opens a page with the search box, and lists every article.',
  schema,
  Component: BlogIndex,
  longRead: true,
  readsQuery: ['q', 'tag', 'view'],
  sample: {
    title: 'Name the blog',
    listing: { featured: 'Featured', viewAll: 'View All Articles', more: 'More articles' },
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
