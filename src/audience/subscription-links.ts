/** Mail that has already been sent links to these routes, so never change them. */
export const confirmRoute = '/subscriptions/confirm';
export const unsubscribeRoute = '/subscriptions/unsubscribe';

/** The parameter must be named `token`, because that name is stripped from any URL stored as a lead's source. */
export const confirmPath = (token: string) => `${confirmRoute}?token=${token}`;
export const unsubscribePath = (token: string) => `${unsubscribeRoute}?token=${token}`;

/** Extracts the token leniently, because a copied link often picks up a bracket, a full stop or a line break. */
export const readToken = (input: unknown) => /[0-9a-f]{32}/.exec(String(input).replace(/\s/g, '').toLowerCase())?.[0];

/** The RFC 8058 headers that make a mail client show its own Unsubscribe button. */
export const unsubscribeHeaders = (url: string) => ({
  // `prepared` stops Nodemailer from folding the header onto a second line.
  'List-Unsubscribe': { prepared: true as const, value: `<${url}>` },
  'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
});
