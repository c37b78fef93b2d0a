import { type Claim, claimColumns, newLease } from '../../delivery/queries/leases';
import { countSentWithin } from '../../delivery/queries/outbox';
import { pendingVisitorMail, visitorMailKinds } from '../../delivery/queries/visitor-mail';
import { roomForVisitorMail } from '../../delivery/queries/visitor-mail-cap';
import { eventIdOf, type ListId, listMail, type Mailing, outboxOf } from '../../store/mail-schema';
import { claimRun } from '../../store/periodic-jobs';
import { clockSlackMs, type Db, timestamp } from '../../store/schema';
import type { Store } from '../../store/store';
import { copiesOf, skipped } from './mailings';
import { registrantOf } from './registrants';

export interface Recipient {
  email: string;
  unsubscribeToken: string;
  /** Of a registrant: the form that they saw, and its language. */
  revision?: string;
  language?: string;
}

/** A claim on one person's copy of a mailing. */
export interface CopyClaim extends Mailing, Claim, Recipient {
  emailKey: string;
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

const subscriberOf = (db: Db, { list }: Mailing, emailKey: string) =>
  db
    .selectFrom('subscribers')
    .select(['email', 'unsubscribe_token as unsubscribeToken'])
    .where((row) => row.and({ email_key: emailKey, list: list as ListId, state: 'confirmed' }))
    .executeTakeFirst();

/**
 * Claims the next due copy, unless any instance claimed one within the last `gapMs`. If its recipient may no longer be
 * mailed, the copy is marked as skipped instead.
 */
export const claimCopy = (store: Store, mailing: Mailing, gapMs: number, leaseMs: number) =>
  store.db.transaction().execute(async (trx): Promise<CopyClaim | 'skipped' | undefined> => {
    await store.lock(trx, [listMail]);
    const { email_key: emailKey } = (await nextDue(trx, mailing)) ?? {};
    if (emailKey === undefined) return undefined;

    // The key leaves out the article, which may be renamed during the send. The claim's token identifies the row.
    const key = { email_key: emailKey, list: mailing.list };
    const recipient = await (eventIdOf(mailing) ? registrantOf : subscriberOf)(trx, mailing, emailKey);
    const table = outboxOf(mailing);
    const copy = trx.updateTable(table).where((row) => row.and({ ...key, article: mailing.article, state: 'pending' }));
    if (!recipient) {
      await copy.set(skipped()).execute();
      return 'skipped';
    }
    if (!(await claimRun(trx, listMail, gapMs))) return undefined;

    const lease = newLease(leaseMs);
    const claimed = await copy.set(lease).returning(claimColumns).executeTakeFirst();
    return claimed && { ...mailing, ...recipient, ...claimed, emailKey, table, key, token: lease.claim };
  });
