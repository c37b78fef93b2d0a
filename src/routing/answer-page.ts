import type { FastifyInstance } from 'fastify';
import type { Context } from '../app/context';
import { rightsOf } from '../desk/roles';
import { listInboxLeads } from '../leads/queries/read';
import { markAnswered } from '../leads/queries/update';
import { isAnswered } from '../leads/waiting';
import { receivedText, requestOf } from '../leads/wording';
import { linkPage, notice } from '../publishing/link-pages';
import { findUser } from '../team/queries/users';
import { answerLinkDays, answerRoute, readAnswerLink } from './answer-links';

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

    const what = `${requestOf(lead)}, received ${receivedText(lead, settings.timeZone)}.`;
    if (isPost && !isAnswered(lead)) await markAnswered(store.db, { via: 'person', id: user.id }, lead.id);
    if (isPost || isAnswered(lead)) return { page: notice('Marked as answered', `${what} There will be no reminder.`) };
    const action = { label: 'Mark as answered', url: `${answerRoute}?token=${link.token}` };
    return { page: { ...notice('Have you answered it?', what), action } };
  });
}
