import type { FastifyRequest } from 'fastify';
import { idIn, refuse } from '../desk/inputs';
import { listWorkedLeads } from '../leads/queries/read';
import type { WorkedLead } from '../store/records';
import type { Db } from '../store/schema';
import type { Actor } from '../team/identify';
import { visibleTo } from './views';

export async function visibleLead(db: Db, actor: Actor, id: string): Promise<WorkedLead | undefined> {
  const [lead] = await listWorkedLeads(db, { ...visibleTo(actor), id: id.toLowerCase() }, { limit: 1 });
  return lead;
}

/** The lead in the request's address. Another role's lead is answered exactly as one that does not exist. */
export async function leadToRead(db: Db, request: FastifyRequest): Promise<WorkedLead> {
  const lead = await visibleLead(db, request.actor, idIn(request));
  if (!lead) throw refuse(404, 'There is no such lead. It may have been erased.');
  return lead;
}

export async function leadToWork(db: Db, request: FastifyRequest): Promise<WorkedLead> {
  const lead = await leadToRead(db, request);
  if (!request.actor.works.includes(lead.kind)) throw refuse(403, 'Your role may read this, but not change it.');
  return lead;
}
