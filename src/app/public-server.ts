import type { FastifyError, FastifyInstance } from 'fastify';
import { stopPage } from '../audience/events/stop-page';
import { subscriptionPages } from '../audience/subscription-pages';
import { previewRoutes } from '../documents/preview-routes';
import { isLoopback, trustedProxies } from '../http/proxies';
import { warnOfProxy } from '../http/proxy-warning';
import { securedApp } from '../http/secured-app';
import { securityHeaders } from '../http/security-headers';
import { formPages } from '../intake/http/form-pages';
import { leadApi } from '../intake/http/lead-route';
import { offerRoutes } from '../intake/http/offer-routes';
import { mountPages } from '../publishing/page-routes';
import { sendBusy } from '../publishing/replies';
import { viewApi } from '../reports/view-route';
import { answerPage } from '../routing/answer-page';
import { withinDeadline } from '../store/deadline';
import type { Context } from './context';

/** Creates the app on the public port. None of its routes shows what a lead wrote. */
export async function createApp(context: Context): Promise<FastifyInstance> {
  const { settings, site, leadSaver, log } = context;
  const app = securedApp(securityHeaders(settings.siteUrl?.startsWith('https:') ?? false), {
    trustProxy: trustedProxies(settings.trustProxy, settings.host),
    // Long enough to upload a resume over a slow connection.
    requestTimeout: 5 * 60_000,
  });

  app.setErrorHandler<FastifyError>((err, _request, reply) => {
    const { statusCode = 500 } = err;
    if (statusCode === 503) return sendBusy(reply);
    if (statusCode >= 500) log.error({ err }, 'request failed');
    const reason = statusCode < 500 ? 'The request could not be read.' : 'Something went wrong on our side.';
    return reply.code(statusCode).header('cache-control', 'no-store').type('text/plain; charset=utf-8').send(reason);
  });

  if (settings.trustProxy === undefined && !isLoopback(settings.host)) warnOfProxy(app, log);

  if (!settings.siteUrl)
    app.addHook('onRequest', (request, _reply, done) => {
      context.noteHost(request.host);
      done();
    });

  mountPages(app, context);
  previewRoutes(app, context);
  for (const routes of [leadApi, formPages, offerRoutes, viewApi, subscriptionPages, stopPage, answerPage])
    await app.register((scope) => routes(scope, context));

  app.get('/readyz', (_request, reply) => {
    const isReady = site.isReady();
    reply
      .code(isReady ? 200 : 503)
      .header('cache-control', 'no-store')
      .send({ status: isReady ? 'ready' : 'catching up' });
  });

  app.get('/healthz', async (_request, reply) => {
    reply.header('cache-control', 'no-store');
    try {
      return { status: (await withinDeadline(leadSaver.check())) === 'store' ? 'ok' : 'spooling' };
    } catch {
      return reply.code(503).send({ status: 'store unavailable' });
    }
  });
  return app;
}
