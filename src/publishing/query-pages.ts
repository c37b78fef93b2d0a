import type { QueryPage } from '../render/snapshot';
import { createSiteView, renderBlocks } from '../site/render';
import type { Served } from './served';

const maxParameterLength = 200;

/** The parameters of a request that change the page at this path. */
export function parametersFor({ snapshot }: Served, path: string, search: string): [string, string][] {
  const names = snapshot.queryPages.get(path)?.parameters;
  if (!names) return [];
  return [...new URLSearchParams(search)].filter(
    ([name, value]) => names.includes(name) && value.length <= maxParameterLength,
  );
}

/** Renders a page for a request's parameters. */
export function renderForQuery({ snapshot }: Served, path: string, parameters: [string, string][]): string {
  const { shared, assets, articles, queryPages } = snapshot;
  const { page, meta } = queryPages.get(path) as QueryPage;
  const query = Object.fromEntries(parameters);
  return renderBlocks(createSiteView(shared, assets, { path, lang: page.lang, articles, query }), meta, page.blocks);
}
