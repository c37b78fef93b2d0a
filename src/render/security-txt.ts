import type { Shared } from '../content/content';
import { absoluteUrl } from '../site/seo/addresses';

export const securityTxtPath = '/.well-known/security.txt';

/** Tells researchers where to report a flaw, in the form that RFC 9116 sets. */
export const securityTxt = ({ vendor, menus }: Shared) =>
  [
    `Contact: mailto:${vendor.email.security}`,
    `Expires: ${vendor.securityTxtExpires}T00:00:00Z`,
    `Policy: ${absoluteUrl(`${menus.places.trust}#report`, vendor)}`,
    `Canonical: ${absoluteUrl(securityTxtPath, vendor)}`,
    'Preferred-Languages: en',
    '',
  ].join('\n');
