import type { Source } from '../forms/source';
import { originOf, otherName } from '../store/campaign-keys';
import { addViews, type ViewTotal } from '../store/page-views';
import type { Store } from '../store/store';
import { daysIn } from '../time/zones';

export type ViewCounter = ReturnType<typeof createViewCounter>;

/** Bounds memory if a flood of invented names meets a slow store. It is more than a server takes between two flushes. */
const mostTotals = 20_000;

/** Totals views in memory, so that a page view never waits for the disk or competes with a lead for it. */
export function createViewCounter(store: Store, pages: Pick<Set<string>, 'has'>, zone: string) {
  const totals = new Map<string, ViewTotal>();
  const dayOf = daysIn(zone);

  return {
    count(view: Source): void {
      const origin = originOf(view);
      if (!pages.has(origin.path)) return;
      if (totals.size >= mostTotals) Object.assign(origin, { campaign: otherName, source: otherName });
      const total = { day: dayOf(Date.now()), ...origin };
      const key = Object.values(total).join(' ');
      totals.set(key, { ...total, views: (totals.get(key)?.views ?? 0) + 1 });
    },

    /** Counts that cannot be stored are dropped, which keeps memory bounded through an outage. */
    async flush(): Promise<void> {
      const counted = [...totals.values()];
      totals.clear();
      if (counted.length) await addViews(store, counted);
    },
  };
}
