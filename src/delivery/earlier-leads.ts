import { filterLeads, type LeadFilter } from '../leads/queries/filter';
import type { LeadActor } from '../store/records';
import { type Db, dayMs, timestamp } from '../store/schema';
import type { Store } from '../store/store';
import { acceptsForm, type Destination } from './destination';
import { resendLeads } from './resend';

export const periods = ['week', 'month', 'ever'] as const;
export type Period = (typeof periods)[number];

const filterOf = (period: Period): LeadFilter => ({
  held: false,
  exceptOutcome: 'spam',
  since: period === 'ever' ? undefined : timestamp(-{ week: 7, month: 30 }[period] * dayMs),
});

/** Counts, for each period, the leads that a destination takes but was never sent. */
export async function countEarlierLeads(db: Db, destination: Destination): Promise<Record<Period, number>> {
  async function countIn(period: Period) {
    const groups = await filterLeads(db, filterOf(period))
      .where(({ not, exists, selectFrom }) =>
        not(
          exists(
            selectFrom('deliveries')
              .select('lead_id')
              .whereRef('lead_id', '=', 'leads.id')
              .where('destination', '=', destination.name),
          ),
        ),
      )
      .select(({ fn }) => ['form', 'kind', fn.countAll().as('count')])
      .groupBy(['form', 'kind'])
      .execute();
    return groups.filter((group) => acceptsForm(destination, group)).reduce((sum, { count }) => sum + Number(count), 0);
  }
  return { week: await countIn('week'), month: await countIn('month'), ever: await countIn('ever') };
}

/** Queues the leads that `countEarlierLeads` counts, and returns their number. */
export async function sendEarlierLeads(store: Store, by: LeadActor, destination: Destination, period: Period) {
  const queued = await resendLeads(store, [destination], { by, filter: filterOf(period), statuses: ['never-sent'] });
  return queued[destination.name] ?? 0;
}
