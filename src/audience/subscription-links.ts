/** Links already in people's mailboxes lead here, so these never change. */
export const confirmRoute = '/subscriptions/confirm';
export const unsubscribeRoute = '/subscriptions/unsubscribe';

/** In a parameter named `token`, which is dropped from any address that is kept as a lead's source. */
export const confirmPath = (token: string) => `${confirmRoute}?token=${token}`;
export const unsubscribePath = (token: string) => `${unsubscribeRoute}?token=${token}`;

/** A link copied by hand often brings a bracket, a full stop or a line break with it. */
export const readToken = (sent: unknown) => /[0-9a-f]{32}/.exec(String(sent).replace(/\s/g, '').toLowerCase())?.[0];

/** RFC 8058, by which a mail program shows its own Unsubscribe button. */
export const unsubscribeHeaders = (url: string) => ({
  // Prepared, so that it is not folded onto a second line.
  'List-Unsubscribe': { prepared: true as const, value: `<${url}>` },
  'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
});
