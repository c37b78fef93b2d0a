import { z } from 'zod';

const google = /^(https:\/\/)?accounts\.google\.com$/;

/**
 * Returns an error code if the address in an ID token may belong to someone else. The sign-in page turns the code into
 * a message. The token's signature must already have been verified.
 */
export function untrustedAddressCode(idToken?: string | null): 'guest_account' | 'address_not_vouched_for' | undefined {
  const payload = Buffer.from(idToken?.split('.')[1] ?? '', 'base64url').toString();
  const { iss, email, hd, tid, idp, acct, xms_edov }: Record<string, unknown> = JSON.parse(payload || '{}');

  // A personal Google account can keep an address that its owner has lost. `hd` marks a company-managed account.
  if (google.test(String(iss)) && !hd && !/@gmail\.com$/i.test(String(email))) return 'address_not_vouched_for';

  // Entra gives its tenant in `tid`. A guest has `acct` 1 or another provider in `idp`, which supplies the address.
  if (tid && (String(acct) === '1' || (idp && !String(idp).includes(String(tid))))) return 'guest_account';
  // In `xms_edov`, Entra says whether the tenant owns the address's domain.
  if (/^(false|0)$/i.test(String(xms_edov))) return 'address_not_vouched_for';
  return undefined;
}

const oauthError = z.object({ error: z.string().regex(/^[a-z_]{1,60}$/), error_description: z.string().optional() });

/**
 * The parts of an OAuth error that are safe to log. The description can name a person, so only Entra's code is kept.
 */
export function oauthCodes(failure: unknown): { reason?: string; code?: string } {
  const { data } = oauthError.safeParse(failure);
  return { reason: data?.error, code: /AADSTS\d{1,10}/.exec(data?.error_description ?? '')?.[0] };
}
