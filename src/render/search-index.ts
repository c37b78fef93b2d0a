import type { SearchEntry } from '../site/blog/search/search-engine';

/** The search file holds each page's full text, because results show passages. The browser builds the index from it. */
export const searchIndex = (entries: SearchEntry[]): string =>
  JSON.stringify(
    entries.map(({ path, title, description, text, tags }) => ({ path, title, description, text: text.trim(), tags })),
  );
