import { type Db, dayMs, timestamp } from '../../store/schema';
import type { Store } from '../../store/store';
import { type ClaimRequest, claimDue, countSentWithin, type DeliveryClaim } from './outbox';
import { isVisitorMailDue, pendingVisitorMail, visitorMailKinds } from './visitor-mail';

/** How many more mails may go to visitors now. All instances share the `perHour` limit. */
export async function roomForVisitorMail(db: Db, perHour: number): Promise<number> {
  const underWay = await pendingVisitorMail(db)
    .select('lead_id')
    .where('due_at', '>', timestamp())
    .where('claim', 'is not', null)
    .execute();
  // Sent mail is counted second, so that a mail which finishes between the two queries is not missed by both.
  const sent = await countSentWithin(db, visitorMailKinds, dayMs / 24);
  return Math.max(0, perHour - underWay.length - sent);
}

/** Like `claimDue`, but leaves mail pending while the hourly cap is reached. */
export async function claimWithinCap(
  store: Store,
  kind: string,
  request: ClaimRequest,
  perHour: number,
): Promise<DeliveryClaim[]> {
  if (!(await isVisitorMailDue(store.db))) return [];
  return store.db.transaction().execute(async (trx) => {
    await store.lock(trx, ['cap on mail to visitors']);
    const limit = Math.min(request.limit, await roomForVisitorMail(trx, perHour));
    return limit ? claimDue({ ...store, db: trx }, kind, { ...request, limit }) : [];
  });
}
