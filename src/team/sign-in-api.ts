import { randomUUID } from 'node:crypto';
import type { PublicKeyCredentialRequestOptionsJSON } from '@simplewebauthn/browser';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { z } from 'zod';
import type { DeskContext } from '../app/desk-context';
import { emailAddress, shortText } from '../desk/inputs';
import { httpError, post } from '../desk/procedure';
import { networkOf } from '../http/network';
import { sendMail } from '../mail/smtp';
import type { MailSettings } from '../settings/mail';
import { needs } from './access';
import { callAuth } from './call-auth';
import { oauthCodes } from './company-account';
import { cookieNames, cookieScope } from './cookies';
import { linkLifetimes, linkToMail, waitForTeamChanges } from './people';
import { recordEvent } from './queries/audit';
import { findUser, hasPasskey, userIdOf } from './queries/users';

/** Anyone may try to sign in, so every attempt counts towards a rate limit. */
const attempt = (path: `/sign-in/${string}`) =>
  post(path, 'anyone', { bodyLimit: 16_384 }).use(async ({ context: { signInLimits, request, reply }, next }) => {
    await signInLimits.byClient(networkOf(request.ip), reply);
    return next();
  });

/** Called on signing in too, because the shared token's cookie would otherwise make the person an admin. */
export function clearTokenCookie({ deskUrl }: DeskContext, reply: FastifyReply): void {
  reply.clearCookie(cookieNames(deskUrl()).token, cookieScope(deskUrl()));
}

export const signInApi = {
  mailLink: attempt('/sign-in/mail')
    .input(z.object({ email: emailAddress }))
    .handler(async ({ context, input }) => {
      const { store, log } = context;
      const id = userIdOf(input.email);
      const mail = context.connections.mail();
      if (!mail) throw httpError(409, 'No mail is set up here. Ask an admin for a link.');
      await context.signInLimits.byAddress(id, context.reply);
      const user = await findUser(store.db, id);
      // Not awaited, so that the time of the reply does not reveal whether the address is on the team.
      if (user) mailLink(context, mail, user).catch((err) => log.error({ err }, 'sign-in link not mailed'));
    }),

  byLink: attempt('/sign-in/link')
    .input(z.object({ token: shortText }))
    .handler(async ({ context, input }) => {
      const response = await callAuth(await context.auth(), context.reply, '/link', input);
      if (!response.ok)
        throw httpError(
          400,
          'This link has been used or has expired, or a newer one has replaced it. Ask for a new one.',
        );
      clearTokenCookie(context, context.reply);
    }),

  passkeyOptions: attempt('/sign-in/passkey/options').handler(
    async ({ context: { auth, reply } }): Promise<PublicKeyCredentialRequestOptionsJSON> =>
      (await callAuth(await auth(), reply, '/passkey/generate-authenticate-options')).json(),
  ),

  byPasskey: attempt('/sign-in/passkey')
    .input(z.object({ response: z.looseObject({ id: shortText }) }))
    .handler(async ({ context, input }) => {
      const { store, reply } = context;
      const response = await callAuth(await context.auth(), reply, '/passkey/verify-authentication', input);
      // "Sign out everywhere" may have removed the passkey while it was being checked, and missed the new session.
      if (!response.ok || !(await waitForTeamChanges(store).then(() => hasPasskey(store.db, input.response.id)))) {
        reply.removeHeader('set-cookie');
        throw httpError(400, 'The desk does not know that passkey. Sign in another way, then add it again.');
      }
      clearTokenCookie(context, reply);
    }),

  /** Gives the address of the company's sign-in page. */
  byCompany: attempt('/sign-in/company')
    .input(z.object({ next: shortText.default('/') }))
    .handler(async ({ context, input: { next } }): Promise<{ url: string }> => {
      if (!context.settings.desk.oidc) throw httpError(409, 'No company sign-in is set up here.');
      const callbackURL = next.startsWith('/') ? new URL(context.deskUrl() + next).href : '/';
      const body = { provider: 'company', callbackURL, errorCallbackURL: '/sign-in' };
      const response = await callAuth(await context.companyAuth(), context.reply, '/sign-in/social', body);
      if (!response.ok)
        throw httpError(424, 'The company’s sign-in service did not answer. Try again, or another way.');
      return response.json();
    }),

  signOut: post('/sign-out', 'signed-in').handler(async ({ context }) => {
    const { actor, store, reply } = context;
    if (actor.via === 'person') await callAuth(await context.auth(), reply, '/sign-out', {});
    await recordEvent(store.db, actor, 'signed-out');
    clearTokenCookie(context, reply);
  }),
};

/** Where the company's sign-in service sends the browser back to. */
export function companySignInRoute(app: FastifyInstance, context: DeskContext): void {
  app.get('/auth/callback/company', needs('anyone'), async (request, reply) => {
    await context.signInLimits.byClient(networkOf(request.ip), reply);
    const response = await callAuth(await context.companyAuth(), reply, request.url.slice('/auth'.length));
    const next = response.headers.get('location') ?? '/sign-in?error=failed';
    if (next.startsWith('/sign-in?error')) {
      const { searchParams } = new URL(next, context.deskUrl());
      context.log.warn(oauthCodes(Object.fromEntries(searchParams)), 'company sign-in refused');
    } else {
      clearTokenCookie(context, reply);
    }
    return reply.redirect(next, 303);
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
