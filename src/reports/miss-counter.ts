import { LRUCache } from 'lru-cache';
import { coalesced } from '../lib/coalesced';
import type { Store } from '../store/store';
import { missedAddress } from './missed-address';
import { addMisses, type Miss } from './queries/not-found';

export type MissCounter = ReturnType<typeof createMissCounter>;

/**
 * Memory holds more addresses than the store. So when a scanner's addresses have pushed one out of the store, its next
 * visitor brings it back with its whole count, which outranks them.
 */
const maxRemembered = 10_000;
const maxPerFlush = 200;

/** Counts the addresses that were not found, in memory, so that no request waits for the store. */
export function createMissCounter(store: Store) {
  const unsaved = new Set<Miss>();
  const recent = new LRUCache<string, Miss>({ max: maxRemembered, dispose: (miss) => unsaved.delete(miss) });

  async function flush(): Promise<void> {
    if (unsaved.size === 0) return;
    const busiest = [...unsaved].sort((one, other) => other.hits - one.hits).slice(0, maxPerFlush);
    const counted = new Map(busiest.map((miss) => [miss, { ...miss }]));
    await addMisses(store, [...counted.values()]);
    for (const [miss, { hits }] of counted) {
      miss.saved = hits;
      if (miss.hits === hits) unsaved.delete(miss);
    }
  }

  return {
    count(url: string): void {
      const address = missedAddress(url);
      if (!address) return;
      const miss = recent.get(address) ?? { address, hits: 0, saved: 0 };
      miss.hits++;
      recent.set(address, miss);
      unsaved.add(miss);
    },

    // Two flushes at once would add the same counts twice.
    flush: coalesced<void, void>(flush),
  };
}
