import type { ServerResponse } from 'node:http';
import cookies from '@fastify/cookie';
import type { FastifyError, FastifyInstance } from 'fastify';
import { ZodError } from 'zod';
import { mailingRoutes } from '../audience/mailings-api';
import { subscriberRoutes } from '../audience/subscribers-api';
import { destinationRoutes } from '../delivery/api';
import { deskPolicy, errorPage, htmlType } from '../desk/error-pages';
import { documentRoutes } from '../documents/drafts-api';
import { EditorConflict } from '../documents/editor';
import { mediaRoutes } from '../documents/media-api';
import { publishingRoutes } from '../documents/publishing-api';
import { trustedProxies } from '../http/proxies';
import { securedApp } from '../http/secured-app';
import { securityHeaders } from '../http/security-headers';
import { deliveryRoutes } from '../inbox/deliveries-api';
import { leadRoutes } from '../inbox/lead-api';
import { inboxRoutes } from '../inbox/list-api';
import { selectionRoutes } from '../inbox/selection-api';
import { personRoutes } from '../privacy/api';
import { campaignLinkRoutes } from '../reports/campaign-links-api';
import { overviewRoutes } from '../reports/overview-api';
import { launchRoutes } from '../setup/api';
import { isOutage } from '../store/outages';
import { guardRoutes } from '../team/access';
import { accountRoutes } from '../team/account-api';
import { teamRoutes } from '../team/api';
import { TeamConflict } from '../team/people';
import { signInRoutes } from '../team/sign-in-api';
import { brandRoutes } from './brand-routes';
import type { DeskContext } from './desk-context';
import type { DeskFiles } from './desk-files';
import { metricsRoute } from './metrics';
import { screenRoutes } from './screen-routes';
import { sessionRoutes } from './session-api';

const routeGroups: ((app: FastifyInstance, context: DeskContext) => void)[] = [
  sessionRoutes,
  signInRoutes,
  accountRoutes,
  teamRoutes,
  inboxRoutes,
  leadRoutes,
  deliveryRoutes,
  selectionRoutes,
  subscriberRoutes,
  mailingRoutes,
  overviewRoutes,
  campaignLinkRoutes,
  destinationRoutes,
  personRoutes,
  mediaRoutes,
  brandRoutes,
  metricsRoute,
  documentRoutes,
  publishingRoutes,
  launchRoutes,
];

const storeAway = 'The database is not answering, so the desk cannot read or change leads. Try again shortly.';

/** Everything on the desk's port. Requests are never logged: their addresses hold the token and what was searched for. */
export async function createDeskApp(context: DeskContext, files: DeskFiles) {
  const headers = {
    ...securityHeaders(context.settings.desk.url?.startsWith('https:') ?? false),
    'content-security-policy': deskPolicy(),
    'cross-origin-resource-policy': 'same-origin',
    'cache-control': 'no-store',
    'x-robots-tag': 'noindex',
  };
  // An address that the router cannot read never reaches the guard, so it is refused as if it had no token.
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
    if (err instanceof ZodError) {
      const faults = err.issues.map(({ path, message }) => `${path.join('.') || 'request'}: ${message}`);
      return reply.code(400).send({ error: faults.join('; ') });
    }
    if (err instanceof TeamConflict || err instanceof EditorConflict)
      return reply.code(409).send({ error: err.message });
    const { statusCode = 500 } = err;
    if (statusCode < 500) return reply.code(statusCode).send({ error: err.message });
    context.log.error({ err }, 'desk request failed');
    if (isOutage(err)) return reply.code(503).header('retry-after', 5).send({ error: storeAway });
    return reply.code(500).send({ error: 'The server could not do that. Its log has the cause.' });
  });

  for (const routes of routeGroups) routes(app, context);
  screenRoutes(app, context, files);
  app.setNotFoundHandler((_request, reply) => reply.code(404).send({ error: 'There is nothing at this address.' }));
  return { app, rules };
}
