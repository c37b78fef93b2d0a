import { createHash } from 'node:crypto';
import type { AccessToken, NoToken, TokenSource } from '../../lib/token-source';
import { withoutSecrets } from '../../mail/outcome';
import type { OAuthCredentials } from '../../settings/mail';
import { wordsFor } from '../../settings/values';
import type { ConnectOptions } from '../destination';
import { expiryOf, requestGrant } from '../oauth/grants';
import { sharedToken } from '../oauth/shared-token';
import { readAccessToken, saveAccessToken } from '../queries/access-tokens';

/** Of the large providers, only Microsoft 365 lets an application send mail with no person's consent. */
const microsoftScope = 'https://outlook.office365.com/.default';

/** Gets the mail account's tokens: with its refresh token if it has one, and otherwise by client credentials. */
export function mailTokens(credentials: OAuthCredentials, options: ConnectOptions): TokenSource {
  const { db, settings } = options;
  const refreshTokens = keepRotated(credentials, db);
  const named = wordsFor(settings.environment);

  async function request(): Promise<AccessToken | NoToken> {
    const refreshToken = await refreshTokens.newest();
    const { scope = refreshToken ? undefined : microsoftScope } = credentials;
    const parameters = {
      grant_type: refreshToken ? 'refresh_token' : 'client_credentials',
      ...(refreshToken && { refresh_token: refreshToken }),
      ...(scope && { scope }),
    };
    const result = await requestGrant('the mail provider', credentials, parameters, options);
    if (result.kind === 'retry') return result;
    if (result.kind === 'grant') {
      if (refreshToken && result.refresh_token && result.refresh_token !== refreshToken)
        await refreshTokens.keep(result.refresh_token);
      return { kind: 'access', token: result.access_token, expiresAt: expiryOf(result) };
    }

    const advice =
      result.error === 'invalid_grant' && refreshToken
        ? `Its ${named('consent', 'SMTP_OAUTH_REFRESH_TOKEN')} has expired or was withdrawn. Connect mail again.`
        : `Check the ${named('client ID', 'SMTP_OAUTH_CLIENT_ID')}, and that the ${named('client secret', 'SMTP_OAUTH_CLIENT_SECRET')} is right and has not expired.`;
    const reason = `The mail provider gave no token (${result.error}). ${advice} ${result.error_description}`;
    const secrets = [credentials.clientSecret, refreshToken];
    return { kind: 'retry', reason: withoutSecrets(reason, secrets).trim(), pause: 'account' };
  }

  const source = sharedToken({ db, name: 'email', credentials }, request);
  return async (stale) => {
    await refreshTokens.flush();
    return source(stale);
  };
}

/**
 * A provider may replace the refresh token each time it is used. The newest is stored, encrypted with the one that was
 * entered, so it outlasts a restart or a new client secret, and is left behind when another is entered.
 */
function keepRotated({ tokenUrl, clientId, refreshToken: entered }: OAuthCredentials, db: ConnectOptions['db']) {
  const secret = JSON.stringify([tokenUrl, clientId, entered]);
  // Each account has its own row, because the one that has just been replaced still sends a last notice.
  const name = `email refresh ${createHash('sha256').update(secret).digest('hex').slice(0, 16)}`;
  let unsaved: string | undefined;

  /** If the store was down, this process has the only copy, and saves it before the next mail. */
  async function flush() {
    const token = unsaved;
    if (token) await saveAccessToken(db(), name, secret, token);
    if (unsaved === token) unsaved = undefined;
  }

  return {
    flush,
    newest: async () => entered && ((await readAccessToken(db(), name, secret)) ?? entered),
    keep(token: string) {
      unsaved = token;
      return flush();
    },
  };
}
