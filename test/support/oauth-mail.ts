import { randomUUID } from 'node:crypto';
import { onTestFinished } from 'vitest';
import { type Reply, startHttpService } from './http-service';
import { startTestSmtp } from './smtp-server';

export const mailbox = 'site@vendor.example';
export const client = { SMTP_OAUTH_CLIENT_ID: 'mail-client', SMTP_OAUTH_CLIENT_SECRET: 'mail-client-secret' };

/** A mail provider that takes only XOAUTH2, with its consent screen and its token endpoint, until the test ends. */
export async function startOAuthMail(smtpOptions = {}) {
  const provider = {
    refreshToken: 'first-refresh-token',
    /** Each use of the refresh token replaces it. */
    rotates: false,
    expiresIn: 3600,
    /** What the person leaves ticked on the consent screen. */
    grantedScope: 'https://mail.google.com/',
    /** Whether the mailbox may use SMTP. */
    maySend: true,
    tokens: new Set<string>(),
    tokenRequests: [] as Record<string, string>[],
    signIns: [] as string[],
  };
  const code = randomUUID();
  const refuse = (error: string): Reply => ({ status: 400, body: { error, error_description: 'Not granted.' } });

  function grant(sent: Record<string, string>): Reply {
    provider.tokenRequests.push(sent);
    if (sent.client_id !== client.SMTP_OAUTH_CLIENT_ID || sent.client_secret !== client.SMTP_OAUTH_CLIENT_SECRET)
      return refuse('invalid_client');
    const isGranted = {
      client_credentials: sent.scope === 'https://outlook.office365.com/.default',
      refresh_token: sent.refresh_token === provider.refreshToken,
      authorization_code: sent.code === code,
    }[sent.grant_type];
    if (!isGranted) return refuse('invalid_grant');
    if (provider.rotates) provider.refreshToken = `refresh-${randomUUID()}`;
    const access_token = `access-${randomUUID()}`;
    provider.tokens.add(access_token);
    const refresh_token = provider.rotates || sent.code ? provider.refreshToken : undefined;
    return { body: { access_token, refresh_token, expires_in: provider.expiresIn, scope: provider.grantedScope } };
  }

  const accounts = await startHttpService(({ path, text }) => {
    if (path === '/token') return grant(Object.fromEntries(new URLSearchParams(text)));
    const { redirect_uri, state } = Object.fromEntries(new URL(path, accounts.origin).searchParams);
    return { status: 302, headers: { location: `${redirect_uri}?${new URLSearchParams({ state, code })}` } };
  });
  onTestFinished(accounts.stop);

  const smtp = await startTestSmtp({
    authOptional: false,
    authMethods: ['XOAUTH2'],
    onAuth({ username, accessToken }, _session, done) {
      provider.signIns.push(accessToken);
      const isValid = provider.maySend && username === mailbox && provider.tokens.has(accessToken);
      return isValid ? done(null, { user: username }) : done(new Error(`5.7.3 Not accepted: ${accessToken}`));
    },
    ...smtpOptions,
  });
  const SMTP_OAUTH_TOKEN_URL = `${accounts.origin}/token`;
  const { hostname: host, port } = new URL(smtp.env.SMTP_URL);
  return Object.assign(provider, {
    smtp,
    accounts,
    env: { ...smtp.env, ...client, SMTP_OAUTH_TOKEN_URL },
    /** The fields that point a preset here. */
    values: { user: mailbox, SALES_EMAIL: smtp.env.SALES_EMAIL, host, port, ...client, SMTP_OAUTH_TOKEN_URL },
  });
}
