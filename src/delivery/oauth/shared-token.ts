import type { AccessToken, NoToken, TokenSource } from '../../lib/token-source';
import type { Db } from '../../store/schema';
import { readAccessToken, saveAccessToken } from '../queries/access-tokens';

/**
 * Providers limit requests for tokens (Zoho to ten in ten minutes), so all sends share one, and all processes share it
 * through the store. It is encrypted there with the `credentials`, so it goes out of use when any of them changes.
 */
export function sharedToken<Token extends AccessToken>(
  { db, name, credentials }: { db(): Db; name: string; credentials: object },
  request: () => Promise<Token | NoToken>,
): TokenSource<Token> {
  const secret = JSON.stringify(credentials);
  let current: Token | undefined;
  let renewal: Promise<Token | NoToken> | undefined;
  const usable = (access?: Token, stale?: Token) =>
    access && access.token !== stale?.token && access.expiresAt > Date.now() ? access : undefined;

  async function fromStore(stale?: Token) {
    const saved = await readAccessToken(db(), name, secret);
    current = usable(saved ? JSON.parse(saved) : undefined, stale);
    return current;
  }

  async function renew(stale?: Token): Promise<Token | NoToken> {
    const stored = await fromStore(stale);
    if (stored) return stored;
    const result = await request();
    // Another instance may have spent a refresh token that works once, and stored what it got for it.
    if (result.kind !== 'access') return (await fromStore(stale)) ?? result;
    current = result;
    await saveAccessToken(db(), name, secret, JSON.stringify(result));
    return result;
  }

  return async (stale) => {
    const cached = usable(current, stale);
    if (cached) return cached;
    renewal ??= renew(stale).finally(() => {
      renewal = undefined;
    });
    return renewal;
  };
}
