import type { Form } from '../forms/form';
import type { Source } from '../forms/source';
import { originOf, otherName } from '../leads/campaign-keys';
import { daysIn } from '../lib/time-zones';
import { kindOfForm } from '../store/records';
import { timestamp } from '../store/schema';
import type { Store } from '../store/store';
import { addOpens, type OpenTotal, recordCountingStart } from './queries/form-opens';
import { isReported } from './queries/lead-facts';
import { addViews, sumOfViews, type ViewTotal } from './queries/page-views';

export type ViewCounter = ReturnType<typeof createViewCounter>;

/**
 * Limits memory if junk names flood in while the store is slow. It exceeds the views that a server can handle between
 * two flushes.
 */
const maxTotals = 20_000;

/** Empties `totals` into the store. On failure they are put back for the next time. */
async function drain<Total>(
  totals: Map<string, Total>,
  write: (counted: Total[]) => Promise<void>,
  putBack: (total: Total) => void,
): Promise<void> {
  const counted = [...totals.values()];
  totals.clear();
  try {
    if (counted.length) await write(counted);
  } catch (error) {
    counted.forEach(putBack);
    throw error;
  }
}

/** Totals views and opened forms in memory, so that neither waits for the disk or competes with a lead for it. */
export function createViewCounter(store: Store, pages: Pick<Set<string>, 'has'>, zone: string) {
  const views = new Map<string, ViewTotal>();
  const opens = new Map<string, OpenTotal>();
  const dayOf = daysIn(zone);
  const startedAt = timestamp();
  let isStartRecorded = false;

  function addView(total: ViewTotal): void {
    const { day, path, campaign, source } = total;
    const key = [day, path, campaign, source].join(' ');
    const earlier = views.get(key);
    if (!earlier && views.size >= maxTotals && (campaign !== otherName || source !== otherName)) {
      addView({ ...total, campaign: otherName, source: otherName });
    } else views.set(key, sumOfViews(total, earlier));
  }

  function addOpen(total: OpenTotal): void {
    const key = [total.day, total.form, total.kind].join(' ');
    opens.set(key, { ...total, opens: total.opens + (opens.get(key)?.opens ?? 0) });
  }

  return {
    count(view: Source, beginsVisit = false): void {
      const origin = originOf(view);
      if (pages.has(origin.path)) addView({ day: dayOf(Date.now()), ...origin, views: 1, visits: beginsVisit ? 1 : 0 });
    },

    countOpen(form: Form): void {
      const kind = kindOfForm(form);
      if (isReported(kind)) addOpen({ day: dayOf(Date.now()), form: form.id, kind, opens: 1 });
    },

    async flush(): Promise<void> {
      if (!isStartRecorded && views.size + opens.size) {
        await recordCountingStart(store.db, startedAt);
        isStartRecorded = true;
      }
      await drain(views, (counted) => addViews(store, counted), addView);
      await drain(opens, (counted) => addOpens(store.db, counted), addOpen);
    },
  };
}
