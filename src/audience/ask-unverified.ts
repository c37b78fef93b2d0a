import { isVisitorMailDue, queueVisitorMail, visitorMailLock } from '../delivery/queries/visitor-mail';
import { roomForVisitorMail } from '../delivery/queries/visitor-mail-cap';
import { markWorkedOn } from '../leads/queries/update';
import type { Store } from '../store/store';
import { takeUnverified } from './queries/subscriber-writes';

const batchSize = 20;

/**
 * Queues confirmation mail for a batch of people who signed up before mail was configured, and returns how many.
 * Current visitors come first: this waits until no other mail to visitors is due, and uses at most half of the hourly
 * cap.
 */
export const askUnverified = (store: Store, mailsPerHour: number) =>
  store.db.transaction().execute(async (trx) => {
    await store.lock(trx, [visitorMailLock]);
    if (await isVisitorMailDue(trx)) return 0;
    const room = await roomForVisitorMail(trx, Math.ceil(mailsPerHour / 2));
    const subscribers = await takeUnverified(trx, Math.min(room, batchSize));
    await queueVisitorMail(
      trx,
      subscribers.map(({ leadId, email }) => ({ lead: { id: leadId, fields: { email } }, kind: 'confirmation' })),
    );
    // Otherwise retention could remove an old sign-up before its owner has read the mail.
    await markWorkedOn(
      trx,
      subscribers.map(({ leadId }) => leadId),
    );
    return subscribers.length;
  });
