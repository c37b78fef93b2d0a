import { setTimeout as sleep } from 'node:timers/promises';
import { leadBatches } from '../leads/queries/batches';
import { archiveEarlierSends } from '../leads/queries/earlier-sends';
import type { LeadFilter } from '../leads/queries/filter';
import { listLeads } from '../leads/queries/read';
import { markWorkedOn } from '../leads/queries/update';
import type { DeliveryStatus, LeadRecord, Route } from '../store/records';
import type { Db } from '../store/schema';
import type { Store } from '../store/store';
import { type Destination, routesOf, takes } from './destination';
import { settingOf } from './destinations';
import { lockDeliveries, queueDeliveries } from './queries/outbox';
import { cutPauseShort } from './queries/pauses';

type StandingRoute = Route & { standing: DeliveryStatus };

const leadsPerCommit = 200;

export const undelivered: DeliveryStatus[] = ['never-sent', 'pending', 'unconfirmed', 'failed'];

export interface Resend {
  /** Held leads are left out whatever this says. */
  filter: LeadFilter;
  /** The deliveries to send, by how they stand now. */
  standings: readonly DeliveryStatus[];
  /** Only this destination. */
  to?: string;
  /** Only a delivery that has not changed since it had this `updatedAt`. */
  updatedAt?: string;
  dryRun?: boolean;
  onProgress?(leadsRead: number): void;
}

/** How a lead stands with each configured destination that takes it. */
export const statusesOf = (lead: LeadRecord, destinations: Destination[]) =>
  routesOf(lead, lead.held ? [] : destinations).map(
    (route): StandingRoute => ({
      ...route,
      standing: lead.deliveries.find(({ destination }) => destination === route.destination)?.state ?? 'never-sent',
    }),
  );

/** Why a lead cannot be sent to a configured destination, if that is because of the forms chosen for it. */
export function whyNotTaken(lead: LeadRecord, destinations: Destination[], to?: string): string | undefined {
  const named = destinations.find(({ name }) => name === to);
  if (!named || takes(named, lead)) return undefined;
  return `${named.label} does not take the form "${lead.form}", because ${settingOf(named, 'FORMS')} leaves it out.`;
}

/** Queues deliveries for the server to send, and gives how many for each destination. It never mails a visitor. */
export async function resendLeads(store: Store, destinations: Destination[], resend: Resend) {
  const { filter, standings, to, updatedAt, dryRun, onProgress } = resend;
  const chosen = destinations.filter(({ name }) => to === undefined || name === to);
  const wanted = (lead: LeadRecord) => statusesOf(lead, chosen).filter(({ standing }) => standings.includes(standing));

  const queued: Record<string, number> = {};
  let read = 0;
  for await (const batch of leadBatches(store.db, { ...filter, held: false }, leadsPerCommit)) {
    const page = await store.db.transaction().execute(async (trx) => {
      await store.lock(trx, ['resend']);
      const leads = await listLeads(trx, batch, { limit: leadsPerCommit, oldestFirst: true });
      const routes = await stillWanted(store, trx, leads.flatMap(wanted), updatedAt);
      if (!dryRun) await queueAgain(trx, routes);
      for (const { destination } of routes) queued[destination] = (queued[destination] ?? 0) + 1;
      return leads;
    });
    read += page.length;
    onProgress?.(read);
    // Leaves SQLite's write lock free for long enough that the server's new leads get it.
    await sleep(10);
  }
  // A resend suggests that the destination is mended, so its pause is cut short.
  if (!dryRun) for (const name of Object.keys(queued)) await cutPauseShort(store.db, name);
  return queued;
}

async function queueAgain(trx: Db, routes: Route[]): Promise<void> {
  await archiveEarlierSends(trx, 'deliveries', routes, ['delivered', 'unconfirmed', 'failed']);
  await queueDeliveries(trx, routes);
  await markWorkedOn(
    trx,
    routes.map(({ leadId }) => leadId),
  );
}

/** Queueing a delivery that is on its way, or has just arrived, would send it twice. The lock keeps workers off it. */
async function stillWanted(store: Store, trx: Db, routes: StandingRoute[], updatedAt?: string): Promise<Route[]> {
  if (routes.length === 0) return [];
  const ids = routes.map(({ leadId }) => leadId);
  const rows = await lockDeliveries(store, trx, ids);
  return routes.filter(({ leadId, destination, standing }) => {
    const row = rows.find((each) => each.leadId === leadId && each.destination === destination);
    return !row || (row.claim === null && row.state === standing && row.updatedAt === (updatedAt ?? row.updatedAt));
  });
}
