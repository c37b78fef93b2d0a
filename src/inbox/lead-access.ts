import type { RequestContext } from '../app/desk-context';
import { httpError } from '../desk/procedure';
import { listInboxLeads } from '../leads/queries/read';
import type { InboxLead } from '../store/records';
import { visibleTo } from './views';

export async function visibleLead({ store, actor }: RequestContext, id: string): Promise<InboxLead | undefined> {
  const [lead] = await listInboxLeads(store.db, { ...visibleTo(actor), id: id.toLowerCase() }, { limit: 1 });
  return lead;
}

/** A lead that the person's role may not see gets the same 404 as one that does not exist. */
export async function readableLead(context: RequestContext, id: string): Promise<InboxLead> {
  const lead = await visibleLead(context, id);
  if (!lead) throw httpError(404, 'There is no such lead. It may have been erased.');
  return lead;
}

export async function writableLead(context: RequestContext, id: string): Promise<InboxLead> {
  const lead = await readableLead(context, id);
  if (!context.actor.works.includes(lead.kind)) throw httpError(403, 'Your role may read this, but not change it.');
  return lead;
}
