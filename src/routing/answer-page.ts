import type { FastifyInstance } from 'fastify';
import type { Context } from '../app/context';
import { deskUrlOf } from '../delivery/destinations';
import { rightsOf } from '../desk/roles';
import { correctionOf } from '../leads/queries/corrections';
import { listInboxLeads } from '../leads/queries/read';
import { markAnswered } from '../leads/queries/update';
import { isAnswered } from '../leads/waiting';
import { receivedText, requestOf } from '../leads/wording';
import { linkPage, notice } from '../publishing/link-pages';
import { findUser } from '../team/queries/users';
import { answerLink, answerLinkDays, answerRoute, readAnswerLink } from './answer-links';

const broken = notice(
  'This link no longer works',
  `It lasts ${answerLinkDays} days, while its lead is kept and you are on the team. Mark the lead in the desk instead.`,
);

/** Marks a lead as answered from its owner's mail. A reply can quote the link to the buyer, so the page names nobody. */
export async function answerPage(app: FastifyInstance, context: Context): Promise<void> {
  const { settings, store } = context;
  linkPage(app, context, answerRoute, async (query, isPost) => {
    const link = await readAnswerLink(store.db, query.token);
    const user = link && (await findUser(store.db, link.userId));
    if (!user) return { status: 404, page: broken };
    const [lead] = await listInboxLeads(store.db, { id: link.leadId, kinds: rightsOf(user.roles).works }, { limit: 1 });
    if (!lead) return { status: 404, page: broken };

    if (isPost && !isAnswered(lead)) await markAnswered(store.db, { via: 'person', id: user.id }, lead.id);
    const what = `${requestOf(lead)}, received ${receivedText(lead, settings.timeZone)}.`;
    const linkFor = await answerLink(store.db, '', user.id, link.issuedAt);
    const asking = (title: string, text: string, id: string) => ({
      page: { ...notice(title, text), action: { label: 'Mark as answered', url: linkFor(id) } },
    });

    const correction = await correctionOf(store.db, lead.id, { waiting: true });
    if (correction) {
      const advice =
        'They sent it again with changes, perhaps to the address. Once you have answered that, mark it here.';
      return asking('They have corrected this', `${what} ${advice}`, correction);
    }
    if (!isPost && !isAnswered(lead)) return asking('Have you answered it?', what, lead.id);
    const desk = { label: 'Open the desk', href: await deskUrlOf(settings, store.db) };
    return { page: { ...notice('Marked as answered', `${what} There will be no reminder.`), link: desk } };
  });
}
