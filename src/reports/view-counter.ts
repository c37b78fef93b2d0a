import type { Source } from '../forms/source';
import { originOf, otherName } from '../leads/campaign-keys';
import { daysIn } from '../lib/time-zones';
import type { Store } from '../store/store';
import { addViews, type ViewTotal } from './queries/page-views';

export type ViewCounter = ReturnType<typeof createViewCounter>;

/**
 * Limits memory if junk names flood in while the store is slow. It exceeds the views that a server can handle between
 * two flushes.
 */
const maxTotals = 20_000;

/** Totals views in memory, so that a page view never waits for the disk or competes with a lead for it. */
export function createViewCounter(store: Store, pages: Pick<Set<string>, 'has'>, zone: string) {
  const totals = new Map<string, ViewTotal>();
  const dayOf = daysIn(zone);

  function add(total: ViewTotal): void {
    const { day, path, campaign, source } = total;
    const key = [day, path, campaign, source].join(' ');
    const earlier = totals.get(key);
    if (!earlier && totals.size >= maxTotals && (campaign !== otherName || source !== otherName)) {
      add({ ...total, campaign: otherName, source: otherName });
    } else totals.set(key, { ...total, views: total.views + (earlier?.views ?? 0) });
  }

  return {
    count(view: Source): void {
      const origin = originOf(view);
      if (pages.has(origin.path)) add({ day: dayOf(Date.now()), ...origin, views: 1 });
    },

    /** Writes the totals to the store. On failure they are kept for the next flush. */
    async flush(): Promise<void> {
      const counted = [...totals.values()];
      totals.clear();
      try {
        if (counted.length) await addViews(store, counted);
      } catch (error) {
        counted.forEach(add);
        throw error;
      }
    },
  };
}
