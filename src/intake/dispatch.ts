import { signUp } from '../audience/queries/subscriber-writes';
import type { Shared } from '../content/content';
import { type Destination, routesOf } from '../delivery/destination';
import { queueDeliveries } from '../delivery/queries/outbox';
import { queueVisitorMail, type VisitorMail, visitorMailLock } from '../delivery/queries/visitor-mail';
import { formOf } from '../leads/form-of-lead';
import { isExample } from '../lib/example-address';
import type { Lead } from '../store/records';
import type { Db } from '../store/schema';
import type { Store } from '../store/store';

/**
 * Queues everything that follows from accepting leads: deliveries, subscriptions and mail to the visitors. This runs
 * once per lead, on arrival or on release from hold. A resend does not use it, and only queues deliveries.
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
  // Use the kind stored on the lead: its form may have been changed or removed while the lead was held or spooled.
  const listOf = (lead: Lead) => (lead.kind === 'subscription' ? formOf(lead, shared)?.list : undefined);
  const affected = canMail ? leads : leads.filter(listOf);
  if (affected.length === 0) return;
  await store.lock(trx, [visitorMailLock]);

  const mails: VisitorMail[] = [];
  for (const lead of affected) {
    if (lead.source.test && isExample(lead.fields.email ?? '')) continue;
    const list = listOf(lead);
    // A subscriber gets only the confirmation request, unless the form promised a download.
    if (lead.kind !== 'subscription' || (canMail && lead.shown?.download))
      mails.push({ lead, kind: 'acknowledgement' });
    if (list && (await signUp(trx, lead, list, canMail))) mails.push({ lead, kind: 'confirmation' });
  }
  await queueVisitorMail(trx, mails);
}
