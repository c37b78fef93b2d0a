import type { Db } from '../store/schema';
import { type AuditActor, recordEvent } from '../team/queries/audit';
import { endSubscription } from './queries/subscriber-writes';
import { findSubscriptions } from './queries/subscribers';

/** Takes an address off one list or all, as its own link would. Gives the lists that it was still on. */
export function unsubscribe(db: Db, by: AuditActor, email: string, only?: string): Promise<string[]> {
  return db.transaction().execute(async (trx) => {
    const subscriptions = await findSubscriptions(trx, email);
    const ending = subscriptions.filter(({ list, state }) => state !== 'unsubscribed' && list === (only ?? list));
    for (const { unsubscribeToken } of ending) await endSubscription(trx, unsubscribeToken);
    const lists = ending.map(({ list }) => list);
    if (lists.length) await recordEvent(trx, by, 'unsubscribed', { detail: lists.join(', ') });
    return lists;
  });
}
