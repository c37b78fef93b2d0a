import { type Claim, claimColumns, newLease } from '../../delivery/queries/leases';
import { countSentWithin } from '../../delivery/queries/outbox';
import { pendingVisitorMail, visitorMailKinds } from '../../delivery/queries/visitor-mail';
import { roomForVisitorMail } from '../../delivery/queries/visitor-mail-cap';
import { listMail, type Mailing } from '../../store/mail-schema';
import { claimRun } from '../../store/periodic-jobs';
import { clockSlackMs, type Db, timestamp } from '../../store/schema';
import type { Store } from '../../store/store';
import { copiesOf, skipped } from './mailings';

/** One person's copy, which one worker may send until its lease ends. */
export interface CopyClaim extends Mailing, Claim {
  emailKey: string;
  email: string;
  unsubscribeToken: string;
}

/** Mail about a lead is due or under way, or mail to a visitor is and has not been refused or held by the cap. */
export async function leadMailIsWaiting(db: Db, visitorMailsPerHour: number): Promise<boolean> {
  const toTeam = await db
    .selectFrom('deliveries')
    .select('state')
    .where('state', '=', 'pending')
    .where('destination', '=', 'email')
    .where((row) => row('due_at', '<=', timestamp()).or('claim', 'is not', null))
    .limit(1)
    .executeTakeFirst();
  if (toTeam) return true;
  const toVisitor = await pendingVisitorMail(db)
    .select('state')
    .where('last_error', 'is', null)
    .limit(1)
    .executeTakeFirst();
  return Boolean(toVisitor) && (await roomForVisitorMail(db, visitorMailsPerHour)) > 0;
}

export const leadMailsInLastMinute = async (db: Db) =>
  (await countSentWithin(db, ['email'], 60_000)) + (await countSentWithin(db, visitorMailKinds, 60_000));

/** A wait that began before the clock was set back is over. */
const nextDue = (db: Db, mailing: Mailing) =>
  copiesOf(db, mailing)
    .select('email_key')
    .where('state', '=', 'pending')
    .where((row) => row('due_at', '<=', timestamp()).or('updated_at', '>', timestamp(clockSlackMs)))
    .orderBy('due_at')
    .limit(1)
    .executeTakeFirst();

export const hasDueCopy = async (db: Db, mailing: Mailing) => Boolean(await nextDue(db, mailing));

/**
 * Takes the copy that has been due longest, unless any instance took one within `gapMs`. One whose person may no longer
 * be mailed is skipped instead. A lease that ran out counts as a send that was cut off.
 */
export const claimCopy = (store: Store, mailing: Mailing, gapMs: number, leaseMs: number) =>
  store.db.transaction().execute(async (trx): Promise<CopyClaim | 'skipped' | undefined> => {
    await store.lock(trx, [listMail]);
    const { email_key: emailKey } = (await nextDue(trx, mailing)) ?? {};
    if (emailKey === undefined) return undefined;

    // The key leaves out the article, which may be renamed during the send. The claim's token identifies the row.
    const key = { email_key: emailKey, list: mailing.list };
    const subscriber = await trx
      .selectFrom('subscribers')
      .select(['email', 'unsubscribe_token as unsubscribeToken'])
      .where((row) => row.and(key))
      .where('state', '=', 'confirmed')
      .executeTakeFirst();
    const copy = trx
      .updateTable('list_mail')
      .where((row) => row.and({ ...key, article: mailing.article, state: 'pending' }));
    if (!subscriber) {
      await copy.set(skipped()).execute();
      return 'skipped';
    }
    if (!(await claimRun(trx, listMail, gapMs))) return undefined;

    const lease = newLease(leaseMs);
    const claimed = await copy.set(lease).returning(claimColumns).executeTakeFirst();
    return claimed && { ...mailing, ...subscriber, ...claimed, emailKey, table: 'list_mail', key, token: lease.claim };
  });
