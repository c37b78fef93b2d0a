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
  {
    name: 'confirm',
    route: confirmRoute,
    column: 'confirm_token',
    apply: confirmSubscription,
    finalState: 'confirmed',
  },
  {
    name: 'unsubscribe',
    route: unsubscribeRoute,
    column: 'unsubscribe_token',
    apply: endSubscription,
    finalState: 'unsubscribed',
  },
] as const;

const unavailable = notice('That did not work', 'We could not reach our records just now. Please try again shortly.');
const unreadable = notice('That did not work', 'The request could not be read. Please open the link again.');

/**
 * The confirm and unsubscribe pages. Mail gateways open links to scan them, so only a POST changes anything. The token
 * authorises the request, so any origin is accepted.
 */
export async function subscriptionPages(app: FastifyInstance, { site: pages, store, log }: Context): Promise<void> {
  // The body is ignored: a provider's one-click POST may be multipart or urlencoded, and the token is in the URL.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: 16 * 1024 }, (_request, _body, done) => done(null));

  app.setErrorHandler<FastifyError>((err, _request, reply) => {
    const { statusCode = 503 } = err;
    if (statusCode >= 500) log.error({ err }, 'subscription link failed');
    return sendPage(reply.code(statusCode), pages, statusCode < 500 ? unreadable : unavailable);
  });

  for (const link of links) {
    async function follow(token: string, isPost: boolean) {
      if (isPost) await link.apply(store.db, token);
      return findByToken(store.db, link.column, token);
    }

    app.route<{ Querystring: { token?: unknown; language?: unknown } }>({
      method: ['GET', 'POST'],
      url: link.route,
      async handler(request, reply) {
        reply.header('referrer-policy', 'no-referrer');
        const language = knownLanguage(pages.shared(), request.query.language);
        const { subscriptions, forms } = wordsIn(pages.shared(), language);
        const texts = subscriptions[link.name];
        const send = (page: NoticeReply) => sendPage(reply, pages, { ...page, language });
        const token = readToken(request.query.token);
        const found = token && (await withinDeadline(follow(token, request.method === 'POST')));
        reply.code(found ? 200 : 404);
        if (!found) return send(notice(forms.links.title, texts.unknown));

        const placeholders = { list: subscriptions.lists[found.list] };
        if (found.state === link.finalState) return send(notice(texts.doneTitle, fill(texts.doneText, placeholders)));
        const url = `${link.route}?${new URLSearchParams({ token, ...(language && { language }) })}`;
        return send({ ...notice(texts.title, fill(texts.text, placeholders)), action: { label: texts.button, url } });
      },
    });
  }
}
