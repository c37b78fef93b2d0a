import type { Context } from '../app/context';
import type { Queue } from '../delivery/attempt';
import type { Destination } from '../delivery/destination';
import { deskUrlOf } from '../delivery/destinations';
import { overdueNotice } from '../delivery/notice';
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
import { claimNotices, type NoticeClaim } from './queries/notices';

const idleMs = 1000;
/** A message shows this many leads, and counts the rest. */
const leadsShown = 10;
const idsPerQuery = 500;
/** A refusal that may be about our account or about the address is retried this often, which takes about an hour. */
const attemptsIfUnclear = 12;

type Send = (claim: NoticeClaim, leads: InboxLead[], total: number) => Promise<SendOutcome>;

/** One queue for mail to the team and one for each chat, so that an outage of one delays no other. */
export function noticeQueues(context: Context): Queue<NoticeClaim>[] {
  const { settings, store, destinations } = context;
  const chat = ({ name, notify }: Destination) =>
    notify
      ? leadNoticeQueue(context, name, async (_claim, leads, total) =>
          notify(overdueNotice(leads, total, await deskUrlOf(settings, store.db))),
        )
      : [];
  return [
    ...(settings.mail ? [leadNoticeQueue(context, 'email', byMail(context, settings.mail))] : []),
    ...destinations.flatMap(chat),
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

/** Sends the notices of one channel, a message at a time. */
export function noticeQueue({ store }: Context, channel: string, send: Queue<NoticeClaim>['send']): Queue<NoticeClaim> {
  return {
    name: `notices by ${channel}`,
    gapMs: 0,
    async claim({ leaseMs }) {
      const claim = await claimNotices(store, channel, leaseMs);
      return claim ? [claim] : { waitMs: idleMs };
    },
    send,
    logFields: ({ key: { kind }, leadIds, attempts }) => ({
      notice: kind,
      channel,
      leads: leadIds.length,
      attempt: attempts,
    }),
    logResult: (log, state) => log[state === 'delivered' ? 'info' : 'warn'](`notice ${state}`),
  };
}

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

/**
 * A refusal of our account is not about this message, which must go once that is fixed. The lead's own deliveries
 * report such a fault, so here it only slows the queue. The other end's words are dropped, because they can name a
 * person and no erasure looks in this outbox.
 */
export function forThisOutbox(outcome: SendOutcome, attempts: number): SendOutcome {
  if (outcome.kind === 'delivered') return { kind: 'delivered' };
  const { kind, pause, mayBeAccount, afterMs } = outcome;
  if (pause) return { kind: 'retry', reason: kind, afterMs, pause: 'rate' };
  return { kind: mayBeAccount && attempts < attemptsIfUnclear ? 'retry' : kind, reason: kind, afterMs };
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
