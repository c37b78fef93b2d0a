import { normalise } from '../forms/normalise';

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** Percent-decodes an address. Unlike `decodeURIComponent` it never throws: a stray % stays, and bad bytes become U+FFFD. */
export const decodeAddress = (address: string) =>
  address.replace(/(%[0-9a-f]{2})+/gi, (run) =>
    utf8.decode(Uint8Array.from(run.slice(1).split('%'), (pair) => Number.parseInt(pair, 16))),
  );

/** The canonical form of a path, so that paths match whatever their case, encoding or extra slashes. */
export const pathKey = (path: string) => (/^(\/[a-z\d-]+)+(\.(?!html)[a-z]+)?$/.test(path) ? path : tidied(path));

const tidied = (path: string) =>
  normalise(decodeAddress(path))
    // A lone surrogate would make `encodeURI` throw when the key is turned back into an address.
    .replace(/\p{Cs}/gu, '\uFFFD')
    .toLowerCase()
    .replace(/\/index\.html$/, '/')
    .split('/')
    .filter(Boolean)
    .map((segment) => `/${segment}`)
    .join('') || '/';

/** Splits an address into its path, its query with the `?`, and its fragment with the `#`. */
export function splitAddress(address: string) {
  const [, path = '', search = '', hash = ''] = /^([^?#]*)(\?[^#]*)?(#.*)?$/s.exec(address) ?? [];
  return { path, search, hash };
}
