import type { Library } from '../content/articles/library';
import type { Content } from '../content/content';
import type { Memo } from '../lib/memo';
import { blocks } from '../site/blocks';
import { listNumberAt } from '../site/blog/article-list';
import type { RenderedPage } from './render-pages';
import type { Snapshot } from './snapshot';

/** The addresses that blocks add below their pages. A page of its own at such an address is served instead. */
export function subpagesOf(memo: Memo, pages: RenderedPage[], { tags }: Content, { summaries: articles }: Library) {
  const parents = pages.filter(({ queryPage }) => queryPage);
  return memo('subpages', [tags, articles, ...parents], () => {
    const subpages: Snapshot['subpages'] = new Map();
    for (const { path, page, meta } of parents)
      for (const [index, block] of page?.blocks.entries() ?? []) {
        const number = listNumberAt(page?.blocks ?? [], index);
        const added = blocks.find(block.type)?.subpages?.({ path, articles, tags }, block, number) ?? [];
        for (const { address, listed, ...subpage } of added)
          subpages.set(decodeURIComponent(address), { ...subpage, path, listed: listed && !meta.unlisted });
      }
    return subpages;
  });
}
