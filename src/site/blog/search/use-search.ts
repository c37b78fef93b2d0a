import { useEffect, useState } from 'react';
import { searchIndexPath } from '../addresses';
import type { SearchResult } from './search-engine';

const staleAfterMs = 5 * 60_000;
const maxAgeMs = 30 * 60_000;
const timeoutMs = 30_000;

let cache: { find(query: string): SearchResult; at: number } | undefined;
let loading: Promise<void> | undefined;
let engineFailed = false;

const age = () => Date.now() - (cache?.at ?? 0);

async function loadIndex() {
  const [{ openIndex }, response] = await Promise.all([
    import('./search-engine').catch((error) => {
      engineFailed = true;
      throw error;
    }),
    fetch(searchIndexPath, { signal: AbortSignal.timeout(timeoutMs) }),
  ]);
  if (!response.ok) throw new Error(`The search index answered ${response.status}`);
  cache = { find: openIndex(await response.text()), at: Date.now() };
}

/** Returns the matches for a query. The search engine and its index are downloaded at the first query. */
export function useSearch(query: string) {
  const [outcome, setOutcome] = useState<{ failed: boolean }>();

  function refresh() {
    if (!query || age() < staleAfterMs) return;
    setOutcome(undefined);
    loading ??= loadIndex().finally(() => {
      loading = undefined;
    });
    loading.then(
      () => setOutcome({ failed: false }),
      () => setOutcome({ failed: true }),
    );
  }
  useEffect(refresh, [query]);

  const found = query && age() < maxAgeMs ? cache?.find(query) : undefined;
  return {
    found,
    failed: Boolean(query && !found && outcome?.failed),
    // Browsers cache a failed import, and a release renames the chunk, so reload instead. The URL keeps the query.
    retry: () => (engineFailed ? location.reload() : refresh()),
  };
}

export type Search = ReturnType<typeof useSearch>;
