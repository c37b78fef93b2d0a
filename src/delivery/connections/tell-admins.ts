import type { Context } from '../../app/context';
import { screens } from '../../desk/screens';
import { type MailMessage, sendMail } from '../../mail/smtp';
import type { MailSettings } from '../../settings/mail';
import { type Db, dayMs, timestamp } from '../../store/schema';
import { type AuditAction, auditActions } from '../../team/audit-actions';
import type { AuditActor } from '../../team/queries/audit';
import { findUser, listUsers } from '../../team/queries/users';
import type { Queue } from '../attempt';
import { deskUrlOf } from '../destinations';
import { forThisOutbox, noticeQueue } from '../notice-queue';
import { type NoticeClaim, queueNotices } from '../queries/notices';

// A change to a connection can redirect every lead, so the other admins hear of it. It goes through the team's outbox,
// on a channel of its own, where a row names events of the audit trail and not leads.
const channel = 'connection mail';
const actions: AuditAction[] = ['connection-added', 'connection-changed', 'connection-removed'];

interface ChangeNotice {
  event: string;
  recipients: string[];
}

export async function queueChangeNotices(trx: Db, by: AuditActor, event: string): Promise<ChangeNotice> {
  const admins = (await listUsers(trx)).filter(({ id, roles }) => roles.includes('admin') && id !== by.id);
  const recipients = admins.map(({ id }) => id);
  await queueNotices(
    trx,
    'told',
    recipients.map((recipient) => ({ leadId: event, channel, recipient })),
  );
  return { event, recipients };
}

/** The last week's changes, newest first. */
export async function recentChanges(db: Db) {
  const rows = await db
    .selectFrom('audit_events')
    .leftJoin('users', 'users.id', 'audit_events.actor_id')
    .select(['audit_events.id', 'at', 'action', 'detail', 'actor_id as actorId', 'users.email'])
    .where('at', '>', timestamp(-7 * dayMs))
    .where('action', 'in', actions)
    .orderBy('at', 'desc')
    .execute();
  return rows.map(({ id, at, action, detail, actorId, email }) => {
    const who = actorId ? (email ?? 'Someone who has left') : 'Someone with the shared link';
    return { id, at, actorId, detail, what: `${who} ${auditActions[action as AuditAction].toLowerCase()}` };
  });
}

async function send(context: Context, mail: MailSettings, recipient: string, events: string[]) {
  const { settings, store, site } = context;
  const user = await findUser(store.db, recipient);
  const changes = (await recentChanges(store.db)).filter(({ id }) => events.includes(id)).reverse();
  if (!user?.roles.includes('admin') || changes.length === 0) return { kind: 'delivered' } as const;
  const message: MailMessage = {
    id: `${changes.at(-1)?.id}.${recipient}`,
    to: { name: '', address: user.email },
    subject: 'Where your leads go has changed',
    paragraphs: [
      ...changes.map(({ what, detail }) => `${what}. ${detail}.`),
      `If you did not expect this, look at it now:\n${await deskUrlOf(settings, store.db)}${screens.destinations.path}`,
    ],
  };
  return sendMail(mail, site.shared().vendor, message);
}

export function changeNoticeQueues(context: Context): Queue<NoticeClaim>[] {
  const mail = context.connections.mail();
  if (!mail) return [];
  return [
    noticeQueue(context, channel, async ({ key, leadIds: events, attempts }) =>
      forThisOutbox(await send(context, mail, key.recipient, events), attempts),
    ),
  ];
}

/**
 * Whoever changes the mail account decides where the queued notice goes, so it is also sent once through the account
 * before. Both have the same Message-ID, by which a mailbox shows one.
 */
export function mailThroughOldAccount(context: Context, mail: MailSettings, { event, recipients }: ChangeNotice): void {
  for (const recipient of recipients)
    send(context, mail, recipient, [event]).catch((err) => context.log.warn({ err }, 'admin not told'));
}
