import type { Db } from '../store/schema';
import { type AuditActor, recordEvent } from '../team/queries/audit';
import { endSubscription } from './queries/subscriber-writes';
import { findSubscriptions } from './queries/subscribers';

/** Unsubscribes an address from one list or from all. Returns the lists from which it was removed. */
export function unsubscribe(db: Db, actor: AuditActor, email: string, onlyList?: string): Promise<string[]> {
  return db.transaction().execute(async (trx) => {
    const subscriptions = await findSubscriptions(trx, email);
    const active = subscriptions.filter(({ list, state }) => state !== 'unsubscribed' && list === (onlyList ?? list));
    for (const { unsubscribeToken } of active) await endSubscription(trx, unsubscribeToken);
    const lists = active.map(({ list }) => list);
    if (lists.length) await recordEvent(trx, actor, 'unsubscribed', { detail: lists.join(', ') });
    return lists;
  });
}
