import { ownValue } from '../../leads/wording';
import type { AccessToken, NoToken } from '../../lib/token-source';
import { webAddress, wordsFor } from '../../settings/values';
import type { ConnectOptions } from '../destination';
import { expiryOf, requestGrant } from '../oauth/grants';
import { sharedToken } from '../oauth/shared-token';

export interface Credentials {
  accountsUrl: string;
  clientId: string;
  clientSecret: string;
  refreshToken: string;
}

export interface ZohoToken extends AccessToken {
  apiUrl: string;
}

export const tokenUrlOf = (accountsUrl: string) => `${accountsUrl}/oauth/v2/token`;

export const createTokenSource = (credentials: Credentials, options: ConnectOptions) =>
  sharedToken({ db: options.db, name: 'zoho', credentials }, () => requestToken(credentials, options));

async function requestToken(credentials: Credentials, options: ConnectOptions): Promise<ZohoToken | NoToken> {
  const client = { ...credentials, tokenUrl: tokenUrlOf(credentials.accountsUrl) };
  const parameters = { grant_type: 'refresh_token', refresh_token: credentials.refreshToken };
  const result = await requestGrant('Zoho', client, parameters, options);
  if (result.kind === 'retry') return result;
  if (result.kind === 'grant') {
    const apiUrl = webAddress.safeParse(result.api_domain).data;
    if (!apiUrl) return { kind: 'retry', reason: 'Zoho gave a token, but no address for its API.', pause: 'account' };
    return { kind: 'access', token: result.access_token, apiUrl: new URL(apiUrl).origin, expiresAt: expiryOf(result) };
  }

  const named = wordsFor(options.settings.environment);
  const advice = {
    invalid_client: `Check the ${named('client ID', 'ZOHO_CLIENT_ID')} and the ${named('data centre', 'ZOHO_ACCOUNTS_URL')}.`,
    invalid_client_secret: `Check the ${named('client secret', 'ZOHO_CLIENT_SECRET')}.`,
    invalid_code: `Its ${named('consent', 'ZOHO_REFRESH_TOKEN')} is wrong or was withdrawn. Connect to Zoho again.`,
  };
  const reason = `Zoho gave no token (${result.error}). ${ownValue(advice, result.error) ?? result.error_description}`;
  return { kind: 'retry', reason: reason.trim(), pause: 'account' };
}
