import { z } from 'zod';
import { ownValue } from '../../leads/wording';
import type { Failure } from '../../mail/outcome';
import { webAddress } from '../../settings/values';
import type { ConnectOptions } from '../destination';
import { isBusy, jsonOf, post, type RequestOptions, retryLater } from '../post';
import { readAccessToken, saveAccessToken } from '../queries/access-tokens';

export interface Credentials {
  accountsUrl: string;
  clientId: string;
  clientSecret: string;
  refreshToken: string;
}

export interface AccessToken {
  kind: 'access';
  token: string;
  apiUrl: string;
  expiresAt: number;
}

const tokenReply = z.object({
  access_token: z.string().min(1),
  api_domain: webAddress,
  expires_in: z.number().catch(3600),
});
const errorReply = z.object({ error: z.string(), error_description: z.string().catch('') });

const advice: Record<string, string> = {
  invalid_client: 'Check ZOHO_CLIENT_ID, and that ZOHO_ACCOUNTS_URL is the data centre of the account.',
  invalid_client_secret: 'Check ZOHO_CLIENT_SECRET.',
  invalid_code: 'ZOHO_REFRESH_TOKEN is wrong or revoked.',
};

/**
 * Returns a function that gets a valid access token other than `stale`. Zoho grants only ten tokens in ten minutes, so
 * all sends share one token, and all processes share it through the database.
 */
export function createTokenSource(credentials: Credentials, options: ConnectOptions) {
  const { db } = options;
  const secret = JSON.stringify(credentials);
  let current: AccessToken | undefined;
  let renewal: Promise<AccessToken | Failure> | undefined;
  const isUsable = (access?: AccessToken, stale?: AccessToken): access is AccessToken =>
    access !== undefined && access.token !== stale?.token && access.expiresAt > Date.now();

  async function renew(stale?: AccessToken): Promise<AccessToken | Failure> {
    const saved = await readAccessToken(db(), 'zoho', secret);
    const shared: AccessToken | undefined = saved && JSON.parse(saved);
    current = isUsable(shared, stale) ? shared : undefined;
    if (current) return current;

    const result = await requestToken(credentials, options);
    if (result.kind !== 'access') return result;
    current = result;
    await saveAccessToken(db(), 'zoho', secret, JSON.stringify(result));
    return result;
  }

  return async (stale?: AccessToken): Promise<AccessToken | Failure> => {
    if (isUsable(current, stale)) return current;
    renewal ??= renew(stale).finally(() => {
      renewal = undefined;
    });
    return renewal;
  };
}

async function requestToken(credentials: Credentials, options: RequestOptions): Promise<AccessToken | Failure> {
  const body = new URLSearchParams({
    grant_type: 'refresh_token',
    refresh_token: credentials.refreshToken,
    client_id: credentials.clientId,
    client_secret: credentials.clientSecret,
  });
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  const reply = await post(`${credentials.accountsUrl}/oauth/v2/token`, headers, body.toString(), options);
  // The destination pauses, because no lead can go without a token and each attempt would use up a token request.
  if (reply.kind !== 'reply') return { kind: 'retry', reason: `No token from Zoho. ${reply.reason}`, pause: 'rate' };
  if (isBusy(reply)) return { ...retryLater("Zoho's accounts server", reply), pause: 'rate' };

  const grant = tokenReply.safeParse(jsonOf(reply)).data;
  if (grant) {
    const expiresAt = Date.now() + grant.expires_in * 950;
    return { kind: 'access', token: grant.access_token, apiUrl: new URL(grant.api_domain).origin, expiresAt };
  }
  const { error = `status ${reply.status}`, error_description = '' } = errorReply.safeParse(jsonOf(reply)).data ?? {};
  const reason = `Zoho gave no token (${error}). ${ownValue(advice, error) ?? error_description}`.trim();
  return { kind: 'retry', reason, pause: 'account' };
}
