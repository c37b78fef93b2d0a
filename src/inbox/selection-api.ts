import { z } from 'zod';
import type { RequestContext } from '../app/desk-context';
import { byId, shortText } from '../desk/inputs';
import { httpError, post } from '../desk/procedure';
import { rightsOf } from '../desk/roles';
import { counted } from '../lib/wording';
import { assignLead } from '../routing/assign';
import type { InboxLead } from '../store/records';
import { recordEvent } from '../team/queries/audit';
import { findUser } from '../team/queries/users';
import { resendIfUnchanged, seenDelivery } from './deliveries-api';
import { discardByIds } from './discard';
import { visibleLead } from './lead-access';
import { releaseLead } from './release';
import { leadQueries } from './schemas';

const selectionOf = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.object({ items: z.array(byId.extend(shape)).max(200, 'select at most 200') });

const bulkAction = (name: string) => post(`/selection/${name}`, 'work', { changes: leadQueries, bodyLimit: 65_536 });

/** `act` resolves with whether it acted. The leads that it skips, or that the person may not work, count as `changed`. */
async function forEachLead<Item extends { id: string }>(
  context: RequestContext,
  items: Item[],
  act: (lead: InboxLead, item: Item) => Promise<unknown>,
) {
  let done = 0;
  for (const item of items) {
    const lead = await visibleLead(context, item.id);
    if (lead && context.actor.works.includes(lead.kind) && (await act(lead, item))) done++;
  }
  return { done, changed: items.length - done };
}

/** Actions on several leads. A lead that has changed since the list was shown is skipped. */
export const selectionApi = {
  release: bulkAction('release')
    .input(selectionOf({}))
    .handler(async ({ context, input }) => {
      const { store, destinations, site, log } = context;
      const counts = await forEachLead(context, input.items, (lead) =>
        releaseLead(store, context.actor, destinations, site.shared(), lead),
      );
      log.info({ leads: counts.done }, 'leads released');
      context.wakeWorker();
      return counts;
    }),

  /** Deletes only what is held or marked as spam, so that nobody deletes a lead that a colleague has just released. */
  discard: bulkAction('discard')
    .input(selectionOf({}))
    .handler(async ({ context, input }) => {
      const { store, actor } = context;
      const discard = async ({ id, held, outcome }: InboxLead) =>
        (held || outcome === 'spam') && discardByIds(store, [id]);
      const counts = await forEachLead(context, input.items, discard);
      if (counts.done) await recordEvent(store.db, actor, 'leads-discarded', { detail: counted(counts.done, 'lead') });
      return counts;
    }),

  assign: bulkAction('assign')
    .input(selectionOf({ seen: shortText.nullable() }).extend({ owner: shortText.nullable() }))
    .handler(async ({ context, input: { items, owner } }) => {
      const { db } = context.store;
      const user = owner === null ? null : await findUser(db, owner);
      if (user === undefined) throw httpError(409, 'That person is no longer on the team.');
      const mayOwn = (lead: InboxLead) => !user || rightsOf(user.roles).works.includes(lead.kind);
      return forEachLead(
        context,
        items,
        async (lead, { seen }) => mayOwn(lead) && assignLead(db, context.actor, lead.id, seen, owner),
      );
    }),

  resend: bulkAction('resend')
    .input(selectionOf({ destination: shortText, seen: seenDelivery }))
    .handler(({ context, input }) =>
      forEachLead(context, input.items, ({ id }, item) => resendIfUnchanged(context, { ...item, id })),
    ),
};
