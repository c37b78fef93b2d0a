import type { Source } from '../forms/source';
import { originOf, otherName } from '../leads/campaign-keys';
import { daysIn } from '../lib/time-zones';
import type { Store } from '../store/store';
import { addViews, type ViewTotal } from './queries/page-views';

export type ViewCounter = ReturnType<typeof createViewCounter>;

/** Bounds memory if a flood of invented names meets a slow store. It is more than a server takes between two flushes. */
const mostTotals = 20_000;

/** Totals views in memory, so that a page view never waits for the disk or competes with a lead for it. */
export function createViewCounter(store: Store, pages: Pick<Set<string>, 'has'>, zone: string) {
  const totals = new Map<string, ViewTotal>();
  const dayOf = daysIn(zone);

  function add(total: ViewTotal): void {
    const { day, path, campaign, source } = total;
    const key = [day, path, campaign, source].join(' ');
    const earlier = totals.get(key);
    if (!earlier && totals.size >= mostTotals && (campaign !== otherName || source !== otherName)) {
      add({ ...total, campaign: otherName, source: otherName });
    } else totals.set(key, { ...total, views: total.views + (earlier?.views ?? 0) });
  }

  return {
    count(view: Source): void {
      const origin = originOf(view);
      if (pages.has(origin.path)) add({ day: dayOf(Date.now()), ...origin, views: 1 });
    },

    /** Counts that cannot be stored wait for the next time. */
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
