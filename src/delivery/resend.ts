import { setTimeout as sleep } from 'node:timers/promises';
import { leadBatches } from '../leads/queries/batches';
import { archiveEarlierSends } from '../leads/queries/earlier-sends';
import { recordLeadEvents, resentEvent } from '../leads/queries/events';
import type { LeadFilter } from '../leads/queries/filter';
import { listLeads } from '../leads/queries/read';
import { markWorkedOn } from '../leads/queries/update';
import type { DeliveryStatus, LeadActor, LeadRecord, Route } from '../store/records';
import type { Db } from '../store/schema';
import type { Store } from '../store/store';
import { acceptsForm, type Destination, routesOf } from './destination';
import { lockDeliveries, queueDeliveries } from './queries/outbox';
import { cutPauseShort } from './queries/pauses';

type RouteStatus = Route & { standing: DeliveryStatus };

const leadsPerCommit = 200;

export const undelivered: DeliveryStatus[] = ['never-sent', 'pending', 'unconfirmed', 'failed'];

export interface Resend {
  by: LeadActor;
  /** Held leads are always excluded, whatever the filter says. */
  filter: LeadFilter;
  /** Only deliveries that now have one of these statuses. */
  statuses: readonly DeliveryStatus[];
  /** Only this destination. */
  to?: string;
  /** Only a delivery that has not changed since it had this `updatedAt`. */
  updatedAt?: string;
  dryRun?: boolean;
  onProgress?(leadsRead: number): void;
}

/** A lead's delivery status at each configured destination that takes its form. */
export const statusesOf = (lead: LeadRecord, destinations: Destination[]) =>
  routesOf(lead, lead.held ? [] : destinations).map(
    (route): RouteStatus => ({
      ...route,
      standing: lead.deliveries.find(({ destination }) => destination === route.destination)?.state ?? 'never-sent',
    }),
  );

/** Returns an explanation if the destination does not take this lead's form. */
export function whyNotTaken(lead: LeadRecord, destinations: Destination[], to?: string): string | undefined {
  const destination = destinations.find(({ name }) => name === to);
  if (!destination || acceptsForm(destination, lead)) return undefined;
  return `${destination.label} does not take the form "${lead.form}". An admin chooses its forms in Settings › Connections.`;
}

/** Queues deliveries for the server to send, and returns the count for each destination. It never mails a visitor. */
export async function resendLeads(store: Store, destinations: Destination[], resend: Resend) {
  const { by, filter, statuses, to, updatedAt, dryRun, onProgress } = resend;
  const chosen = destinations.filter(({ name }) => to === undefined || name === to);
  const matchingRoutes = (lead: LeadRecord) =>
    statusesOf(lead, chosen).filter(({ standing }) => statuses.includes(standing));

  const queued: Record<string, number> = {};
  let read = 0;
  for await (const batch of leadBatches(store.db, { ...filter, held: false }, leadsPerCommit)) {
    const page = await store.db.transaction().execute(async (trx) => {
      await store.lock(trx, ['resend']);
      const leads = await listLeads(trx, batch, { limit: leadsPerCommit, oldestFirst: true });
      const routes = await lockUnchanged(store, trx, leads.flatMap(matchingRoutes), updatedAt);
      if (!dryRun) await queueAgain(trx, by, routes);
      for (const { destination } of routes) queued[destination] = (queued[destination] ?? 0) + 1;
      return leads;
    });
    read += page.length;
    onProgress?.(read);
    // The pause leaves SQLite's write lock free long enough for the server to save new leads.
    await sleep(10);
  }
  // A resend suggests that the destination has been fixed, so its pause is cut short.
  if (!dryRun) for (const name of Object.keys(queued)) await cutPauseShort(store.db, name);
  return queued;
}

async function queueAgain(trx: Db, by: LeadActor, routes: Route[]): Promise<void> {
  await archiveEarlierSends(trx, 'deliveries', routes, ['delivered', 'unconfirmed', 'failed']);
  await queueDeliveries(trx, routes);
  await recordLeadEvents(trx, by, routes.map(resentEvent));
  await markWorkedOn(
    trx,
    routes.map(({ leadId }) => leadId),
  );
}

/** Locks the deliveries and drops any that is being sent or has just changed, which would otherwise be sent twice. */
async function lockUnchanged(store: Store, trx: Db, routes: RouteStatus[], updatedAt?: string): Promise<Route[]> {
  if (routes.length === 0) return [];
  const ids = routes.map(({ leadId }) => leadId);
  const rows = await lockDeliveries(store, trx, ids);
  return routes.filter(({ leadId, destination, standing }) => {
    const row = rows.find((each) => each.leadId === leadId && each.destination === destination);
    return !row || (row.claim === null && row.state === standing && row.updatedAt === (updatedAt ?? row.updatedAt));
  });
}
