import type { Library } from '../content/articles/library';
import type { Content } from '../content/content';
import type { Memo } from '../lib/memo';
import { blocks } from '../site/blocks';
import type { RenderedPage } from './render-pages';
import type { Snapshot } from './snapshot';

/** The addresses that blocks add below their pages. A page of its own at such an address is served instead. */
export function subpagesOf(memo: Memo, pages: RenderedPage[], { tags }: Content, { summaries: articles }: Library) {
  const parents = pages.filter(({ queryPage }) => queryPage);
  return memo('subpages', [tags, articles, ...parents], () => {
    const subpages: Snapshot['subpages'] = new Map();
    for (const { path, page, meta } of parents)
      for (const { type } of page?.blocks ?? [])
        for (const { address, listed, ...subpage } of blocks.find(type)?.subpages?.({ path, articles, tags }) ?? [])
          subpages.set(address, { ...subpage, path, listed: listed && !meta.unlisted });
    return subpages;
  });
}
