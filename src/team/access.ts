import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { DeskContext } from '../app/desk-context';
import { sendErrorPage } from '../desk/error-pages';
import { type AccessRule, allows } from '../desk/roles';
import { cookieNames, cookieScope, signedInSeconds } from './cookies';
import { type Actor, identify, isSharedToken } from './identify';
import { recordEvent } from './queries/audit';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** `own-token` is for a route that checks its own credential. Such a route is served under any host name. */
    rule?: AccessRule | 'own-token';
    /** Sends a custom response instead of the default 401 or 403. */
    refuse?(request: FastifyRequest, reply: FastifyReply, status: 401 | 403): Promise<FastifyReply>;
  }
  interface FastifyRequest {
    /** Set on every route whose rule needs a sign-in. */
    actor: Actor;
  }
}

/** Builds a route's options from its access rule: `app.get('/brand.css', needs('anyone'), handler)`. */
export const needs = (rule: AccessRule | 'own-token') => ({ config: { rule } });

export interface RouteRule {
  method: string;
  url: string;
  rule: AccessRule | 'own-token';
}

/** Adds the access check to every route that is registered afterwards, and returns the list of their rules. */
export function guardRoutes(app: FastifyInstance, context: DeskContext): RouteRule[] {
  const rules: RouteRule[] = [];
  app.addHook('onRoute', ({ method, url, config }) => {
    if (!config?.rule) throw new Error(`${method} ${url} has no rule. Declare it with needs(…).`);
    for (const each of [method].flat()) rules.push({ method: each, url, rule: config.rule });
  });

  app.decorateRequest('actor');
  app.addHook('onRequest', async (request, reply) => {
    if (request.routeOptions.config.rule === 'own-token') return;
    if (isForeignRequest(request, new URL(context.deskUrl()))) return sendErrorPage(reply, 403);

    const requestUrl = URL.parse(context.deskUrl() + request.url);
    const urlToken = request.method === 'GET' ? requestUrl?.searchParams.get('token') : undefined;
    if (requestUrl && urlToken && (await isSharedToken(context, urlToken)))
      return moveTokenToCookie(context, reply, requestUrl, urlToken);
    return authorize(context, request, reply);
  });
  // Access is checked again after the body has arrived. Otherwise a client could delay its body, and have the request
  // run after being signed out.
  app.addHook('preHandler', async (request, reply) => {
    if (request.method === 'POST') return authorize(context, request, reply);
  });
  return rules;
}

async function authorize(context: DeskContext, request: FastifyRequest, reply: FastifyReply) {
  // Only a URL that matches no route has no rule.
  const { rule = 'signed-in', refuse = defaultRefusal } = request.routeOptions.config;
  if (rule === 'anyone' || rule === 'own-token') return;
  const actor = await identify(context, request);
  if (!actor) return refuse(request, reply.header('www-authenticate', 'Bearer'), 401);
  request.actor = actor;
  if (!allows(rule, actor)) return refuse(request, reply, 403);
}

const defaultRefusal = async (_request: FastifyRequest, reply: FastifyReply, status: 401 | 403) =>
  status === 401 ? sendErrorPage(reply, 401) : reply.code(403).send({ error: 'Your role does not allow that.' });

/** Moves the shared token from the URL into a cookie. */
async function moveTokenToCookie({ store }: DeskContext, reply: FastifyReply, requestUrl: URL, token: string) {
  await recordEvent(store.db, { via: 'token' }, 'signed-in');
  const [names, scope] = [cookieNames(requestUrl.origin), cookieScope(requestUrl.origin)];
  requestUrl.searchParams.delete('token');
  reply.setCookie(names.token, token, { ...scope, maxAge: signedInSeconds });
  if (reply.request.cookies[names.session]) reply.clearCookie(names.session, scope);
  return reply.redirect(requestUrl.href, 303);
}

/**
 * Whether the request has the wrong Host or comes from another origin. Other sites may link to the desk's screens, but
 * may not call its API.
 */
function isForeignRequest({ headers, routeOptions }: FastifyRequest, deskUrl: URL): boolean {
  if (URL.parse(`${deskUrl.protocol}//${headers.host}`)?.host !== deskUrl.host) return true;
  if (headers.origin !== undefined && headers.origin !== deskUrl.origin) return true;
  return Boolean(routeOptions.url?.startsWith('/api/')) && /-site$/.test(String(headers['sec-fetch-site']));
}
