import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { deskPolicy, htmlType, sendErrorPage } from '../desk/error-pages';
import { type ScreenEntry, screenList } from '../desk/screens';
import { sendFile } from '../http/send-file';
import { needs } from '../team/access';
import { identify } from '../team/identify';
import type { DeskContext } from './desk-context';
import type { DeskFiles } from './desk-files';

/** Headers that matter only on HTML. Assets are sent without them to save bytes, since the editor loads about forty. */
const pageHeaders = [
  'content-security-policy',
  'cross-origin-opener-policy',
  'permissions-policy',
  'referrer-policy',
  'x-frame-options',
  'x-robots-tag',
];

/**
 * Serves the desk's HTML page at each screen's path, and its assets. Neither needs a sign-in, because they hold no data
 * and the sign-in screen uses them.
 */
export function screenRoutes(app: FastifyInstance, context: DeskContext, files: DeskFiles): void {
  async function sendApp(reply: FastifyReply, { inlineStyles }: ScreenEntry, status: 200 | 401 | 403) {
    const page = await files('/index.html');
    if (!page) return sendErrorPage(reply, status === 401 ? 401 : 503);
    reply.header('content-security-policy', deskPolicy({ inlineStyles }));
    return reply
      .code(status)
      .type(htmlType)
      .send(await page.read('identity'));
  }

  for (const screen of screenList) {
    // A refused request still gets the page, which shows the sign-in form or says that the role may not open the screen.
    const refuse = (_request: FastifyRequest, reply: FastifyReply, status: 401 | 403) => sendApp(reply, screen, status);
    app.get(screen.path, { config: { rule: screen.needs, refuse } }, (_request, reply) => sendApp(reply, screen, 200));
  }

  app.get('/assets/*', needs('anyone'), async (request, reply) => {
    // The editor's previews use the site's own fonts, so its assets are served here too.
    const file = (await files(request.url)) ?? context.site.served().fileAt(request.url);
    if (!file) return (await identify(context, request)) ? reply.callNotFound() : sendErrorPage(reply, 401);
    for (const name of pageHeaders) reply.removeHeader(name);
    sendFile(request, reply, file);
    return reply;
  });
}
