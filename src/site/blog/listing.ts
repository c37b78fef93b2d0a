import GithubSlugger from 'github-slugger';
import type { ArticleSummary } from '../../content/articles/library';
import { newestFirst } from '../../content/articles/order';
import { offBlogTag, type Tags } from '../../content/kinds/tags';
import { perObject } from '../../lib/memo';
import { slugOf } from '../../lib/slug';
import type { Subpage } from '../block';
import type { SiteView } from '../context';

// What the blog index and the Articles block have in common: which articles, tags and addresses a list has.

/** What a visitor has asked of a list. */
export interface Filter {
  q?: string;
  tag?: string;
  page?: number;
}

const slugsOf = perObject((tags: string[]) => {
  const slugger = new GithubSlugger();
  return new Map(tags.map((tag) => [tag, slugger.slug(tag) || slugger.slug('tag')]));
});

/** Finds a tag by its name or its slug. An old site's category may have its parents in front, as in `news/india`. */
export function tagNamed({ articles }: Pick<SiteView, 'articles'>, name: string): string | undefined {
  // A tag that only drafts have is not public.
  const tags = [...new Set(articles.flatMap((article) => article.tags))];
  const wanted = name.toLowerCase();
  const slug = slugOf(
    wanted
      .replace(/\/page\/\d+/, '')
      .split('/')
      .findLast(Boolean) ?? '',
  );
  return tags.find((tag) => tag.toLowerCase() === wanted) ?? (slug && tags.find((tag) => slugOf(tag) === slug));
}

const mostFilters = 16;

/** The tags to offer as filters, in the site's order. Where the articles have very many, it is those most used. */
export function commonTags(articles: ArticleSummary[], tags: string[], chosen?: string): string[] {
  const counts = new Map<string, number>();
  for (const article of articles) for (const tag of article.tags) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  const used = tags.filter((tag) => counts.has(tag));
  const most = used.toSorted((a, b) => Number(counts.get(b)) - Number(counts.get(a))).slice(0, mostFilters);
  return used.filter((tag) => tag === chosen || most.includes(tag));
}

/** The address of a list, below the page at `path`. Only a search is left in a query string. */
export function listAddress({ path, tags }: Pick<SiteView, 'path' | 'tags'>, { q, tag, page }: Filter): string {
  if (q)
    return `${path}?${new URLSearchParams({ q, ...(tag && { tag }), ...(page && page > 1 && { page: `${page}` }) })}`;
  const slug = tag && slugsOf(tags.tags).get(tag);
  const below = `${slug ? `/tag/${encodeURIComponent(slug)}` : ''}${page && (page > 1 || !slug) ? `/page/${page}` : ''}`;
  return below ? path.replace(/\/$/, '') + below : path;
}

const onBlog = perObject((articles: ArticleSummary[]) =>
  perObject((tags: Tags) => articles.filter((article) => !offBlogTag(article, tags))),
);

/** The articles that no tag keeps off the blog, in the order of its front page. */
export const blogArticles = ({ articles, tags }: Pick<SiteView, 'articles' | 'tags'>) => onBlog(articles)(tags);

const byDate = perObject((articles: ArticleSummary[]) => articles.toSorted(newestFirst));

/** Newest first. Without a tag, it is all of them. */
export const articlesTagged = (articles: ArticleSummary[], tag?: string) =>
  tag ? byDate(articles).filter(({ tags }) => tags.includes(tag)) : byDate(articles);

export const pageCount = (count: number, perPage: number) => Math.max(1, Math.ceil(count / perPage));

export const onPage = <Item>(all: Item[], page: number, perPage: number) =>
  all.slice((page - 1) * perPage, page * perPage);

/** Every page of the whole list, and of each of these tags. */
export const pagesOfList = (articles: ArticleSummary[], tags: string[], perPage: number) =>
  [undefined, ...tags].flatMap((tag) => {
    const { length } = articlesTagged(articles, tag);
    const pages = pageCount(length, perPage);
    return Array.from({ length: pages }, (_, before) => ({
      tag,
      page: before + 1,
      title: [tag, (before || !tag) && `${before + 1}/${pages}`].filter(Boolean).join(' '),
      listed: length > 0,
    }));
  });

/** Few enough that a page of the blog's rows, each with a drawn cover, stays within a page's weight. */
export const perBlogPage = 16;

/** An unused tag has a page too, which a scheduled article may link to. */
export function blogPages(site: Pick<SiteView, 'path' | 'articles' | 'tags'>): Subpage[] {
  const tags = site.tags.tags.filter((tag) => !site.tags.offBlog?.includes(tag));
  return pagesOfList(blogArticles(site), tags, perBlogPage).map(({ tag, page, ...subpage }) => ({
    ...subpage,
    address: listAddress(site, { tag, page }),
    query: { tag: tag ?? '', page: `${page}` },
  }));
}
