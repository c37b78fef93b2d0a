export interface AccessToken {
  kind: 'access';
  token: string;
  expiresAt: number;
}

/** It is also the outcome of the send that needed the token: nothing was sent, and the destination pauses. */
export interface NoToken {
  kind: 'retry';
  reason: string;
  afterMs?: number;
  pause: 'account' | 'rate';
}

/** Gives an OAuth access token that has not expired, and is not the `stale` one that a server has just refused. */
export type TokenSource<Token extends AccessToken = AccessToken> = (stale?: Token) => Promise<Token | NoToken>;
