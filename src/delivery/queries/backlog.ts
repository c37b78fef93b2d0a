import type { DeliveryState } from '../../store/records';
import type { Db } from '../../store/schema';

interface Backlog {
  destination: string;
  state: DeliveryState;
  count: number;
  /** When the oldest of these leads arrived. */
  since: string;
}

/** Deliveries that have not been confirmed, by destination and state. */
export async function readBacklog(db: Db): Promise<Backlog[]> {
  const rows = await db
    .selectFrom('deliveries')
    .innerJoin('leads', 'leads.id', 'deliveries.lead_id')
    .select(({ fn }) => ['destination', 'state', fn.countAll().as('count'), fn.min('received_at').as('since')])
    .where('state', 'in', ['pending', 'unconfirmed', 'failed'])
    .groupBy(['destination', 'state'])
    .execute();
  return rows.map((row) => ({ ...row, count: Number(row.count) }));
}
