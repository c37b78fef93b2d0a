import { z } from 'zod';

const google = /^(https:\/\/)?accounts\.google\.com$/;

/**
 * Why the address in an ID token may belong to someone else, if it may. The token's signature has been checked.
 * The answer is a code that the sign-in page words.
 */
export function untrustedAddressCode(idToken?: string | null): 'guest_account' | 'address_not_vouched_for' | undefined {
  const payload = Buffer.from(idToken?.split('.')[1] ?? '', 'base64url').toString();
  const { iss, email, hd, tid, idp, acct, xms_edov }: Record<string, unknown> = JSON.parse(payload || '{}');

  // Anyone can open a Google account on an address that they once read. `hd` says that a company runs the account.
  if (google.test(String(iss)) && !hd && !/@gmail\.com$/i.test(String(email))) return 'address_not_vouched_for';

  // Entra names its tenant in `tid`. A guest was signed in by another, in `idp`, and brings their address from there.
  if (tid && (String(acct) === '1' || (idp && !String(idp).includes(String(tid))))) return 'guest_account';
  // Entra's word on whether the tenant owns the address's domain.
  if (/^(false|0)$/i.test(String(xms_edov))) return 'address_not_vouched_for';
  return undefined;
}

const oauthError = z.object({ error: z.string().regex(/^[a-z_]{1,60}$/), error_description: z.string().optional() });

/** The parts of an OAuth error that may be logged. Its description can name the person, so only Entra's number is kept. */
export function oauthCodes(failure: unknown): { reason?: string; code?: string } {
  const { data } = oauthError.safeParse(failure);
  return { reason: data?.error, code: /AADSTS\d{1,10}/.exec(data?.error_description ?? '')?.[0] };
}
