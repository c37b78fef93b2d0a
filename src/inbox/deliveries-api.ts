import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { DeskContext } from '../app/desk-context';
import { dismissVisitorMail, resendVisitorMail } from '../delivery/queries/visitor-mail';
import { resendLeads, undelivered, whyNotTaken } from '../delivery/resend';
import type { SeenDelivery } from '../desk/contract';
import { httpError, shortText } from '../desk/inputs';
import { markDelivered } from '../leads/queries/update';
import { deliveryStates } from '../store/records';
import { needs } from '../team/access';
import { leadToWork } from './lead-access';

export const seenDelivery = z.object({
  state: z.enum([...deliveryStates, 'never-sent']),
  updatedAt: shortText.optional(),
});

/** Queues one delivery, unless it has changed since it was seen. Programs that hold the token need not say how it stood. */
export async function resendAsSeen(context: DeskContext, id: string, to: string, seen?: SeenDelivery) {
  const queued = await resendLeads(context.store, context.destinations, {
    filter: { id },
    to,
    standings: seen ? [seen.state] : [...undelivered, 'delivered'],
    // A waiting delivery changes with each attempt, and hurrying it again does no harm.
    updatedAt: seen?.state === 'pending' ? undefined : seen?.updatedAt,
  });
  if (!queued[to]) return false;
  context.log.info({ lead: id, destination: to }, 'lead resent');
  context.wakeWorker();
  return true;
}

export function deliveryRoutes(app: FastifyInstance, context: DeskContext): void {
  const { db } = context.store;

  function deliveryIn({ actor, body }: FastifyRequest) {
    return z.object({ destination: shortText, seen: actor.id ? seenDelivery : seenDelivery.optional() }).parse(body);
  }
  const stateNow = async (request: FastifyRequest, to: string) =>
    (await leadToWork(db, request)).deliveries.find(({ destination }) => destination === to)?.state;
  const changedTo = (state = 'never sent') =>
    httpError(
      409,
      `Nothing was done: that delivery had already changed to ${state}. A colleague may have got there first.`,
    );

  app.post('/api/leads/:id/resend', needs('work'), async (request) => {
    const { destination, seen } = deliveryIn(request);
    const lead = await leadToWork(db, request);
    const notTaken = whyNotTaken(lead, context.destinations, destination);
    if (notTaken) throw httpError(409, notTaken);
    if (await resendAsSeen(context, lead.id, destination, seen)) return {};
    const state = await stateNow(request, destination);
    if (seen && state && !(state === 'pending' && seen.state === 'pending')) throw changedTo(state);
    throw httpError(409, 'It is held or being sent right now, or that destination is not configured.');
  });

  app.post('/api/leads/:id/delivered', needs('work'), async (request) => {
    const { destination, seen } = deliveryIn(request);
    const { id: leadId } = await leadToWork(db, request);
    if (await markDelivered(db, { leadId, destination }, seen?.updatedAt)) return {};
    const state = await stateNow(request, destination);
    if (seen || state === 'pending') throw changedTo(state);
    return {};
  });

  for (const [action, change] of Object.entries({ resend: resendVisitorMail, dismiss: dismissVisitorMail })) {
    app.post(`/api/leads/:id/mail/${action}`, needs('work'), async (request) => {
      const { destination } = z.object({ destination: shortText }).parse(request.body);
      const { id: leadId } = await leadToWork(db, request);
      if (!(await change(db, { leadId, destination }))) throw httpError(409, 'That mail has already been sent again.');
      context.wakeWorker();
      return {};
    });
  }
}
