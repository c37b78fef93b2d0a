import { isWaiting } from '../leads/waiting';
import type { InboxLead } from '../store/records';

/** A lead as it stood when it was selected. It is small, because a browser may hold 100,000 of them. */
export const asSelected = (lead: InboxLead) => ({
  id: lead.id,
  kind: lead.kind,
  held: lead.held,
  waiting: isWaiting(lead),
  outcome: lead.outcome,
  owner: lead.owner?.id ?? null,
  unsent: lead.deliveries
    .filter(({ state }) => state !== 'delivered')
    .map(({ destination, state, updatedAt }) => ({ destination, seen: { state, updatedAt } })),
});

export type Selected = ReturnType<typeof asSelected>;

type Standing = Pick<Selected, 'kind' | 'held' | 'outcome'>;

export const mayDiscard = ({ held, outcome }: Standing) => held || outcome === 'spam';

/** A lead with an outcome is left out, so that a wide selection cannot turn a won deal into spam. */
export const mayMarkAsSpam = ({ kind, held, outcome }: Standing) =>
  kind !== 'subscription' && !held && outcome === 'open';
