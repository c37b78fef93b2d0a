import { normalise } from '../forms/normalise';

/** Unlike `decodeURIComponent`, it never throws. The editor runs it in the browser too. */
const decode = (path: string) =>
  new URLSearchParams(`path=${path.replace(/[+&]/g, encodeURIComponent)}`).get('path') ?? '';

/** One spelling for all the ways in which a path is typed, copied or encoded. */
export const pathKey = (path: string) =>
  normalise(decode(path))
    .toLowerCase()
    .replace(/\/index\.html$/, '/')
    .split('/')
    .filter(Boolean)
    .map((segment) => `/${segment}`)
    .join('') || '/';

/** The path, the query with its `?` and the fragment with its `#`. */
export function splitAddress(address: string) {
  const [, path = '', search = '', hash = ''] = /^([^?#]*)(\?[^#]*)?(#.*)?$/s.exec(address) ?? [];
  return { path, search, hash };
}

/** With %20 and its like spelt out. A stray % stays as it is. */
export function decodedAddress(address: string): string {
  return address.replace(/(%[0-9a-f]{2})+/gi, (run) =>
    new TextDecoder().decode(Uint8Array.from(run.slice(1).split('%'), (pair) => Number.parseInt(pair, 16))),
  );
}
