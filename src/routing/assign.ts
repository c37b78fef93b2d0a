import { recordLeadEvents } from '../leads/queries/events';
import { setOwner } from '../leads/queries/update';
import type { Lead, LeadActor } from '../store/records';
import { type Db, inTransaction } from '../store/schema';
import type { Store } from '../store/store';
import { isAway } from '../team/queries/users';
import { type Assignment, chooseOwners, linksOf, takenBy } from './choose-owner';
import { gatherMs, queueNotices } from './queries/notices';
import { earlierOwners, lockTeam, restartReminder, saveOwners, saveTurns } from './queries/owners';
import { readRouting } from './settings';

/** Gives each new lead an owner, and queues the mail that says so. Call this in the transaction that accepts them. */
export async function routeLeads(store: Store, trx: Db, accepted: Lead[]): Promise<Assignment[]> {
  const leads = accepted.filter(({ kind }) => takenBy[kind]);
  const team = leads.length ? await lockTeam(store, trx) : [];
  const present = team.filter((user) => !isAway(user));
  if (present.length === 0) return [];
  const { assigns, rules } = await readRouting(trx);
  if (!assigns) return [];

  const chosen = chooseOwners(leads, present, rules, await earlierOwners(trx, leads.flatMap(linksOf)));
  const assigned = await saveOwners(trx, chosen);
  const tookTurns = assigned.filter(({ reason }) => reason === 'turn').map(({ owner }) => owner.id);
  await saveTurns(trx, team, tookTurns);
  await recordLeadEvents(
    trx,
    { via: 'site' },
    assigned.map(({ leadId, owner, reason }) => ({ leadId, action: 'assigned', userId: owner.id, detail: reason })),
  );
  await queueNotices(
    trx,
    'told',
    assigned.map(({ leadId, owner }) => ({ leadId, channel: 'email', recipient: owner.id })),
  );
  return assigned;
}

/** Gives a lead to `owner`, or to nobody, if `expected` still owns it. Someone who takes it themselves gets no mail. */
export const assignLead = (db: Db, by: LeadActor, leadId: string, expected: string | null, owner: string | null) =>
  inTransaction(db, async (trx) => {
    if (!(await setOwner(trx, by, leadId, expected, owner))) return false;
    if (!owner || owner === expected) return true;
    await restartReminder(trx, leadId);
    if (owner !== by.id) await queueNotices(trx, 'told', [{ leadId, channel: 'email', recipient: owner }], gatherMs);
    return true;
  });
