export const signedInSeconds = 30 * 24 * 60 * 60;

/** Browsers share cookies between ports, so without the port two desks on one host would sign each other out. */
export function cookieNames(url: string) {
  const { port, protocol } = new URL(url);
  const prefix = `desk${port}`;
  return { prefix, token: prefix, session: `${protocol === 'https:' ? '__Secure-' : ''}${prefix}.session_token` };
}

/**
 * SameSite is Lax, because a Strict cookie is not sent after a click in a mail or on another site. That is safe,
 * because no GET changes a lead.
 */
export const cookieScope = (url: string) =>
  ({ path: '/', sameSite: 'lax', httpOnly: true, secure: url.startsWith('https:') }) as const;
