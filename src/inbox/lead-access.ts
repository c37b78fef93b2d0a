import type { FastifyRequest } from 'fastify';
import { httpError, idIn } from '../desk/inputs';
import { listInboxLeads } from '../leads/queries/read';
import type { InboxLead } from '../store/records';
import type { Db } from '../store/schema';
import type { Actor } from '../team/identify';
import { visibleTo } from './views';

export async function visibleLead(db: Db, actor: Actor, id: string): Promise<InboxLead | undefined> {
  const [lead] = await listInboxLeads(db, { ...visibleTo(actor), id: id.toLowerCase() }, { limit: 1 });
  return lead;
}

/** The lead in the request's address. Another role's lead is answered exactly as one that does not exist. */
export async function leadToRead(db: Db, request: FastifyRequest): Promise<InboxLead> {
  const lead = await visibleLead(db, request.actor, idIn(request));
  if (!lead) throw httpError(404, 'There is no such lead. It may have been erased.');
  return lead;
}

export async function leadToWork(db: Db, request: FastifyRequest): Promise<InboxLead> {
  const lead = await leadToRead(db, request);
  if (!request.actor.works.includes(lead.kind)) throw httpError(403, 'Your role may read this, but not change it.');
  return lead;
}
