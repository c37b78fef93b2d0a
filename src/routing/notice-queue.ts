import type { Context } from '../app/context';
import type { Queue } from '../delivery/attempt';
import type { Destination } from '../delivery/destination';
import { deskUrlOf } from '../delivery/destinations';
import { overdueNotice } from '../delivery/notice';
import { forThisOutbox, noticeQueue } from '../delivery/notice-queue';
import type { NoticeClaim } from '../delivery/queries/notices';
import { readBack } from '../delivery/read-back';
import { recordLeadEvents } from '../leads/queries/events';
import { filterLeads } from '../leads/queries/filter';
import { listInboxLeads } from '../leads/queries/read';
import { slicesOf } from '../lib/slices';
import type { SendOutcome } from '../mail/outcome';
import { sendMail } from '../mail/smtp';
import type { MailSettings } from '../settings/mail';
import type { InboxLead, LeadAction } from '../store/records';
import type { Db } from '../store/schema';
import { findUser } from '../team/queries/users';
import { answerLink } from './answer-links';
import { mailbox } from './follow-up';
import { noticeMail } from './notice-mail';

/** A message shows this many leads, and counts the rest. */
const leadsShown = 10;
const idsPerQuery = 500;

type Send = (claim: NoticeClaim, leads: InboxLead[], total: number) => Promise<SendOutcome>;

/** One queue for mail to the team and one for each chat, so that an outage of one delays no other. */
export function noticeQueues(context: Context): Queue<NoticeClaim>[] {
  const { settings, store, connections } = context;
  const mail = connections.mail();
  const chat = ({ name, notify }: Destination) =>
    notify
      ? leadNoticeQueue(context, name, async (_claim, leads, total) =>
          notify(overdueNotice(leads, total, await deskUrlOf(settings, store.db))),
        )
      : [];
  return [
    ...(mail ? [leadNoticeQueue(context, 'email', byMail(context, mail))] : []),
    ...connections.destinations().flatMap(chat),
  ];
}

const byMail =
  ({ settings, store: { db }, site, siteUrl }: Context, mail: MailSettings): Send =>
  async ({ id, key: { recipient, kind } }, leads, total) => {
    const user = recipient === mailbox ? undefined : await findUser(db, recipient);
    if (!user && recipient !== mailbox) return { kind: 'failed', reason: 'They have left the team.' };
    const linkFor = user && (await answerLink(db, siteUrl(), user.id));
    const options = { shared: site.shared(), deskUrl: await deskUrlOf(settings, db), zone: settings.timeZone, linkFor };
    return sendMail(mail, options.shared.vendor, {
      id: `${id}.${kind}`,
      to: user ? { name: '', address: user.email } : mail.sales,
      ...noticeMail(kind, leads, total, options),
    });
  };

function leadNoticeQueue(context: Context, channel: string, send: Send): Queue<NoticeClaim> {
  const { store, log } = context;
  const { db } = store;
  return noticeQueue(context, channel, async (claim) => {
    const { kind, recipient } = claim.key;
    // The lead may have been answered in the CRM since that was last read.
    if (kind !== 'told') await readBack(context, claim.leadIds.slice(-idsPerQuery));
    const ids = await stillCurrent(db, claim);
    if (ids.length === 0) return { kind: 'delivered' };
    const newest = await listInboxLeads(
      db,
      { among: ids.slice(-leadsShown) },
      { limit: leadsShown, oldestFirst: true },
    );
    const leads = newest.filter(({ id }) => !newest.some(({ source }) => source.corrects === id));

    const outcome = forThisOutbox(await send(claim, leads, ids.length - newest.length + leads.length), claim.attempts);
    if (outcome.kind === 'delivered' || outcome.kind === 'failed') {
      const to = channel === 'email' && recipient !== mailbox ? { userId: recipient } : { detail: recipient };
      const action: LeadAction = outcome.kind === 'failed' ? 'not-told' : kind;
      const events = leads.map(({ id }) => ({ leadId: id, action, ...to }));
      // The message has gone, so a failure here, as when a lead was erased meanwhile, must not send it again.
      await recordLeadEvents(db, { via: 'site' }, events).catch((err) =>
        log.warn({ err }, 'notice not in the timeline'),
      );
    }
    return outcome;
  });
}

/** The leads that the notice is still true of, oldest first. While it was queued, they may have been dealt with. */
async function stillCurrent(db: Db, { key: { kind, recipient }, leadIds, since }: NoticeClaim): Promise<string[]> {
  const owner = kind === 'escalated' || recipient === mailbox ? undefined : recipient;
  const current = [];
  for (const among of slicesOf(leadIds, idsPerQuery)) {
    const leads = filterLeads(db, { among, owner, waiting: kind !== 'told' })
      .select(['id', 'received_at'])
      .where((lead) => lead('outcome', 'is', null).or('outcome', '!=', 'spam'))
      // Someone who is handed an answered lead is told of it, but not someone who has just answered it.
      .where((lead) => lead('answered_at', 'is', null).or('answered_at', '<', since));
    current.push(...(await leads.execute()));
  }
  return current.sort((one, other) => (one.received_at < other.received_at ? -1 : 1)).map(({ id }) => id);
}
