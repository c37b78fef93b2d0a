import GithubSlugger from 'github-slugger';
import { newestFirst } from '../../../content/articles/order';
import { perObject } from '../../../lib/memo';
import type { Subpage } from '../../block';
import type { SiteView } from '../../context';

/** Few enough that a page of cards, each with a drawn cover, stays within a page's weight. */
export const perPage = 16;

/** What a visitor has asked the blog index for. With none of it, they get the front page. */
export interface Filter {
  q?: string;
  tag?: string;
  page?: number;
}

const slugsOf = perObject((tags: string[]) => {
  const slugger = new GithubSlugger();
  return new Map(tags.map((tag) => [tag, slugger.slug(tag) || slugger.slug('tag')]));
});

/** The address of a list, below the page at `path`. Only a search is left in a query string. */
export function listAddress({ path, tags }: Pick<SiteView, 'path' | 'tags'>, { q, tag, page }: Filter): string {
  if (q)
    return `${path}?${new URLSearchParams({ q, ...(tag && { tag }), ...(page && page > 1 && { page: `${page}` }) })}`;
  const slug = tag && slugsOf(tags.tags).get(tag);
  const below = `${slug ? `/tag/${encodeURIComponent(slug)}` : ''}${page && (page > 1 || !slug) ? `/page/${page}` : ''}`;
  return below ? path.replace(/\/$/, '') + below : path;
}

const byDate = perObject((articles: SiteView['articles']) => articles.toSorted(newestFirst));

export const articlesTagged = (articles: SiteView['articles'], tag?: string) =>
  tag ? byDate(articles).filter(({ tags }) => tags.includes(tag)) : byDate(articles);

/** Every page of the whole list, and of each tag's. An unused tag has one too, which a scheduled article may link to. */
export const listPages = (site: Pick<SiteView, 'path' | 'articles' | 'tags'>): Subpage[] =>
  [undefined, ...site.tags.tags].flatMap((tag) => {
    const count = tag ? site.articles.filter(({ tags }) => tags.includes(tag)).length : site.articles.length;
    const pages = Math.max(1, Math.ceil(count / perPage));
    return Array.from({ length: pages }, (_, before) => ({
      address: decodeURIComponent(listAddress(site, { tag, page: before + 1 })),
      query: { tag: tag ?? '', page: `${before + 1}` },
      title: [tag, (before || !tag) && `${before + 1}/${pages}`].filter(Boolean).join(' '),
      listed: count > 0,
    }));
  });
