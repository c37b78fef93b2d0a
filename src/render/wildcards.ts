import { decodeAddress, splitAddress } from '../content/addresses';

/** The text that the `*` of a pattern matches in a `pathKey`, or undefined. `/old/*` matches `/old` too. */
export function wildcardText(pattern: string, key: string): string | undefined {
  const [before = '', after = ''] = pattern.split('*');
  if (!after && `${key}/` === before) return '';
  const matches = key.length >= before.length + after.length && key.startsWith(before) && key.endsWith(after);
  return matches ? key.slice(before.length, key.length - after.length) : undefined;
}

/** Matches one character, whether percent-encoded or not. */
const character = /%[c-f][\da-f](?:%[89ab][\da-f]){1,3}|%[\da-f]{2}|./gisu;

/** Given a prefix of a path's `pathKey`, finds the index at which that prefix ends in the original path. */
function endOfPrefix(keyPrefix: string, path: string): number {
  // Lengths are compared in NFKD, which never merges characters, so the lengths of single characters add up.
  let remaining = keyPrefix.normalize('NFKD').length;
  let previous = '';
  for (const { 0: raw, index } of path.matchAll(character)) {
    const decoded = decodeAddress(raw).normalize('NFKD');
    if (decoded === '/' && previous === '/') continue;
    if (remaining <= 0) return index;
    remaining -= decoded.length;
    previous = decoded;
  }
  return path.length;
}

/** The matched text as the request spelt it. Case, encoding and trailing punctuation may matter to another site. */
export function carriedText(pattern: string, key: string, path: string): string | undefined {
  const text = wildcardText(pattern, key);
  if (!text) return text;
  const [before = '', after] = pattern.split('*');
  return path.slice(endOfPrefix(before, path), after ? endOfPrefix(before + text, path) : undefined);
}

/**
 * Splits a target address and puts the text in place of each `*`, encoded so that it cannot spill into another part.
 */
export function withCarriedText(to: string, text: string) {
  const { path, search, hash } = splitAddress(to);
  const inPath = text.replace(/[\\\s\p{Cc}]/gu, encodeURIComponent);
  const inQuery = inPath.replace(/\/$/, '').replace(/[&=+;]/g, encodeURIComponent);
  const filled = (text ? path : path.replace(/(.)\/\*$/, '$1')).replaceAll('*', () => inPath);
  return {
    // A path that began with two slashes would redirect to another host.
    path: filled.replace(/^\/+/, '/'),
    search: search.replaceAll('*', () => inQuery),
    hash: hash.replaceAll('*', () => inPath),
  };
}
