import { z } from 'zod';
import type { RequestContext } from '../app/desk-context';
import { dismissVisitorMail, resendVisitorMail } from '../delivery/queries/visitor-mail';
import { resendLeads, undelivered, whyNotTaken } from '../delivery/resend';
import { byId, noContent, shortText } from '../desk/inputs';
import { httpError, post } from '../desk/procedure';
import { markDelivered } from '../leads/queries/update';
import { writableLead } from './lead-access';
import { deliveryStatus, leadQueries } from './schemas';

/** A delivery as the caller last saw it. A change is refused if the delivery has moved on since. */
export const seenDelivery = z.object({ state: deliveryStatus, updatedAt: shortText.optional() });

const mail = byId.extend({ destination: shortText });
const delivery = mail.extend({ seen: seenDelivery.optional() });

/** Queues one delivery again, and says whether it did. */
async function resendIfUnchanged(context: RequestContext, { id, destination, seen }: z.infer<typeof delivery>) {
  const queued = await resendLeads(context.store, context.connections.destinations(), {
    by: context.actor,
    filter: { id },
    to: destination,
    statuses: seen ? [seen.state] : [...undelivered, 'delivered'],
    // A pending delivery changes with each attempt, and retrying it early does no harm.
    updatedAt: seen?.state === 'pending' ? undefined : seen?.updatedAt,
  });
  if (!queued[destination]) return false;
  context.log.info({ lead: id, destination }, 'lead resent');
  context.wakeWorker();
  return true;
}

/** A person's screen may be out of date, so only a program with the shared token may leave out `seen`. */
const changeDelivery = (action: string, summary: string) =>
  post(`/leads/{id}/${action}`, 'work', { summary, changes: leadQueries })
    .input(delivery)
    .output(noContent)
    .use(({ context, next }, { seen }) => {
      if (context.actor.id && !seen) throw httpError(400, 'seen: say how the delivery stood');
      return next();
    });

const currentState = async (context: RequestContext, { id, destination }: z.infer<typeof mail>) =>
  (await writableLead(context, id)).deliveries.find((each) => each.destination === destination)?.state;

const alreadyChanged = (state = 'never sent') =>
  httpError(
    409,
    `Nothing was done: that delivery had already changed to ${state}. A colleague may have got there first.`,
  );

const changeMail = (action: string, change: typeof resendVisitorMail) =>
  post(`/leads/{id}/mail/${action}`, 'work', { changes: leadQueries })
    .input(mail)
    .handler(async ({ context, input: { id, destination } }) => {
      const { id: leadId } = await writableLead(context, id);
      if (!(await change(context.store.db, { leadId, destination }, context.actor)))
        throw httpError(409, 'That mail has already been sent again.');
      context.wakeWorker();
    });

export const deliveriesApi = {
  resend: changeDelivery('resend', 'Queues a delivery again').handler(async ({ context, input }) => {
    const { destination, seen } = input;
    const lead = await writableLead(context, input.id);
    const notTaken = whyNotTaken(lead, context.connections.destinations(), destination);
    if (notTaken) throw httpError(409, notTaken);
    if (await resendIfUnchanged(context, { ...input, id: lead.id })) return;
    const state = await currentState(context, input);
    if (seen && state && !(state === 'pending' && seen.state === 'pending')) throw alreadyChanged(state);
    throw httpError(409, 'It is held or being sent right now, or that destination is not configured.');
  }),

  markDelivered: changeDelivery('delivered', 'Marks a failed or unconfirmed delivery as delivered').handler(
    async ({ context, input }) => {
      const { destination, seen } = input;
      const { id: leadId } = await writableLead(context, input.id);
      if (await markDelivered(context.store.db, context.actor, { leadId, destination }, seen?.updatedAt)) return;
      const state = await currentState(context, input);
      if (seen || state === 'pending') throw alreadyChanged(state);
    },
  ),

  resendMail: changeMail('resend', resendVisitorMail),
  dismissMail: changeMail('dismiss', dismissVisitorMail),
};
