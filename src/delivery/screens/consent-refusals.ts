/** Why a consent screen connected nothing, by the code in `?refused=`. The connection is then as it was before. */
export const consentRefusals = {
  denied: 'Access was not allowed, so nothing has changed. To connect, try again and accept on the consent screen.',
  expired: 'That took too long, or was begun under another sign-in, so nothing has changed. Try again.',
  'under-way': 'This consent is already being used. Reload in a moment to see whether it connected.',
  changed: 'Someone changed this connection in the meantime, so yours was not saved. Look at it, then try again.',
  'other-server': 'You signed in to an account in another data centre. Choose that data centre, then try again.',
  client: 'The client ID or the client secret was not accepted. Copy both again, then try again.',
  redirect: 'The client does not list this desk’s redirect address. Add it exactly as it is shown, then try again.',
  scope: 'Some of the access that is needed was not allowed. Try again, and leave every box ticked.',
  unreachable: 'This server could not reach the provider, so nothing has changed. Try again in a moment.',
  failed: 'The provider gave no lasting access, so nothing has changed. Check each step, then try again.',
};

export type ConsentRefusal = keyof typeof consentRefusals;

/** The code comes from the address bar, so it may be anything. */
export const consentRefusalText = (code: string) =>
  consentRefusals[Object.hasOwn(consentRefusals, code) ? (code as ConsentRefusal) : 'failed'];
