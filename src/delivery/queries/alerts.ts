import { sql } from 'kysely';
import { deliveriesNeedingAttention } from '../../leads/queries/needs-attention';
import { slicesOf } from '../../lib/slices';
import type { Problem } from '../../store/mail-schema';
import type { Db } from '../../store/schema';

/** `destination` is empty for a held lead. */
export interface Alert {
  lead_id: string;
  destination: string;
  problem: Problem;
}

const key = ['lead_id', 'destination', 'problem', 'since'] as const;

const unresolved = (db: Db) => sql`(
  select * from ${deliveriesNeedingAttention(db).selectAll().as('undelivered')}
  union all
  select id, '', 'held', received_at from leads where held = 1
) as unresolved`;

const sameAlert = sql.join(
  key.map((column) => sql`${sql.ref(`alerts.${column}`)} = ${sql.ref(`unresolved.${column}`)}`),
  sql` and `,
);

/** Records the problems that no instance has seen yet, and returns them. */
export async function raiseAlerts(db: Db, limit: number): Promise<Alert[]> {
  const { rows } = await sql<Alert>`
    insert into alerts (lead_id, destination, problem, since)
    select * from ${unresolved(db)} where not exists (select 1 from alerts where ${sameAlert}) limit ${limit}
    on conflict do nothing
    returning lead_id, destination, problem`.execute(db);
  return rows;
}

/** Unresolved alerts that no digest has included yet, oldest first. */
export async function unmailedAlerts(db: Db): Promise<(Alert & { since: string })[]> {
  const { rows } = await sql<Alert & { since: string }>`
    select unresolved.* from alerts join ${unresolved(db)} on ${sameAlert} where mailed = 0 order by unresolved.since`.execute(
    db,
  );
  return rows;
}

export async function markMailed(db: Db, alerts: (Alert & { since: string })[]): Promise<void> {
  // The update is batched because a statement takes a limited number of parameters.
  for (const batch of slicesOf(alerts, 500)) {
    const keys = batch.map((alert) => sql`(${sql.join(key.map((column) => alert[column]))})`);
    await db
      .updateTable('alerts')
      .set({ mailed: 1 })
      .where(sql<boolean>`(lead_id, destination, problem, since) in (values ${sql.join(keys)})`)
      .execute();
  }
}
