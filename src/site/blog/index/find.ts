import { perObject } from '../../../lib/memo';
import { fill } from '../../../lib/placeholders';
import type { IndexWords } from '../../blocks/blog-index';
import type { SiteView } from '../../context';
import { articlePath } from '../addresses';
import { cardOf } from '../card';
import { articlesTagged, blogArticles, type Filter, onPage, pageCount, perBlogPage } from '../listing';

const byPath = perObject(
  (articles: SiteView['articles']) => new Map(articles.map((each) => [articlePath(each.slug), each])),
);

/** One page of what a filter finds: articles and, for a search, other pages too, among them the articles off the blog. */
export function find(site: SiteView, { q, tag, page: asked = 1 }: Filter, { search: words, listing }: IndexWords) {
  const found = q ? site.search?.(q) : undefined;
  const known = byPath(blogArticles(site));
  const articles = found
    ? found.paths.flatMap((path) => known.get(path) ?? []).filter(({ tags }) => !tag || tags.includes(tag))
    : articlesTagged(blogArticles(site), tag);
  const pages = found && !tag ? found.paths.filter((path) => !known.has(path)) : [];

  const lastPage = pageCount(Math.max(articles.length, pages.length), perBlogPage);
  const page = Math.min(asked, lastPage);
  const shown = <Item>(all: Item[]) => onPage(all, page, perBlogPage);
  const countLabel = ({ length }: unknown[], one: string, several: string) =>
    length ? fill(length === 1 ? one : several, { count: length }) : '';
  const [first, second] = [
    countLabel(articles, words.oneArticle, words.articles),
    countLabel(pages, words.onePage, words.pages),
  ].filter(Boolean);
  return {
    page,
    lastPage,
    articles: shown(articles).map((each) => ({
      ...cardOf(each, site),
      passage: found?.describe(articlePath(each.slug))?.passage,
    })),
    pages: shown(pages).flatMap((path) => {
      const match = found?.describe(path);
      return match ? { ...match, path } : [];
    }),
    isEmpty: !first,
    heading: q || tag ? (first ?? words.none) : listing.more,
    /** Set only when both articles and pages match, to head the second list. */
    pagesHeading: second,
    correction: first && found?.corrected && fill(words.corrected, { typed: `${q}`, corrected: found.corrected }),
  };
}

export type Found = ReturnType<typeof find>;
