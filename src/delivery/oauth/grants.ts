import { z } from 'zod';
import type { NoToken } from '../../lib/token-source';
import { ConsentRefused, type Values } from '../connections/method';
import { isBusy, jsonOf, post, type RequestOptions, retryLater } from '../post';
import type { ConsentRefusal } from '../screens/consent-refusals';

export interface OAuthClient {
  tokenUrl: string;
  clientId: string;
  clientSecret: string;
}

const grantReply = z.looseObject({
  access_token: z.string().min(1),
  expires_in: z.coerce.number().positive().catch(3600),
  refresh_token: z.string().min(1).optional().catch(undefined),
  scope: z.string().optional().catch(undefined),
});
const errorReply = z.object({ error: z.string(), error_description: z.string().catch('') });

export type Grant = { kind: 'grant' } & z.output<typeof grantReply>;
type Refused = { kind: 'refused' } & z.output<typeof errorReply>;

/** Asks a token endpoint, which `service` names in a reason. The body decides, since Zoho refuses with status 200. */
export async function requestGrant(
  service: string,
  { tokenUrl, clientId, clientSecret }: OAuthClient,
  parameters: Values,
  options: RequestOptions,
): Promise<Grant | Refused | NoToken> {
  const body = new URLSearchParams({ ...parameters, client_id: clientId, client_secret: clientSecret });
  const headers = { 'content-type': 'application/x-www-form-urlencoded', accept: 'application/json' };
  const reply = await post(tokenUrl, headers, body.toString(), options);
  // The destination pauses, because nothing can go without a token and each attempt would use up a token request.
  if (reply.kind !== 'reply')
    return { kind: 'retry', reason: `No token from ${service}. ${reply.reason}`, pause: 'rate' };
  if (isBusy(reply)) return { ...retryLater(`No token from ${service}. It`, reply), kind: 'retry', pause: 'rate' };

  const grant = grantReply.safeParse(jsonOf(reply)).data;
  if (grant) return { ...grant, kind: 'grant' };
  const error = errorReply.safeParse(jsonOf(reply)).data ?? { error: `status ${reply.status}`, error_description: '' };
  return { ...error, kind: 'refused' };
}

/** A token is renewed a little early, so that it does not expire on its way. */
export const expiryOf = ({ expires_in }: Grant) => Date.now() + expires_in * 950;

/** Google and Zoho give a refresh token only for `offline`, and a second time only if they ask the person again. */
export function consentUrl(address: string, parameters: Values): string {
  const url = new URL(address);
  const all = { response_type: 'code', access_type: 'offline', prompt: 'consent', ...parameters };
  for (const [name, value] of Object.entries(all)) url.searchParams.set(name, value);
  return url.href;
}

const refusals = new Map<string, ConsentRefusal>([
  ['invalid_client', 'client'],
  ['invalid_client_secret', 'client'],
  ['unauthorized_client', 'client'],
  ['invalid_redirect_uri', 'redirect'],
  ['redirect_uri_mismatch', 'redirect'],
  ['invalid_code', 'expired'],
  ['invalid_grant', 'expired'],
]);

/** Exchanges a consent screen's code for a refresh token, or throws `ConsentRefused`. */
export async function exchangeCode(
  client: OAuthClient,
  { redirectUri, query: { code = '' } }: { redirectUri: string; query: Values },
  options: RequestOptions,
) {
  const parameters = { grant_type: 'authorization_code', code, redirect_uri: redirectUri };
  const result = await requestGrant('the provider', client, parameters, options);
  if (result.kind === 'refused') throw new ConsentRefused(refusals.get(result.error) ?? 'failed', result);
  if (result.kind !== 'grant') throw new ConsentRefused('unreachable');
  if (!result.refresh_token) throw new ConsentRefused('failed', { error: 'no_refresh_token' });
  return { refreshToken: result.refresh_token, scope: result.scope };
}
