import { isVisitorMailDue, queueVisitorMail, visitorMailLock } from '../delivery/queries/visitor-mail';
import { roomForVisitorMail } from '../delivery/queries/visitor-mail-cap';
import { markWorkedOn } from '../leads/queries/update';
import type { Store } from '../store/store';
import { takeUnasked } from './queries/subscriber-writes';

const askedAtOnce = 20;

/**
 * Asks some of those who signed up before there was mail to confirm, and says how many. It leaves half of the hour's cap,
 * and the front of the queue, to people who are on the site now.
 */
export const askUnverified = (store: Store, mailsPerHour: number) =>
  store.db.transaction().execute(async (trx) => {
    await store.lock(trx, [visitorMailLock]);
    if (await isVisitorMailDue(trx)) return 0;
    const room = await roomForVisitorMail(trx, Math.ceil(mailsPerHour / 2));
    const asked = await takeUnasked(trx, Math.min(room, askedAtOnce));
    await queueVisitorMail(
      trx,
      asked.map(({ leadId, email }) => ({ lead: { id: leadId, fields: { email } }, kind: 'confirmation' })),
    );
    // Otherwise retention could remove an old sign-up before its owner has read the mail.
    await markWorkedOn(
      trx,
      asked.map(({ leadId }) => leadId),
    );
    return asked.length;
  });
