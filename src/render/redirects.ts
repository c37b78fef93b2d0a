import { decodeAddress, pathKey, splitAddress } from '../content/addresses';
import type { Fault } from '../content/fault';
import type { Redirect } from '../content/kinds/redirects';
import { perObject } from '../lib/memo';
import { indexRedirects } from './redirects-index';
import { carriedText, wildcardText, withCarriedText } from './wildcards';

const indexOf = perObject(indexRedirects);

const maxAddressLength = 4000;
const maxHops = 10;
/** Punctuation that ends up after a link when the link is copied out of a sentence. */
const trailingPunctuation = new Set('.,;:!?)]}>"\'’”»…।。—–|`*_\r\n \u00A0\u200B/');

/** WordPress shows every post at these addresses too, and search engines know them. */
const viewOfPost = /(?<=.)\/(amp|embed|feed|trackback|comment-page-\d+)$/;

function withoutPunctuation(key: string): string {
  let end = key.length;
  while (end > 1 && trailingPunctuation.has(key[end - 1] ?? '')) end--;
  return key.slice(0, end);
}

/** Moves a query out of the path. It ends up there when a link builder joins it with `&`, or encodes the `?` or `#`. */
function splitMisplacedQuery(address: string) {
  const { path, search } = splitAddress(address);
  const at = path.search(/(&|%3F|%23|%26)(amp;)?[a-z_]{1,30}(=|%3D)/i);
  if (at < 0) return { path, search };
  const misplaced = new URLSearchParams(decodeAddress(path.slice(at)).slice(1).replaceAll('amp;', ''));
  return { path: path.slice(0, at), search: `?${misplaced}${search.replace('?', '&')}` };
}

function target({ to, query }: Redirect, search: string, wildcard = ''): string {
  const { path, search: own, hash } = withCarriedText(to, wildcard);
  const carried = new URLSearchParams(search);
  for (const [name] of query) carried.delete(name);
  const queries = [own.slice(1), query.length ? `${carried}` : search.slice(1)].filter(Boolean).join('&');
  const url = new URL(`${path}${queries && `?${queries}`}${hash}`, 'https://site.invalid');
  return to.startsWith('/') ? url.pathname.replace(/^\/+/, '/') + url.search + url.hash : url.href;
}

/**
 * Creates a function that finds the redirect for a moved or misspelt address, keeping its query. An address that is
 * served is redirected only by a row that names its query, such as `/?p=12`.
 */
export function redirectFinder(redirects: Redirect[], served: Iterable<string>) {
  const paths = new Set(served);
  const byKey = new Map([...paths].map((path) => [pathKey(path), path]));
  const { rowsAt, wildcardsFor } = indexOf(redirects);

  /** Corrects the spelling of a wildcard's target on this site, which saves the visitor a second redirect. */
  function canonical(address: string) {
    const { path, search, hash } = splitAddress(address);
    const key = pathKey(path);
    const own = path.startsWith('/') && (byKey.get(key) ?? byKey.get(withoutPunctuation(key)));
    return own ? own.split('/').map(encodeURIComponent).join('/') + search + hash : address;
  }

  return (address: string): Pick<Redirect, 'to' | 'temporary'> | undefined => {
    if (address.length > maxAddressLength) return;
    const { path, search } = splitMisplacedQuery(address);
    const parameters = new URLSearchParams(search);
    const requestKey = pathKey(path);
    const keys = [requestKey, withoutPunctuation(requestKey)];

    for (const key of keys) {
      const page = byKey.get(key);
      const row = rowsAt(key, parameters).find((row) => !page || row.query.length);
      if (row) return { to: target(row, search), temporary: row.temporary };
      if (page) return paths.has(splitAddress(address).path) ? undefined : { to: page + search };
    }
    for (const row of wildcardsFor(keys, parameters)) {
      const text =
        carriedText(row.path, requestKey, path) ?? carriedText(row.path, withoutPunctuation(requestKey), path);
      if (text !== undefined) return { to: canonical(target(row, search, text)), temporary: row.temporary };
    }
    const post = requestKey.replace(viewOfPost, '');
    const [row] = post === requestKey || byKey.has(post) ? [] : rowsAt(post, parameters);
    return row && { to: target(row, search), temporary: row.temporary };
  };
}

/** The same, for callers that need only the new address. */
export function createRedirector(redirects: Redirect[], served: Iterable<string>) {
  const find = redirectFinder(redirects, served);
  return (address: string) => find(address)?.to;
}

export type Redirector = ReturnType<typeof createRedirector>;

/** Follows redirects to the final address. Returns undefined for a loop. */
export function finalAddress(address: string, redirect: Redirector): string | undefined {
  for (let hop = 0; hop < maxHops; hop++) {
    const { path, search, hash } = splitAddress(address);
    const next = path.startsWith('/') ? redirect(path + search) : undefined;
    if (!next) return address;
    address = next.includes('#') ? next : next + hash;
  }
}

const inLibrary = (key: string) => key.startsWith('/media/');

/** Finds rows that could never apply, that loop, or that lead nowhere. */
export function checkRedirects(
  redirects: Redirect[],
  served: string[],
  linkFault: (href: string) => string | undefined,
): Fault[] {
  const redirect = createRedirector(redirects, served);
  const keys = new Set(served.map(pathKey));
  const pages = [...keys].filter((key) => !inLibrary(key));
  const reaching = new Map<string, boolean>();

  function faultOf({ path, query, to }: Redirect): string | undefined {
    if (keys.has(path) && !query.length)
      return pathKey(splitAddress(to).path) === path
        ? undefined
        : `${path} is still a page. Remove this row, or move the page`;
    const start = `${encodeURI(path.replace('*', 'any-page'))}?${new URLSearchParams(query)}`;
    if (!finalAddress(start, redirect)) return `${path} leads back to itself. Send it to a page`;
    const pattern = pathKey(splitAddress(to).path);
    if (!pattern.includes('*')) {
      const fault = linkFault(to.replace(/#.*\*.*/, ''));
      return fault && `"${to}" ${fault}`;
    }
    if (!to.startsWith('/')) return;
    if (inLibrary(pattern))
      return `a * makes no file in the media library public, so "${to}" would lead nowhere. Give each file a row of its own`;
    if (!reaching.has(pattern))
      reaching.set(
        pattern,
        pages.some((key) => wildcardText(pattern, key) !== undefined),
      );
    return reaching.get(pattern) ? undefined : `no page has an address like "${to}"`;
  }
  return redirects.flatMap((row) => {
    const message = faultOf(row);
    return message ? { file: 'redirects.csv', field: ['rows', row.row], message } : [];
  });
}
