import type { SearchEntry } from '../site/blog/search/search-engine';

/** The words themselves, since a result shows its passage. The browser indexes them as they arrive. */
export const searchIndex = (entries: SearchEntry[]): string =>
  JSON.stringify(
    entries.map(({ path, title, description, text, tags }) => ({ path, title, description, text: text.trim(), tags })),
  );
