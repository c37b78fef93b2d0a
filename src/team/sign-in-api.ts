import { randomUUID } from 'node:crypto';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { z } from 'zod';
import type { DeskContext } from '../app/desk-context';
import { emailAddress, httpError, shortText } from '../desk/inputs';
import { sendMail } from '../mail/smtp';
import type { MailSettings } from '../settings/mail';
import { needs } from './access';
import { callAuth } from './call-auth';
import { oauthCodes } from './company-account';
import { cookieNames, cookieScope } from './cookies';
import { linkLifetimes, linkToMail, teamSettled } from './people';
import { recordEvent } from './queries/audit';
import { findUser, hasPasskey, userIdOf } from './queries/users';

/** Every way of signing in. Each is open to anyone, so each attempt is counted. */
export function signInRoutes(app: FastifyInstance, context: DeskContext): void {
  const { settings, store, log, deskUrl } = context;
  const byClient = new RateLimiterMemory({ points: 30, duration: 60 });
  const byAddress = new RateLimiterMemory({ points: 5, duration: linkLifetimes.mailed.ms / 1000 });
  const open = {
    ...needs('anyone'),
    bodyLimit: 16_384,
    onRequest: (request: FastifyRequest, reply: FastifyReply) => countAttempt(byClient, request.ip, reply),
  };

  /** Signing in drops the shared token's cookie, which would otherwise make the person an admin. */
  const signedIn = (reply: FastifyReply) => reply.clearCookie(cookieNames(deskUrl()).token, cookieScope(deskUrl()));

  app.post('/api/sign-in/mail', open, async ({ body }, reply) => {
    const id = userIdOf(z.object({ email: emailAddress }).parse(body).email);
    if (!settings.mail) throw httpError(409, 'No mail is set up here. Ask an admin for a link.');
    await countAttempt(byAddress, id, reply);
    const user = await findUser(store.db, id);
    // Not awaited, so that the reply is as quick for a colleague as for a stranger.
    if (user) mailLink(context, settings.mail, user).catch((err) => log.error({ err }, 'sign-in link not mailed'));
    return {};
  });

  app.post('/api/sign-in/link', open, async (request, reply) => {
    const body = z.object({ token: shortText }).parse(request.body);
    const answer = await callAuth(await context.auth(), reply, '/link', body);
    if (!answer.ok)
      throw httpError(
        400,
        'This link has been used or has expired, or a newer one has replaced it. Ask for a new one.',
      );
    return signedIn(reply).send({});
  });

  app.post('/api/sign-in/passkey/options', open, async (_request, reply) =>
    (await callAuth(await context.auth(), reply, '/passkey/generate-authenticate-options')).json(),
  );

  app.post('/api/sign-in/passkey', open, async (request, reply) => {
    const body = z.object({ response: z.looseObject({ id: shortText }) }).parse(request.body);
    const answer = await callAuth(await context.auth(), reply, '/passkey/verify-authentication', body);
    // "Sign out everywhere" may have removed the passkey while it was being checked, and missed the new session.
    if (!answer.ok || !(await teamSettled(store).then(() => hasPasskey(store.db, body.response.id)))) {
      reply.removeHeader('set-cookie');
      throw httpError(400, 'The desk does not know that passkey. Sign in another way, then add it again.');
    }
    return signedIn(reply).send({});
  });

  app.post('/api/sign-in/company', open, async (request, reply) => {
    const { next } = z.object({ next: shortText.default('/') }).parse(request.body);
    if (!settings.desk.oidc) throw httpError(409, 'No company sign-in is set up here.');
    const callbackURL = next.startsWith('/') ? new URL(deskUrl() + next).href : '/';
    const body = { provider: 'company', callbackURL, errorCallbackURL: '/sign-in' };
    const answer = await callAuth(await context.companyAuth(), reply, '/sign-in/social', body);
    if (!answer.ok) throw httpError(424, 'The company’s sign-in service did not answer. Try again, or another way.');
    return answer.json();
  });

  app.get('/auth/callback/company', open, async (request, reply) => {
    const answer = await callAuth(await context.companyAuth(), reply, request.url.slice('/auth'.length));
    const next = answer.headers.get('location') ?? '/sign-in?error=failed';
    if (!next.startsWith('/sign-in?error')) return signedIn(reply).redirect(next, 303);
    log.warn(oauthCodes(Object.fromEntries(new URL(next, deskUrl()).searchParams)), 'company sign-in refused');
    return reply.redirect(next, 303);
  });

  app.post('/api/sign-out', needs('signed-in'), async ({ actor }, reply) => {
    if (actor.via === 'person') await callAuth(await context.auth(), reply, '/sign-out', {});
    await recordEvent(store.db, actor, 'signed-out');
    return reply.clearCookie(cookieNames(deskUrl()).token, cookieScope(deskUrl())).send({});
  });
}

async function countAttempt(limiter: RateLimiterMemory, key: string, reply: FastifyReply): Promise<void> {
  await limiter.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
    reply.header('retry-after', Math.ceil(msBeforeNext / 1000));
    throw httpError(429, `Too many attempts. Try again in ${Math.ceil(msBeforeNext / 60_000)} min.`);
  });
}

async function mailLink(
  { store, site, deskUrl, log }: DeskContext,
  mail: MailSettings,
  to: { id: string; email: string },
) {
  const { kind } = await sendMail(mail, site.shared().vendor, {
    id: `sign-in.${randomUUID()}`,
    to: { name: '', address: to.email },
    subject: 'Your link to the desk',
    headers: { 'Auto-Submitted': 'auto-generated' },
    paragraphs: [
      `Open this link and press Sign in. It works once, within ${linkLifetimes.mailed.text}, and replaces any mailed before.`,
      await linkToMail(store, to.id, deskUrl()),
      'If you did not ask for it, you can ignore this mail.',
    ],
  });
  if (kind !== 'delivered') log.error({ result: kind }, 'sign-in link not mailed');
}
