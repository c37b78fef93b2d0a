import { type Claim, claimColumns, newLease } from '../../delivery/queries/leases';
import { countSentWithin } from '../../delivery/queries/outbox';
import { pendingVisitorMail, visitorMailKinds } from '../../delivery/queries/visitor-mail';
import { roomForVisitorMail } from '../../delivery/queries/visitor-mail-cap';
import { listMail, type Mailing } from '../../store/mail-schema';
import { claimRun } from '../../store/periodic-jobs';
import { clockSlackMs, type Db, timestamp } from '../../store/schema';
import type { Store } from '../../store/store';
import { copiesOf, skipped } from './mailings';

/** A claim on one subscriber's copy of a mailing. */
export interface CopyClaim extends Mailing, Claim {
  emailKey: string;
  email: string;
  unsubscribeToken: string;
}

/**
 * True when mailings must give way: a mail to the team is due or being sent, or a mail to a visitor is pending, has not
 * failed before and fits within the hourly cap.
 */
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

/** The copy that has been due longest. A copy dated in the future counts as due, because the clock was set back. */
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
 * Claims the next due copy, unless any instance claimed one within the last `gapMs`. If its subscriber may no longer be
 * mailed, the copy is marked as skipped instead.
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
