import { passkey } from '@better-auth/passkey';
import { type BetterAuthPlugin, betterAuth } from 'better-auth';
import { APIError, createAuthEndpoint } from 'better-auth/api';
import { setSessionCookie } from 'better-auth/cookies';
import { genericOAuth } from 'better-auth/plugins/generic-oauth';
import { z } from 'zod';
import type { Context } from '../app/context';
import type { DeskSettings } from '../settings/desk';
import { emailKey } from '../store/keys';
import type { Db } from '../store/schema';
import { oauthCodes, untrustedAddressCode } from './company-account';
import { cookieNames, signedInSeconds } from './cookies';
import { recordEvent } from './queries/audit';
import { authDatabase } from './queries/auth-database';
import { dropInvitation } from './queries/invitations';
import { dropExpiredSignIns, spendLinkToken } from './queries/sign-in-links';
import { findUser, linkedUserIds } from './queries/users';
import { deskSecret } from './shared-token';

export type Auth = Awaited<ReturnType<typeof createAuth>>;

const methods: Record<string, string> = {
  '/link': 'by link',
  '/passkey/verify-authentication': 'by passkey',
  '/callback/:id': 'by company sign-in',
};

/**
 * Sets up better-auth. Only the paths in sign-in-routes.ts reach it, so its sign-up, password and profile routes are
 * not exposed.
 */
export async function createAuth({ store: { db }, log }: Context, url: string, oidc?: DeskSettings['oidc']) {
  const { prefix } = cookieNames(url);
  return betterAuth({
    appName: 'Desk',
    baseURL: url,
    basePath: '/auth',
    secret: await deskSecret(db),
    database: authDatabase(db),
    telemetry: { enabled: false },
    rateLimit: { enabled: false },
    // better-auth's messages can quote an address or a row, so only their first words are logged.
    logger: {
      level: 'error',
      log(_level, message, failure) {
        const cause = /^(?:Provider "company": )?([a-z_ ]{0,100})/i.exec(String(message))?.[1];
        log.warn({ cause, ...oauthCodes(failure) }, 'sign-in failed');
      },
    },
    onAPIError: { errorURL: '/sign-in' },
    advanced: {
      cookiePrefix: prefix,
      useSecureCookies: url.startsWith('https:'),
      ipAddress: { disableIpTracking: true },
      database: { validateSchema: false },
    },
    user: { modelName: 'users' },
    session: { modelName: 'sessions', expiresIn: signedInSeconds, disableSessionRefresh: true },
    account: { modelName: 'accounts', updateAccountOnSignIn: false },
    verification: { modelName: 'verifications' },
    databaseHooks: {
      account: {
        create: {
          // An address can be reassigned, so it is trusted only to link the first account. Later sign-ins match by id.
          async before({ userId, idToken }) {
            const code = (await linkedUserIds(db)).has(userId)
              ? 'another_account_linked'
              : untrustedAddressCode(idToken);
            if (code) throw new APIError('FORBIDDEN', { code });
            // The desk never calls the identity provider again, so it stores none of the provider's tokens.
            return { data: { accessToken: null, refreshToken: null, idToken: null } };
          },
        },
      },
      session: {
        create: {
          async before({ userId: id }, call) {
            if (!(await findUser(db, id))) throw new APIError('UNAUTHORIZED', { code: 'signup_disabled' });
            await dropExpiredSignIns(db);
            await dropInvitation(db, id);
            await recordEvent(db, { via: 'person', id }, 'signed-in', { detail: methods[call?.path ?? ''] });
            return { data: { userAgent: null } };
          },
        },
      },
    },
    plugins: [
      oneTimeLinks(db),
      passkey({
        origin: url,
        authenticatorSelection: { residentKey: 'required', userVerification: 'required' },
        schema: { passkey: { modelName: 'passkeys', fields: { credentialID: 'credentialId' } } },
      }),
      ...(oidc ? [companySignIn(oidc)] : []),
    ],
  });
}

/** Replaces the magic-link plugin, which consumes a link on a GET and gives every link the same lifetime. */
const oneTimeLinks = (db: Db) =>
  ({
    id: 'one-time-links',
    endpoints: {
      spendLink: createAuthEndpoint(
        '/link',
        { method: 'POST', body: z.object({ token: z.string() }) },
        async (call) => {
          const { internalAdapter } = call.context;
          const id = await spendLinkToken(db, call.body.token);
          const user = id && (await internalAdapter.findUserById(id));
          if (!user) throw new APIError('UNAUTHORIZED');
          await setSessionCookie(call, { user, session: await internalAdapter.createSession(user.id) });
          return call.json({});
        },
      ),
    },
  }) satisfies BetterAuthPlugin;

const companySignIn = ({ issuer, ...client }: NonNullable<DeskSettings['oidc']>) =>
  genericOAuth({
    config: [
      {
        ...client,
        providerId: 'company',
        discoveryUrl: `${issuer}/.well-known/openid-configuration`,
        scopes: ['openid', 'email', 'profile'],
        // HTTP Basic is the only way of sending the client secret that every provider must support.
        authentication: 'basic',
        requireIdTokenVerification: true,
        disableSignUp: true,
        // Some providers omit `email_verified`, so only an explicit false is refused.
        mapProfileToUser: ({ email, email_verified }) => ({
          email: emailKey(String(email ?? '').slice(0, 254)),
          emailVerified: String(email_verified) !== 'false',
        }),
      },
    ],
  });
