import { setOwner } from '../leads/queries/update';
import type { LeadActor } from '../store/records';
import type { Db } from '../store/schema';

/** Gives a lead to `owner`, or to nobody, if `expected` still owns it. */
export const assignLead = (db: Db, by: LeadActor, leadId: string, expected: string | null, owner: string | null) =>
  setOwner(db, by, leadId, expected, owner);
