import type { ServerResponse } from 'node:http';
import cookies from '@fastify/cookie';
import type { FastifyError } from 'fastify';
import { consentRoute } from '../delivery/connections/consent';
import { deskPolicy, errorPage, htmlType } from '../desk/error-pages';
import { mediaRoute } from '../documents/media-route';
import { trustedProxies } from '../http/proxies';
import { securedApp } from '../http/secured-app';
import { securityHeaders } from '../http/security-headers';
import { compress } from '../http/send-file';
import { guardRoutes } from '../team/access';
import { companySignInRoute } from '../team/sign-in-api';
import { describeError } from './api-errors';
import { apiRoutes } from './api-routes';
import { brandRoutes } from './brand-routes';
import type { DeskContext } from './desk-context';
import type { DeskFiles } from './desk-files';
import { metricsRoute } from './metrics';
import { screenRoutes } from './screen-routes';

/** Creates the app on the desk's port. Requests are never logged, because a URL can hold the token or search terms. */
export async function createDeskApp(context: DeskContext, files: DeskFiles) {
  const headers = {
    ...securityHeaders(context.settings.desk.url?.startsWith('https:') ?? false),
    'content-security-policy': deskPolicy(),
    'cross-origin-resource-policy': 'same-origin',
    'cache-control': 'no-store',
    'x-robots-tag': 'noindex',
  };
  // A URL that the router cannot parse never reaches the access check, so it gets a 401 here.
  const refuse = (_path: string, _request: unknown, response: ServerResponse) =>
    void response.writeHead(401, { ...headers, 'content-type': htmlType }).end(errorPage(401));
  const app = securedApp(headers, {
    bodyLimit: 4096,
    trustProxy: trustedProxies(context.settings.trustProxy, context.settings.desk.host),
    routerOptions: { onBadUrl: refuse, onMaxParamLength: refuse },
  });

  await app.register(cookies);
  const rules = guardRoutes(app, context);
  app.setErrorHandler<FastifyError>((err, _request, reply) => {
    const { status, message } = describeError(err, context.log);
    return reply.code(status).send({ error: message });
  });
  app.addHook('onSend', async (request, reply, payload) => {
    if (reply.statusCode === 503) reply.header('retry-after', 5);
    // Only GET replies are compressed. Secrets such as sign-in links are returned by POSTs, and a compressed length
    // could leak them (the BREACH attack).
    return request.method === 'GET' && typeof payload === 'string' ? compress(request, reply, payload) : payload;
  });

  for (const routes of [apiRoutes, companySignInRoute, consentRoute, mediaRoute, brandRoutes, metricsRoute])
    routes(app, context);
  screenRoutes(app, context, files);
  app.setNotFoundHandler((_request, reply) => reply.code(404).send({ error: 'There is nothing at this address.' }));
  return { app, rules };
}
