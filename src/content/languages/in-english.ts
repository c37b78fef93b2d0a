import { decodeAddress, pathKey, splitAddress } from '../addresses';
import type { Shared } from '../content';

type Languages = Pick<Shared, 'languages'>;

/** The language whose code begins this path, whether it is on the site or has been taken off. */
export const languageInPath = ({ languages = {} }: Languages, path: string) =>
  Object.keys(languages).find((lang) => lang === path.split('/')[1]?.toLowerCase());

/** The addresses of the pages whose language has been taken off the site. */
export const hiddenPaths = ({ languages = {} }: Languages) =>
  Object.values(languages).flatMap(({ hidden }) => hidden ?? []);

/**
 * Creates the function that finds the English page for an address that a language lacks: `/hi/about` gives `/about`.
 * `redirect` follows an English address that has moved or is misspelt.
 */
export function englishFinder(site: Languages, pages: Set<string>, redirect: (address: string) => string | undefined) {
  const hidden = new Set(hiddenPaths(site));
  return (address: string): string | undefined => {
    const { path, search } = splitAddress(address);
    if (pages.has(path)) return;
    const lang = languageInPath(site, path);
    const english = lang && (path.slice(lang.length + 1) || '/');
    if (english && pages.has(decodeAddress(english))) return english + search;
    // A page that was written in the language has no English original.
    if (!(english && pages.has(pathKey(english))) && hidden.has(pathKey(path))) return `/${search}`;
    return english && redirect(english + search);
  };
}
