import { countLimit } from '../inbox/limits';
import { visibleTo } from '../inbox/views';
import { withColleagueCounts } from '../leads/queries/colleagues';
import { countWithoutRepeats } from '../leads/queries/count';
import type { LeadFilter } from '../leads/queries/filter';
import { listInboxLeads } from '../leads/queries/read';
import type { LeadKind } from '../store/records';
import type { Db } from '../store/schema';
import type { Actor } from '../team/identify';

/** Today shows the head of each queue, and links to the rest. */
const shown = 10;

/** Both queries read the index of unanswered leads, so answered ones cost nothing however many there are. */
async function queueOf(db: Db, actor: Actor, kinds: LeadKind[], owner: string | null) {
  const filter: LeadFilter = { kinds, owner, waiting: true };
  const leads = await listInboxLeads(db, filter, { limit: shown + 1, oldestFirst: true });
  return {
    leads: await withColleagueCounts(db, leads.slice(0, shown), visibleTo(actor)),
    hasMore: leads.length > shown,
    count: leads.length && (await countWithoutRepeats(db, filter, countLimit)),
  };
}

/** Who is waiting for this person, longest first. A registration is promised no reply, so it waits only once owned. */
export async function waitingLeads(db: Db, actor: Actor) {
  const { id, works } = actor;
  const unowned = (kind: LeadKind) => (works.includes(kind) ? queueOf(db, actor, [kind], null) : undefined);
  return {
    mine: id && works.length > 0 ? await queueOf(db, actor, works, id) : undefined,
    leads: await unowned('lead'),
    applications: await unowned('application'),
  };
}
