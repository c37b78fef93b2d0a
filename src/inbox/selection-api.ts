import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { DeskContext } from '../app/desk-context';
import type { Tallied } from '../desk/contract';
import { httpError, shortText } from '../desk/inputs';
import { rightsOf } from '../desk/roles';
import { setOwner } from '../leads/queries/update';
import { counted } from '../lib/wording';
import type { InboxLead } from '../store/records';
import { needs } from '../team/access';
import type { Actor } from '../team/identify';
import { recordEvent } from '../team/queries/audit';
import { findUser } from '../team/queries/users';
import { resendAsSeen, seenDelivery } from './deliveries-api';
import { discardByIds } from './discard';
import { visibleLead } from './lead-access';
import { releaseLead } from './release';

const selectionOf = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.object({ items: z.array(z.object({ id: shortText, ...shape })).max(200, 'select at most 200') });

/** Actions on several leads. Each item says how its lead stood on the screen, and is passed over if that has changed. */
export function selectionRoutes(app: FastifyInstance, context: DeskContext): void {
  const { store, destinations, log, wakeWorker } = context;
  const { db } = store;
  const options = { ...needs('work'), bodyLimit: 65_536 };

  async function each<Item extends { id: string }>(
    actor: Actor,
    items: Item[],
    act: (lead: InboxLead, item: Item) => Promise<unknown>,
  ): Promise<Tallied> {
    let done = 0;
    for (const item of items) {
      const lead = await visibleLead(db, actor, item.id);
      if (lead && actor.works.includes(lead.kind) && (await act(lead, item))) done++;
    }
    return { done, changed: items.length - done };
  }

  app.post('/api/selection/release', options, async ({ actor, body }) => {
    const tally = await each(actor, selectionOf({}).parse(body).items, (lead) =>
      releaseLead(store, destinations, context.site.shared(), lead),
    );
    log.info({ leads: tally.done }, 'leads released');
    wakeWorker();
    return tally;
  });

  // Only what is held or was called spam, so that nobody deletes a lead that a colleague has just released.
  app.post('/api/selection/discard', options, async ({ actor, body }) => {
    const discard = async ({ id, held, outcome }: InboxLead) =>
      (held || outcome === 'spam') && discardByIds(store, [id]);
    const tally = await each(actor, selectionOf({}).parse(body).items, discard);
    if (tally.done) await recordEvent(db, actor, 'leads-discarded', { detail: counted(tally.done, 'lead') });
    return tally;
  });

  app.post('/api/selection/assign', options, async ({ actor, body }) => {
    const { items, owner } = selectionOf({ seen: shortText.nullable() })
      .extend({ owner: shortText.nullable() })
      .parse(body);
    const user = owner === null ? null : await findUser(db, owner);
    if (user === undefined) throw httpError(409, 'That person is no longer on the team.');
    const mayOwn = (lead: InboxLead) => !user || rightsOf(user.roles).works.includes(lead.kind);
    return each(actor, items, async (lead, { seen }) => mayOwn(lead) && setOwner(db, lead.id, seen, owner));
  });

  app.post('/api/selection/resend', options, ({ actor, body }) => {
    const { items } = selectionOf({ destination: shortText, seen: seenDelivery }).parse(body);
    return each(actor, items, ({ id }, { destination, seen }) => resendAsSeen(context, id, destination, seen));
  });
}
