import { signUp } from '../audience/queries/subscriber-writes';
import type { Shared } from '../content/content';
import { type Destination, routesOf } from '../delivery/destination';
import { queueDeliveries } from '../delivery/queries/outbox';
import { queueVisitorMail, type VisitorMail, visitorMailLock } from '../delivery/queries/visitor-mail';
import { formOf } from '../leads/form-of-lead';
import type { Lead } from '../store/records';
import type { Db } from '../store/schema';
import type { Store } from '../store/store';

/**
 * Everything that follows from accepting leads: deliveries, subscriptions and mail to the visitors.
 * It happens once for a lead, on arrival or on release from hold. Resending only queues deliveries.
 */
export async function dispatchLeads(
  store: Store,
  trx: Db,
  leads: Lead[],
  destinations: Destination[],
  shared: Shared,
): Promise<void> {
  const routes = leads.flatMap((lead) => routesOf(lead, destinations));
  await queueDeliveries(trx, routes);

  const canMail = destinations.some((each) => each.visitorMailsPerHour);
  // The kind is the lead's own: its form may have been changed or removed while it was held or spooled.
  const listOf = (lead: Lead) => (lead.kind === 'subscription' ? formOf(lead, shared)?.list : undefined);
  const concerned = canMail ? leads : leads.filter(listOf);
  if (concerned.length === 0) return;
  await store.lock(trx, [visitorMailLock]);

  const mails: VisitorMail[] = [];
  for (const lead of concerned) {
    const list = listOf(lead);
    // A subscriber is only asked to confirm, unless the form has promised a file.
    if (lead.kind !== 'subscription' || (canMail && lead.shown?.download))
      mails.push({ lead, kind: 'acknowledgement' });
    if (list && (await signUp(trx, lead, list, canMail))) mails.push({ lead, kind: 'confirmation' });
  }
  await queueVisitorMail(trx, mails);
}
