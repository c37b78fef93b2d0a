import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { countSentWithin, type DeliveryClaim, type Settlement } from '../../delivery/queries/outbox';
import { pendingVisitorMail, visitorMailKinds } from '../../delivery/queries/visitor-mail';
import { roomForVisitorMail } from '../../delivery/queries/visitor-mail-cap';
import type { Mailing } from '../../store/mail-schema';
import { listMail } from '../../store/mail-schema';
import { claimRun } from '../../store/periodic-jobs';
import { clockSlackMs, type Db, timestamp } from '../../store/schema';
import type { Store } from '../../store/store';
import { copiesOf, skipped } from './mailings';

/** One person's copy, which one worker may send until its lease ends. */
export interface CopyClaim extends Mailing, Omit<DeliveryClaim, 'leadId' | 'destination'> {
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

const updateCopies = (db: Db, { list }: Mailing, emailKey: string) =>
  db.updateTable('list_mail').where('email_key', '=', emailKey).where('list', '=', list);

/**
 * Takes the copy that has been due longest, unless any instance took one within `gapMs`. One whose person may no longer
 * be mailed is skipped instead. A lease that ran out counts as a send that was cut off.
 */
export const claimCopy = (store: Store, mailing: Mailing, gapMs: number, leaseMs: number) =>
  store.db.transaction().execute(async (trx): Promise<CopyClaim | 'skipped' | undefined> => {
    await store.lock(trx, [listMail]);
    const { email_key: emailKey } = (await nextDue(trx, mailing)) ?? {};
    if (emailKey === undefined) return undefined;

    const subscriber = await trx
      .selectFrom('subscribers')
      .select(['email', 'unsubscribe_token as unsubscribeToken'])
      .where('email_key', '=', emailKey)
      .where('list', '=', mailing.list)
      .where('state', '=', 'confirmed')
      .executeTakeFirst();
    const copy = updateCopies(trx, mailing, emailKey)
      .where('article', '=', mailing.article)
      .where('state', '=', 'pending');
    if (!subscriber) {
      await copy.set(skipped()).execute();
      return 'skipped';
    }
    if (!(await claimRun(trx, listMail, gapMs))) return undefined;

    const token = randomUUID();
    const claimed = await copy
      .set({
        claim: token,
        due_at: timestamp(leaseMs),
        updated_at: timestamp(),
        attempts: sql`attempts + 1`,
        cut_offs: sql`cut_offs + case when claim is null then 0 else 1 end`,
      })
      .returning(['attempts', 'cut_offs as cutOffs', 'queued_at as queuedAt'])
      .executeTakeFirst();
    return claimed && { ...mailing, ...subscriber, ...claimed, emailKey, token };
  });

/** Finds the copy by its claim, as its article may have been renamed meanwhile. A cancelled one is not retried. */
export async function settleCopy(db: Db, claim: CopyClaim, { state, error, cutOffs, retryInMs }: Settlement) {
  await updateCopies(db, claim, claim.emailKey)
    .where('claim', '=', claim.token)
    .set({
      ...(state !== 'pending' && { state }),
      last_error: error,
      cut_offs: cutOffs,
      claim: null,
      due_at: timestamp(retryInMs),
      updated_at: timestamp(),
    })
    .execute();
}

/** Takes back a failure that proved not to be this copy's own. */
export async function reopenCopy(db: Db, claim: CopyClaim): Promise<void> {
  await updateCopies(db, claim, claim.emailKey)
    .where('article', '=', claim.article)
    .where('state', '=', 'failed')
    .set({ state: 'pending', updated_at: timestamp() })
    .execute();
}
