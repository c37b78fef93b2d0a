import { z } from 'zod';
import { ownValue } from '../../leads/wording';
import type { Failure } from '../../mail/outcome';
import { webAddress } from '../../settings/values';
import type { ConnectOptions } from '../destination';
import { isBusy, jsonOf, post, retryLater } from '../post';
import { readAccessToken, saveAccessToken } from '../queries/access-tokens';

export interface Credentials {
  accountsUrl: string;
  clientId: string;
  clientSecret: string;
  refreshToken: string;
}

export interface Access {
  kind: 'access';
  token: string;
  apiUrl: string;
  expiresAt: number;
}

const granted = z.object({
  access_token: z.string().min(1),
  api_domain: webAddress,
  expires_in: z.number().catch(3600),
});
const refused = z.object({ error: z.string(), error_description: z.string().catch('') });

const remedies: Record<string, string> = {
  invalid_client: 'Check ZOHO_CLIENT_ID, and that ZOHO_ACCOUNTS_URL is the data centre of the account.',
  invalid_client_secret: 'Check ZOHO_CLIENT_SECRET.',
  invalid_code: 'ZOHO_REFRESH_TOKEN is wrong or revoked.',
};

/**
 * Gives an access token, other than `stale`. Zoho grants ten in ten minutes,
 * so one is shared by every send, and through the store by every process.
 */
export function createTokens(credentials: Credentials, { db, timeoutMs }: ConnectOptions) {
  const secret = JSON.stringify(credentials);
  let current: Access | undefined;
  let renewal: Promise<Access | Failure> | undefined;
  const isGood = (access?: Access, stale?: Access): access is Access =>
    access !== undefined && access.token !== stale?.token && access.expiresAt > Date.now();

  async function renew(stale?: Access): Promise<Access | Failure> {
    const saved = await readAccessToken(db(), 'zoho', secret);
    const shared: Access | undefined = saved && JSON.parse(saved);
    current = isGood(shared, stale) ? shared : undefined;
    if (current) return current;

    const answer = await requestToken(credentials, timeoutMs);
    if (answer.kind !== 'access') return answer;
    current = answer;
    await saveAccessToken(db(), 'zoho', secret, JSON.stringify(answer));
    return answer;
  }

  return async (stale?: Access): Promise<Access | Failure> => {
    if (isGood(current, stale)) return current;
    renewal ??= renew(stale).finally(() => {
      renewal = undefined;
    });
    return renewal;
  };
}

async function requestToken(credentials: Credentials, timeoutMs: number): Promise<Access | Failure> {
  const body = new URLSearchParams({
    grant_type: 'refresh_token',
    refresh_token: credentials.refreshToken,
    client_id: credentials.clientId,
    client_secret: credentials.clientSecret,
  });
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  const reply = await post(`${credentials.accountsUrl}/oauth/v2/token`, headers, body.toString(), timeoutMs);
  // With no token no lead can go, and each would spend one of the ten requests.
  if (reply.kind !== 'reply') return { kind: 'retry', reason: `No token from Zoho. ${reply.reason}`, pause: 'rate' };
  if (isBusy(reply)) return { ...retryLater("Zoho's accounts server", reply), pause: 'rate' };

  const grant = granted.safeParse(jsonOf(reply)).data;
  if (grant) {
    const expiresAt = Date.now() + grant.expires_in * 950;
    return { kind: 'access', token: grant.access_token, apiUrl: new URL(grant.api_domain).origin, expiresAt };
  }
  const { error = `status ${reply.status}`, error_description = '' } = refused.safeParse(jsonOf(reply)).data ?? {};
  const reason = `Zoho gave no token (${error}). ${ownValue(remedies, error) ?? error_description}`.trim();
  return { kind: 'retry', reason, pause: 'account' };
}
