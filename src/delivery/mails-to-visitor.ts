import type { MailSettings } from '../settings/mail';
import type { Db } from '../store/schema';
import { visitorMailOf } from './queries/visitor-mail';
import { roomForVisitorMail } from './queries/visitor-mail-cap';

export type MailToVisitor = Awaited<ReturnType<typeof mailsToVisitor>>[number];

/** The mails to the visitor who sent a lead. `waiting` explains when the hourly cap is delaying a mail. */
export async function mailsToVisitor(db: Db, leadId: string, mail?: MailSettings) {
  const mails = await visitorMailOf(db, leadId);
  const cap = mail?.visitorMailsPerHour;
  const isCapped = cap && mails.some(({ state }) => state === 'pending') && (await roomForVisitorMail(db, cap)) === 0;
  const explanation = `The site has reached its limit of ${cap} mails to visitors in an hour. This one waits its turn, and then goes by itself.`;
  return mails.map(({ isUnderWay, ...each }) => ({
    ...each,
    waiting: isCapped && each.state === 'pending' && !isUnderWay ? explanation : undefined,
  }));
}
