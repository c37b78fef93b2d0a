import { decodedAddress, splitAddress } from '../content/addresses';

/** What the `*` of a pattern stands for in a `pathKey`. `/old/*` matches `/old` too. */
export function wildcardText(pattern: string, key: string): string | undefined {
  const [before = '', after = ''] = pattern.split('*');
  if (!after && `${key}/` === before) return '';
  const fits = key.length >= before.length + after.length && key.startsWith(before) && key.endsWith(after);
  return fits ? key.slice(before.length, key.length - after.length) : undefined;
}

/** One character, encoded or not. */
const character = /%[c-f][\da-f](?:%[89ab][\da-f]){1,3}|%[\da-f]{2}|./gisu;

/** Where, in a path as it was asked for, this beginning of its key ends. */
function endOf(beginning: string, path: string): number {
  // Decomposed, a text is as long as its characters are one by one.
  let left = beginning.normalize('NFKD').length;
  let previous = '';
  for (const { 0: written, index } of path.matchAll(character)) {
    const plain = decodedAddress(written).normalize('NFKD');
    if (plain === '/' && previous === '/') continue;
    if (left <= 0) return index;
    left -= plain.length;
    previous = plain;
  }
  return path.length;
}

/** The same text with the capitals, encoding and last marks that it has in `path`, since other sites heed them. */
export function carriedText(pattern: string, key: string, path: string): string | undefined {
  const text = wildcardText(pattern, key);
  if (!text) return text;
  const [before = '', after] = pattern.split('*');
  return path.slice(endOf(before, path), after ? endOf(before + text, path) : undefined);
}

/** The parts of a new address, with the text in place of each `*`. It is encoded so that it stays within its part. */
export function withCarriedText(to: string, text: string) {
  const { path, search, hash } = splitAddress(to);
  const inPath = text.replace(/[\\\s\p{Cc}]/gu, encodeURIComponent);
  const inQuery = inPath.replace(/\/$/, '').replace(/[&=+;]/g, encodeURIComponent);
  const filled = (text ? path : path.replace(/(.)\/\*$/, '$1')).replaceAll('*', () => inPath);
  return {
    // Two slashes would begin the name of another host.
    path: filled.replace(/^\/+/, '/'),
    search: search.replaceAll('*', () => inQuery),
    hash: hash.replaceAll('*', () => inPath),
  };
}
