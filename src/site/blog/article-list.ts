import { createContext } from 'react';
import { notFoundPath } from '../../content/kinds/pages';
import type { BlockData } from '../../content/parts';
import type { Subpage } from '../block';
import type { SiteView } from '../context';
import { articlesTagged, commonTags, type Filter, listAddress, pagesOfList } from './listing';

/** Fills rows of two and of three, and leaves most of a page's weight to its other blocks. */
export const perPage = 12;

type Site = Pick<SiteView, 'path' | 'articles' | 'tags'>;

interface ListOptions {
  title: string;
  tag?: string;
  limit?: number;
  hideFilter?: boolean;
}

const hasPages = ({ type, limit }: BlockData) => type === 'blog-index' || (type === 'articles' && !limit);

/** Counts the page's lists up to the block at `index`. Each list has addresses of its own, which this number tells apart. */
export const listNumberAt = (blocks: BlockData[], index: number) => blocks.slice(0, index).filter(hasPages).length + 1;

export const ListNumberContext = createContext(1);

/** What an Articles block shows, and at which addresses. */
export function openList(site: Site, { tag: own, limit, hideFilter }: ListOptions, number: number) {
  // The page for wrong addresses has no address to put others below.
  const most = limit ?? (site.path === notFoundPath ? perPage : undefined);
  const articles = articlesTagged(site.articles, own).slice(0, most);
  const narrows = (tag: string) => {
    const { length } = articles.filter(({ tags }) => tags.includes(tag));
    return length > 0 && length < articles.length;
  };
  const path = number > 1 ? `${site.path.replace(/\/$/, '')}/list-${number}` : site.path;
  return {
    articles,
    filters: most || hideFilter ? [] : commonTags(articles, site.tags.tags.filter(narrows)),
    /** The names in a subpage's query, which differ from the blog index's and from other lists'. */
    keys: { tag: `tag-${number}`, page: `page-${number}` },
    addressOf: ({ tag, page = 1 }: Filter) =>
      tag || page > 1 ? listAddress({ path, tags: site.tags }, { tag, page }) : site.path,
  };
}

export function listSubpages(site: Site, options: ListOptions, number: number): Subpage[] {
  const { articles, filters, keys, addressOf } = openList(site, options, number);
  // The first page of the whole list is the block's own page.
  return pagesOfList(articles, filters, perPage)
    .slice(1)
    .map(({ tag, page, title, listed }) => ({
      address: addressOf({ tag, page }),
      query: { [keys.tag]: tag ?? '', [keys.page]: `${page}` },
      title: number > 1 ? `${options.title}: ${title}` : title,
      listed,
    }));
}
