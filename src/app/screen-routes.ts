import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { deskPolicy, htmlType, sendErrorPage } from '../desk/error-pages';
import { homeOf, type ScreenEntry, screenList } from '../desk/screens';
import { needs } from '../team/access';
import { identify } from '../team/identify';
import type { DeskContext } from './desk-context';
import type { DeskFiles } from './desk-files';

/** The app's page at each screen's address, and its files. Neither holds any data, and signing in needs both. */
export function screenRoutes(app: FastifyInstance, context: DeskContext, files: DeskFiles): void {
  async function sendApp(reply: FastifyReply, { inlineStyles }: ScreenEntry, status: 200 | 401 | 403) {
    const page = await files('/');
    if (!page) return sendErrorPage(reply, status === 401 ? 401 : 503);
    reply.header('content-security-policy', deskPolicy({ inlineStyles }));
    return reply.code(status).type(htmlType).send(page.identity);
  }

  for (const screen of screenList) {
    // The page shows the way in, or says that the role may not open it.
    const refuse = async ({ actor }: FastifyRequest, reply: FastifyReply, status: 401 | 403) =>
      status === 403 && screen.path === '/' ? reply.redirect(homeOf(actor), 303) : sendApp(reply, screen, status);
    app.get(screen.path, { config: { rule: screen.needs, refuse } }, (_request, reply) => sendApp(reply, screen, 200));
  }

  app.get('/assets/*', needs('anyone'), async (request, reply) => {
    // The site's own fonts too, for the editor's previews.
    const lent = context.site.served().files.get(request.url);
    const file = (await files(request.url)) ?? (lent?.bytes && { ...lent, ...lent.bytes });
    if (!file) return (await identify(context, request)) ? reply.callNotFound() : sendErrorPage(reply, 401);
    reply.header('cache-control', 'private, max-age=31536000, immutable');
    return reply.header('content-type', file.headers['content-type']).send(file.identity);
  });
}
