import { blocks } from '../site/blocks';
import type { Search } from '../site/blog/search';
import { createSiteView, renderBlocks, renderBlocksAlone } from '../site/render';
import type { QueryPage, Snapshot } from './snapshot';

const maxParameterLength = 200;

type Pages = Omit<Snapshot, 'head'>;

/** A page as one request has asked for it. `path` is that of the page that is rendered. */
export interface Asked {
  address: string;
  path: string;
  query: Record<string, string>;
}

/** What must be rendered for this address and query string. Undefined if a stored page will do. */
export function askedAt({ files, queryPages, subpages }: Pages, address: string, search: string): Asked | undefined {
  const subpage = files.has(address) ? undefined : subpages.get(address);
  const path = subpage?.path ?? address;
  const names = queryPages.get(path)?.parameters;
  if (!names) return;
  const parameters = [...new URLSearchParams(search)].filter(
    ([name, value]) => names.includes(name) && value.length <= maxParameterLength,
  );
  if (subpage || parameters.length)
    return { address, path, query: { ...Object.fromEntries(parameters), ...subpage?.query } };
}

export function renderAsked(snapshot: Pages, { address, path, query }: Asked, search?: Search): string {
  const { shared, assets, articles, queryPages, subpages } = snapshot;
  const { page, meta } = queryPages.get(path) as QueryPage;
  const view = createSiteView(shared, assets, { path, lang: page.lang, articles, query, search });
  if (query.part)
    return renderBlocksAlone(
      view,
      page.blocks.filter(({ type }) => blocks.find(type)?.readsQuery?.includes('part')),
    );
  const subpage = address === path ? undefined : subpages.get(address);
  const own = subpage && { title: `${subpage.title} · ${meta.title}`, canonical: address, unlisted: !subpage.listed };
  return renderBlocks(view, { ...meta, ...own }, page.blocks);
}
