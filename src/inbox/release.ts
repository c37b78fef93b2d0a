import type { Shared } from '../content/content';
import { type Destination, routesOf } from '../delivery/destination';
import { dispatchLeads } from '../intake/dispatch';
import { markReleased } from '../leads/queries/update';
import { routeReleased } from '../routing/assign';
import type { Lead, LeadActor, Route } from '../store/records';
import type { Store } from '../store/store';

/** Dispatches a held lead as if it had just arrived. Returns the queued routes, or undefined if it was not held. */
export function releaseLead(
  store: Store,
  by: LeadActor,
  destinations: Destination[],
  shared: Shared,
  lead: Lead,
): Promise<Route[] | undefined> {
  return store.db.transaction().execute(async (trx) => {
    if (!(await markReleased(trx, by, lead.id))) return undefined;
    const released = { ...lead, held: false };
    await routeReleased(store, trx, released);
    await dispatchLeads(store, trx, [released], destinations, shared);
    return routesOf(released, destinations);
  });
}
