import type { FastifyError, FastifyInstance } from 'fastify';
import type { Context } from '../app/context';
import { languageOfForm, wordsIn } from '../content/languages/languages';
import type { NoticeReply } from '../forms/reply';
import { withinDeadline } from '../store/deadline';
import { sendPage } from './replies';

export const notice = (title: string, text: string): NoticeReply => ({ kind: 'notice', title, text });

const unreadable = notice('That did not work', 'The request could not be read. Please open the link again.');

type Follow = (query: Record<string, unknown>, isPost: boolean) => Promise<{ status?: number; page: NoticeReply }>;

/**
 * Serves a page that a link in a mail leads to. Mail gateways open links to scan them, so `follow` must change things
 * only for a POST. The link's token authorises the request, so any origin is accepted.
 */
export function linkPage(parent: FastifyInstance, { site, log }: Context, url: string, follow: Follow): void {
  parent.register(async (app) => {
    // The body is ignored: a provider's one-click POST may be multipart or urlencoded, and the token is in the URL.
    app.removeAllContentTypeParsers();
    app.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: 16 * 1024 }, (_request, _body, done) => done(null));

    app.setErrorHandler<FastifyError>((err, request, reply) => {
      const { statusCode = 503 } = err;
      if (statusCode >= 500) log.error({ err, route: url }, 'mailed link failed');
      const language = languageOfForm(site.shared(), request.query);
      const { failed, unavailable } = wordsIn(site.shared(), language).replies;
      const page = statusCode < 500 ? unreadable : { ...notice(failed, unavailable), language };
      return sendPage(reply.code(statusCode), site, page);
    });

    app.route<{ Querystring: Record<string, unknown> }>({
      method: ['GET', 'POST'],
      url,
      async handler({ query, method }, reply) {
        reply.header('referrer-policy', 'no-referrer');
        const { status = 200, page } = await withinDeadline(follow(query, method === 'POST'));
        return sendPage(reply.code(status), site, page);
      },
    });
  });
}
