export const signedInSeconds = 30 * 24 * 60 * 60;

/** Browsers share cookies between ports, so without the port two desks on one host would sign each other out. */
export function cookieNames(url: string) {
  const { port, protocol } = new URL(url);
  const prefix = `desk${port}`;
  return { prefix, token: prefix, session: `${protocol === 'https:' ? '__Secure-' : ''}${prefix}.session_token` };
}

/** Lax, because a Strict cookie is withheld after a click in a mail or on another site. No GET changes a lead. */
export const cookieScope = (url: string) =>
  ({ path: '/', sameSite: 'lax', httpOnly: true, secure: url.startsWith('https:') }) as const;
