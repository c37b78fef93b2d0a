import type { Context } from '../app/context';
import type { Shared } from '../content/content';
import { paletteOf } from '../content/palette';
import { roles } from '../desk/roles';
import { htmlMail, MailButtons } from '../mail/layout';
import { sendMail } from '../mail/smtp';
import { linkLifetimes, linkToMail } from '../team/people';
import { hastenInvitations, invitationChannel } from '../team/queries/invitations';
import { findUser, type User } from '../team/queries/users';
import type { Queue } from './attempt';
import { deskUrlOf } from './destinations';
import { headerText } from './mail/team-message';
import { forThisOutbox, noticeQueue } from './notice-queue';
import type { NoticeClaim } from './queries/notices';

export function invitationQueues(context: Context): Queue<NoticeClaim>[] {
  const { settings, store, site } = context;
  const mail = context.connections.mail();
  if (!mail) return [];
  const queue = noticeQueue(context, invitationChannel, async ({ id, key, attempts }) => {
    const user = await findUser(store.db, key.recipient);
    if (!user) return { kind: 'delivered' };
    const [shared, deskUrl] = [site.shared(), await deskUrlOf(settings, store.db)];
    const link = await linkToMail(store, user.id, deskUrl, 'invited');
    const outcome = await sendMail(mail, shared.vendor, {
      // Each attempt ends the link of the one before, so a mailbox must not drop it as a duplicate.
      id: `${id}.invited.${attempts}`,
      to: { name: '', address: user.email },
      ...invitation(user, link, deskUrl, shared),
    });
    return forThisOutbox(outcome, attempts);
  });

  // The queue is made anew when a connection changes, which may have fixed what the invitations were waiting for.
  let isNew = true;
  const claim: typeof queue.claim = async (request) => {
    if (isNew) await hastenInvitations(store.db);
    isNew = false;
    return queue.claim(request);
  };
  return [{ ...queue, claim }];
}

function invitation(user: User, href: string, deskUrl: string, { vendor, brand }: Shared) {
  const subject = `You are invited to the ${vendor.name} desk`;
  const lines = [
    `The desk is where ${vendor.name} edits its website and answers its leads. You have been added as:`,
    ...user.roles.map((role) => `${roles[role].label}. ${roles[role].text}.`),
  ];
  const label = 'Open the desk';
  const footer = `The link signs you in once, within ${linkLifetimes.invited.text}, so do not forward it. There is no password: next time, ask for a link at ${deskUrl}/sign-in`;
  const colour = paletteOf(brand.colour);
  return {
    subject: headerText(subject),
    paragraphs: [...lines, `${label}:\n${href}`, footer],
    html: htmlMail({
      title: subject,
      name: vendor.name,
      colour,
      footer,
      body: (
        <div style={{ fontSize: 16, lineHeight: 1.5 }}>
          <h1 style={{ margin: '0 0 12px', fontSize: 22, lineHeight: 1.2 }}>{subject}</h1>
          {lines.map((line) => (
            <p key={line} style={{ margin: '0 0 12px' }}>
              {line}
            </p>
          ))}
          <MailButtons links={[{ label, href }]} colour={colour} />
        </div>
      ),
    }),
  };
}
