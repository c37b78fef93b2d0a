import type { FastifyError, FastifyInstance } from 'fastify';
import type { Context } from '../app/context';
import { knownLanguage, wordsIn } from '../content/languages/languages';
import type { NoticeReply } from '../forms/reply';
import { fill } from '../lib/placeholders';
import { sendPage } from '../publishing/replies';
import { withinDeadline } from '../store/deadline';
import { confirmSubscription, endSubscription, findByToken } from './queries/subscriber-writes';
import { confirmRoute, readToken, unsubscribeRoute } from './subscription-links';

const notice = (title: string, text: string): NoticeReply => ({ kind: 'notice', title, text });

const links = [
  { name: 'confirm', route: confirmRoute, column: 'confirm_token', act: confirmSubscription, leadsTo: 'confirmed' },
  {
    name: 'unsubscribe',
    route: unsubscribeRoute,
    column: 'unsubscribe_token',
    act: endSubscription,
    leadsTo: 'unsubscribed',
  },
] as const;

const unavailable = notice('That did not work', 'We could not reach our records just now. Please try again shortly.');
const unreadable = notice('That did not work', 'The request could not be read. Please open the link again.');

/** Mail gateways open links, so only a POST acts. The token is the proof, so it may come from any origin. */
export async function subscriptionPages(app: FastifyInstance, { site: pages, store, log }: Context): Promise<void> {
  // A provider's one-click post is multipart or urlencoded, and says nothing that the address does not.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: 16 * 1024 }, (_request, _body, done) => done(null));

  app.setErrorHandler<FastifyError>((err, _request, reply) => {
    const { statusCode = 503 } = err;
    if (statusCode >= 500) log.error({ err }, 'subscription link failed');
    return sendPage(reply.code(statusCode), pages, statusCode < 500 ? unreadable : unavailable);
  });

  for (const link of links) {
    async function follow(token: string, acting: boolean) {
      if (acting) await link.act(store.db, token);
      return findByToken(store.db, link.column, token);
    }

    app.route<{ Querystring: { token?: unknown; language?: unknown } }>({
      method: ['GET', 'POST'],
      url: link.route,
      async handler(request, reply) {
        reply.header('referrer-policy', 'no-referrer');
        const language = knownLanguage(pages.shared(), request.query.language);
        const { subscriptions, forms } = wordsIn(pages.shared(), language);
        const words = subscriptions[link.name];
        const send = (page: NoticeReply) => sendPage(reply, pages, { ...page, language });
        const token = readToken(request.query.token);
        const found = token && (await withinDeadline(follow(token, request.method === 'POST')));
        reply.code(found ? 200 : 404);
        if (!found) return send(notice(forms.links.title, words.unknown));

        const named = { list: subscriptions.lists[found.list] };
        if (found.state === link.leadsTo) return send(notice(words.doneTitle, fill(words.doneText, named)));
        const url = `${link.route}?${new URLSearchParams({ token, ...(language && { language }) })}`;
        return send({ ...notice(words.title, fill(words.text, named)), action: { label: words.button, url } });
      },
    });
  }
}
