import { sql } from 'kysely';
import { leadKinds } from '../../store/records';
import { type Db, inTransaction } from '../../store/schema';
import { filterLeads, type LeadFilter } from './filter';

/** ISO times. `since` is inclusive and `before` is not. */
interface Span {
  since: string;
  before: string;
}

/** Counts arrivals per form. Counting stops at `atMost` in total, so that a flood does not slow down the spam check. */
export async function countByForm(
  db: Db,
  span: Span,
  includeHeld: boolean,
  atMost: number,
): Promise<Map<string, number>> {
  const arrivals = filterLeads(db, span)
    .select('form')
    // Listing every kind lets the query use the inbox's index, which skips held leads.
    .$if(!includeHeld, (query) => query.where('held', '=', 0).where('kind', 'in', leadKinds))
    .$if(includeHeld, (query) => query.orderBy('received_at', 'desc'))
    .limit(atMost);
  const rows = await db
    .selectFrom(arrivals.as('arrivals'))
    .select(['form', db.fn.countAll().as('count')])
    .groupBy('form')
    .execute();
  return new Map(rows.map(({ form, count }) => [form, Number(count)]));
}

/** Maps each text hash to the addresses that have sent that text, up to `atMost` of them. */
export async function sendersOfTexts(db: Db, hashes: string[], span: Span, atMost: number) {
  const senders = new Map(hashes.map((hash) => [hash, new Set<string>()]));
  if (hashes.length === 0) return senders;
  const queries = [...senders.keys()].map((hash, index) =>
    db
      .selectFrom(
        filterLeads(db, span)
          .select(['text_hash', 'email_key'])
          .distinct()
          .where('text_hash', '=', hash)
          .limit(atMost)
          .as(`text_${index}` as 'text'),
      )
      .select(['text_hash', 'email_key']),
  );
  for (const row of await queries.reduce((all, next) => all.unionAll(next)).execute()) {
    senders.get(row.text_hash ?? '')?.add(row.email_key);
  }
  return senders;
}

export const leadsMatching = (db: Db, filter: LeadFilter) => filterLeads(db, filter).select(['id', 'held']).execute();

/** Deletes leads, everything queued for them, and any unconfirmed subscription that they started. */
export function deleteSpam(db: Db, ids: string[]): Promise<number> {
  return inTransaction(db, async (trx) => {
    await trx
      .deleteFrom('subscribers')
      .where('lead_id', 'in', ids)
      .where('state', 'in', ['pending', 'unverified'])
      .where('subscribed_at', '=', sql<string>`(select received_at from leads where id = subscribers.lead_id)`)
      .execute();
    await trx.deleteFrom('crm_records').where('lead_id', 'in', ids).execute();
    const { numDeletedRows } = await trx.deleteFrom('leads').where('id', 'in', ids).executeTakeFirstOrThrow();
    return Number(numDeletedRows);
  });
}
