import { isWaiting } from '../../leads/waiting';
import type { Db } from '../../store/schema';

export type Timer = 'remind_from' | 'escalate_from';

const leadsPerStep = 500;

export type DueLead = Awaited<ReturnType<typeof stopTimers>>[number];

/** The ids of some of the leads whose timer started by this time. */
export async function dueTimers(db: Db, timer: Timer, startedBy: string): Promise<string[]> {
  const due = db.selectFrom('leads').select('id').where(timer, '<=', startedBy).orderBy(timer).limit(leadsPerStep);
  return (await due.execute()).map(({ id }) => id);
}

/** Clears these leads' timers, and returns the sales leads among them that are waiting. Only one instance gets each. */
export async function stopTimers(trx: Db, timer: Timer, startedBy: string, ids: string[]) {
  const rows = await trx
    .updateTable('leads')
    .set(timer, null)
    .where('id', 'in', ids)
    .where(timer, '<=', startedBy)
    .returning(['id', 'form', 'kind', 'held', 'outcome', 'owner_id as ownerId', 'answered_at as answeredAt'])
    .execute();
  return rows.filter(
    (row) => row.kind === 'lead' && isWaiting({ ...row, held: row.held === 1, outcome: row.outcome ?? 'open' }),
  );
}
