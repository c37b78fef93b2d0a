import type { Shared } from '../content/content';
import { type Destination, routesOf } from '../delivery/destination';
import { dispatchLeads } from '../intake/dispatch';
import { markReleased } from '../leads/queries/update';
import { routeReleased } from '../routing/assign';
import type { Lead, LeadActor, Route } from '../store/records';
import type { Db } from '../store/schema';
import type { Store } from '../store/store';

/** Dispatches held leads as if they had just arrived. Returns the ones that were held. */
export async function releaseLeads(
  store: Store,
  trx: Db,
  by: LeadActor,
  destinations: Destination[],
  shared: Shared,
  leads: Lead[],
): Promise<Lead[]> {
  const released: Lead[] = [];
  for (const lead of leads) if (await markReleased(trx, by, lead.id)) released.push({ ...lead, held: false });
  await routeReleased(store, trx, released);
  await dispatchLeads(store, trx, released, destinations, shared);
  return released;
}

/** Releases one lead. Returns the queued routes, or undefined if it was not held. */
export function releaseLead(
  store: Store,
  by: LeadActor,
  destinations: Destination[],
  shared: Shared,
  lead: Lead,
): Promise<Route[] | undefined> {
  return store.db.transaction().execute(async (trx) => {
    const [released] = await releaseLeads(store, trx, by, destinations, shared, [lead]);
    return released && routesOf(released, destinations);
  });
}
