import type { Context } from '../app/context';
import type { Shared } from '../content/content';
import { paletteOf } from '../content/palette';
import type { Queue } from '../delivery/attempt';
import { deskUrlOf } from '../delivery/destinations';
import { headerText } from '../delivery/mail/team-message';
import { forThisOutbox, noticeQueue } from '../delivery/notice-queue';
import { type NoticeClaim, queueNotices } from '../delivery/queries/notices';
import { allows, rightsOf } from '../desk/roles';
import { htmlMail, MailButtons } from '../mail/layout';
import { sendMail } from '../mail/smtp';
import type { Db } from '../store/schema';
import { findUser } from '../team/queries/users';
import { editorOf } from './editor';
import { readWorkspace } from './workspace';

// Requests to publish go through the team's outbox, on a channel of their own, where a row names requests and not
// leads. So they are retried as other mail is, and those that pile up for one person go as one message.
const channel = 'request mail';

export const queueRequestMail = (db: Db, request: string, recipients: string[]) =>
  queueNotices(
    db,
    'told',
    recipients.map((recipient) => ({ leadId: request, channel, recipient })),
  );

export function requestMailQueues(context: Context): Queue<NoticeClaim>[] {
  const { settings, store, site } = context;
  const [editor, mail] = [editorOf(context), context.connections.mail()];
  if (!editor || !mail) return [];
  const queue = noticeQueue(context, channel, async ({ id, key, leadIds: ids, attempts }) => {
    const { requests, summaryOf } = await readWorkspace(editor);
    const [user, deskUrl] = [await findUser(store.db, key.recipient), await deskUrlOf(settings, store.db)];
    // While the mail waited, the draft may have been dealt with, or the person may have left.
    const waiting = [...requests.values()].flatMap(({ id, path }) => {
      if (!ids.includes(id)) return [];
      const { title, request } = summaryOf(path);
      return request?.state === 'waiting' ? { ...request, title, href: `${deskUrl}/edit/${path}?review` } : [];
    });
    if (!waiting.length || !user || !allows('publish', rightsOf(user.roles))) return { kind: 'delivered' };
    const shared = site.shared();
    const message = { id: `${id}.asked`, to: { name: '', address: user.email }, ...requestMail(waiting, shared) };
    return forThisOutbox(await sendMail(mail, shared.vendor, message), attempts);
  });
  return [queue];
}

function requestMail(requests: { title: string; by: string; note: string; href: string }[], { vendor, brand }: Shared) {
  const [first] = requests;
  const subject =
    first && requests.length === 1
      ? `${first.by} asks you to publish “${first.title}”`
      : `${requests.length} drafts are ready to publish`;
  const [label, footer] = ['See what changed', 'Nothing goes live until you or a colleague publishes it.'];
  const colour = paletteOf(brand.colour);
  return {
    subject: headerText(subject),
    headers: { 'Auto-Submitted': 'auto-generated' },
    paragraphs: [
      ...requests.flatMap(({ title, by, note, href }) => [
        `${by} asks you to publish “${title}”.`,
        note,
        `${label}:\n${href}`,
      ]),
      footer,
    ],
    html: htmlMail({
      title: subject,
      name: vendor.name,
      colour,
      footer,
      body: requests.map(({ title, by, note, href }, index) => (
        <div key={href} style={{ marginTop: index && 30, fontSize: 16, lineHeight: 1.5 }}>
          <p style={{ margin: 0, color: colour.muted, fontSize: 15 }}>{by} asks you to publish</p>
          <h1 style={{ margin: '2px 0 0', fontSize: 22, lineHeight: 1.2 }}>{title}</h1>
          <p dir="auto" style={{ margin: '12px 0 16px', whiteSpace: 'pre-wrap' }}>
            {note}
          </p>
          <MailButtons links={[{ label, href }]} colour={colour} />
        </div>
      )),
    }),
  };
}
