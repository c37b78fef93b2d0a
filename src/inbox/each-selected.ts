import type { RequestContext } from '../app/desk-context';
import { listInboxLeads } from '../leads/queries/read';
import { lockLeads } from '../leads/queries/update';
import { slicesOf } from '../lib/slices';
import { paced } from '../store/pacing';
import type { InboxLead } from '../store/records';
import type { Db } from '../store/schema';

/** New leads wait for one commit at most, so it is kept short. */
const leadsPerCommit = 25;

interface Item {
  id: string;
  /** Whether the lead was held when it was selected. */
  held?: boolean;
}

type Found<Each> = Each & { lead: InboxLead };

/**
 * Pairs items with their leads. It drops a lead that is gone, was released meanwhile, or is not this person's to work.
 */
export async function findSelected<Each extends Item>(db: Db, { actor }: RequestContext, items: Each[]) {
  const filter = { among: idsOf(items), kinds: actor.works };
  const leads = await listInboxLeads(db, filter, { limit: items.length });
  return items.flatMap((item): Found<Each>[] => {
    const lead = leads.find(({ id }) => id === item.id.toLowerCase());
    return lead && (item.held ?? lead.held) === lead.held ? [{ ...item, lead }] : [];
  });
}

const idsOf = (items: Item[]) => items.map(({ id }) => id.toLowerCase());

/** `act` resolves with the number of items that it acted on. The others count as `changed`. */
export async function inSlices<Each>(items: Each[], act: (slice: Each[]) => Promise<number>) {
  let done = 0;
  for (const slice of slicesOf(items, leadsPerCommit)) done += await paced(() => act(slice));
  return { done, changed: items.length - done };
}

/** Acts on a few leads in each transaction. They are locked first, so what `act` reads of them still holds. */
export const changeSelected = <Each extends Item>(
  context: RequestContext,
  items: Each[],
  act: (trx: Db, found: Found<Each>[]) => Promise<number>,
) =>
  inSlices(items, (slice) =>
    context.store.db.transaction().execute(async (trx) => {
      await lockLeads(context.store, trx, idsOf(slice));
      return act(trx, await findSelected(trx, context, slice));
    }),
  );

/** Like `changeSelected`, for one lead at a time. `act` resolves with whether it acted. */
export const changeEachSelected = <Each extends Item>(
  context: RequestContext,
  items: Each[],
  act: (trx: Db, found: Found<Each>) => Promise<boolean>,
) =>
  changeSelected(context, items, async (trx, found) => {
    let done = 0;
    for (const each of found) if (await act(trx, each)) done++;
    return done;
  });
