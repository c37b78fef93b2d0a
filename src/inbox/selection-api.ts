import { z } from 'zod';
import type { RequestContext } from '../app/desk-context';
import { resendLeads } from '../delivery/resend';
import { byId, shortText } from '../desk/inputs';
import { get, httpError, post } from '../desk/procedure';
import { rightsOf } from '../desk/roles';
import { eachInboxLead } from '../leads/queries/read';
import { deleteSpam } from '../leads/queries/spam';
import { markAnswered, setOutcome } from '../leads/queries/update';
import { isWaiting } from '../leads/waiting';
import { groupBy } from '../lib/group-by';
import { counted } from '../lib/wording';
import { assignLead } from '../routing/assign';
import { timestamp } from '../store/schema';
import { recordEvent } from '../team/queries/audit';
import { findUser } from '../team/queries/users';
import { seenDelivery } from './deliveries-api';
import { changeEachSelected, changeSelected, findSelected, inSlices } from './each-selected';
import { selectionLimit } from './limits';
import { releaseLeads } from './release';
import { leadQueries } from './schemas';
import { asSelected, mayDiscard, mayMarkAsSpam, type Selected } from './selected';
import { filterOf, listFilters } from './views';

const item = byId.extend({ held: z.boolean().optional() });
const unsentItem = item.extend({ destination: shortText, seen: seenDelivery });

const selectionOf = <Item extends z.ZodType>(each: Item) =>
  z.object({ items: z.array(each).max(selectionLimit, `send at most ${selectionLimit} at a time`) });

const bulkAction = (name: string) =>
  post(`/selection/${name}`, 'work', { changes: leadQueries, bodyLimit: selectionLimit * 256 });

/** Queues the deliveries that still stand as they were seen, and returns their number. */
async function resendUnchanged(context: RequestContext, items: z.infer<typeof unsentItem>[]): Promise<number> {
  const { store, connections, actor } = context;
  // A pending delivery changes with each attempt, and retrying it early does no harm.
  const unchanged = (await findSelected(store.db, context, items)).filter(
    ({ lead, destination, seen }) =>
      seen.state === 'pending' ||
      !seen.updatedAt ||
      lead.deliveries.some((each) => each.destination === destination && each.updatedAt === seen.updatedAt),
  );
  let done = 0;
  for (const [to, toOne] of groupBy(unchanged, ({ destination }) => destination)) {
    for (const [state, alike] of groupBy(toOne, ({ seen }) => seen.state)) {
      const filter = { among: alike.map(({ lead }) => lead.id) };
      done +=
        (await resendLeads(store, connections.destinations(), { by: actor, filter, to, statuses: [state] }))[to] ?? 0;
    }
  }
  return done;
}

/**
 * Actions on several leads. Each takes the leads by id and never a filter, so it cannot reach one that came after the
 * person chose. A lead that has changed since then is skipped.
 */
export const selectionApi = {
  /** Every lead that matches now, and that the person may work. */
  matching: get('/selection', 'work')
    .input(listFilters)
    .handler(async ({ context, input }) => {
      const chosenAt = timestamp();
      const filter = { ...(await filterOf(context, input)), kinds: context.actor.works };
      const leads: Selected[] = [];
      // Reading a long list takes a while, during which more can arrive.
      for await (const lead of eachInboxLead(context.store.db, filter)) {
        if ((lead.releasedAt ?? lead.receivedAt) <= chosenAt) leads.push(asSelected(lead));
      }
      return { leads };
    }),

  release: bulkAction('release')
    .input(selectionOf(item))
    .handler(async ({ context, input }) => {
      const { store, connections, site, log, actor } = context;
      const counts = await changeSelected(context, input.items, async (trx, found) => {
        const leads = found.map(({ lead }) => lead);
        return (await releaseLeads(store, trx, actor, connections.destinations(), site.shared(), leads)).length;
      });
      log.info({ leads: counts.done }, 'leads released');
      context.wakeWorker();
      return counts;
    }),

  /** Deletes only what is held or marked as spam, so that nobody deletes a lead that a colleague has just released. */
  discard: bulkAction('discard')
    .input(selectionOf(item))
    .handler(async ({ context, input }) => {
      const { store, actor } = context;
      const counts = await changeSelected(context, input.items, async (trx, found) => {
        const ids = found.filter(({ lead }) => mayDiscard(lead)).map(({ lead }) => lead.id);
        return ids.length ? deleteSpam(trx, ids) : 0;
      });
      if (counts.done) await recordEvent(store.db, actor, 'leads-discarded', { detail: counted(counts.done, 'lead') });
      return counts;
    }),

  assign: bulkAction('assign')
    .input(selectionOf(item.extend({ seen: shortText.nullable() })).extend({ owner: shortText.nullable() }))
    .handler(async ({ context, input: { items, owner } }) => {
      const user = owner === null ? null : await findUser(context.store.db, owner);
      if (user === undefined) throw httpError(409, 'That person is no longer on the team.');
      const counts = await changeEachSelected(context, items, async (trx, { lead, seen }) => {
        if (user && !rightsOf(user.roles).works.includes(lead.kind)) return false;
        // What is theirs already needs no entry in its timeline, and no mail.
        if ((lead.owner?.id ?? null) === owner) return true;
        return assignLead(trx, context.actor, lead.id, seen, owner);
      });
      context.wakeWorker();
      return counts;
    }),

  markAnswered: bulkAction('answered')
    .input(selectionOf(item))
    .handler(({ context, input }) =>
      changeEachSelected(context, input.items, async (trx, { lead }) => {
        if (!isWaiting(lead)) return false;
        // This finds nothing to do if a repeat in the same selection has just answered the lead.
        await markAnswered(trx, context.actor, lead.id);
        return true;
      }),
    ),

  markAsSpam: bulkAction('spam')
    .input(selectionOf(item))
    .handler(({ context, input }) =>
      changeEachSelected(
        context,
        input.items,
        async (trx, { lead }) => mayMarkAsSpam(lead) && setOutcome(trx, context.actor, lead.id, 'open', 'spam'),
      ),
    ),

  resend: bulkAction('resend')
    .input(selectionOf(unsentItem))
    .handler(async ({ context, input }) => {
      const counts = await inSlices(input.items, (items) => resendUnchanged(context, items));
      context.log.info({ deliveries: counts.done }, 'leads resent');
      context.wakeWorker();
      return counts;
    }),
};
