import { gatherMs, queueNotices } from '../delivery/queries/notices';
import { recordLeadEvents } from '../leads/queries/events';
import { setOwner } from '../leads/queries/update';
import type { Lead, LeadActor } from '../store/records';
import { type Db, inTransaction } from '../store/schema';
import type { Store } from '../store/store';
import { isAway } from '../team/queries/users';
import { type Assignment, chooseOwners, linksOf, takenBy } from './choose-owner';
import { earlierOwners, lockTeam, ownersOf, restartReminder, saveTurns } from './queries/owners';
import { parseRouting } from './settings';

/** Chooses the owners of leads that have none. Save them and call `tellOwners` in the same transaction. */
export async function routeLeads(store: Store, trx: Db, accepted: Lead[]): Promise<Assignment[]> {
  const leads = accepted.filter(({ kind }) => takenBy[kind]);
  const team = leads.length ? await lockTeam(store, trx) : [];
  const present = team.filter((user) => !isAway(user));
  const { assigns, rules } = parseRouting(team[0]?.routing);
  if (!assigns || present.length === 0) return [];

  const chosen = chooseOwners(leads, present, rules, await earlierOwners(trx, leads.flatMap(linksOf)));
  const tookTurns = chosen.filter(({ reason }) => reason === 'turn').map(({ owner }) => owner.id);
  await saveTurns(trx, team, tookTurns);
  return chosen;
}

export const tellOwners = (trx: Db, chosen: Assignment[], waitMs = 0) =>
  queueNotices(
    trx,
    'told',
    chosen.map(({ leadId, owner }) => ({ leadId, channel: 'email', recipient: owner.id })),
    waitMs,
  );

/** Routes leads that were held, except those that someone took meanwhile. */
export async function routeReleased(store: Store, trx: Db, leads: Lead[]): Promise<void> {
  const taken = await ownersOf(
    trx,
    leads.map(({ id }) => id),
  );
  const chosen = await routeLeads(
    store,
    trx,
    leads.filter(({ id }) => !taken.has(id)),
  );
  for (const { id } of leads) await restartReminder(trx, id, chosen.find(({ leadId }) => leadId === id)?.owner.id);
  await recordLeadEvents(
    trx,
    { via: 'site' },
    chosen.map(({ leadId, owner, reason }) => ({ leadId, action: 'assigned', userId: owner.id, detail: reason })),
  );
  await tellOwners(trx, chosen, gatherMs);
}

/** Gives a lead to `owner`, or to nobody, if `expected` still owns it. Someone who takes it themselves gets no mail. */
export const assignLead = (db: Db, by: LeadActor, leadId: string, expected: string | null, owner: string | null) =>
  inTransaction(db, async (trx) => {
    if (!(await setOwner(trx, by, leadId, expected, owner))) return false;
    if (!owner) return true;
    await restartReminder(trx, leadId);
    if (owner !== by.id) await queueNotices(trx, 'told', [{ leadId, channel: 'email', recipient: owner }], gatherMs);
    return true;
  });
