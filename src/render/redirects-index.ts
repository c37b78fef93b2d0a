import type { Redirect } from '../content/kinds/redirects';
import { groupBy } from '../lib/group-by';

const mostSpecificFirst = (a: Redirect, b: Redirect) =>
  b.path.length - a.path.length || b.query.length - a.query.length || a.row - b.row;

const pairKey = (pair: string[] = []) => pair.join('=');

/** Files a path's rows under the rarest parameter of each, because an old site may have thousands like `/?p=12`. */
function byRarestParameter(rows: Redirect[]) {
  const uses = groupBy(
    rows.flatMap(({ query }) => query),
    (pair) => pairKey(pair),
  );
  const count = (pair: string[]) => uses.get(pairKey(pair))?.length ?? 0;
  return groupBy(rows, ({ query }) => pairKey(query.toSorted((a, b) => count(a) - count(b))[0]));
}

/** Finds the rows that may apply to a request, in a time that does not grow with the number of rows. */
export function indexRedirects(redirects: Redirect[]) {
  const byPath = groupBy(redirects, ({ path }) => path);
  const byParameter = new Map<string, Map<string, Redirect[]>>();
  /** How many characters the patterns have before and after their `*`. Many rows share few such shapes. */
  const shapes = new Map<string, number[]>();
  for (const [path, rows] of byPath) {
    if (rows.length > 1) byParameter.set(path, byRarestParameter(rows));
    const lengths = path.split('*').map(({ length }) => length);
    if (lengths.length > 1) shapes.set(`${lengths}`, lengths);
  }

  /** The rows with exactly this old path whose parameters the request has. */
  function rowsAt(path: string, parameters: URLSearchParams): Redirect[] {
    const filed = byParameter.get(path);
    const rows = filed
      ? [[], ...parameters].flatMap((pair) => filed.get(pairKey(pair)) ?? [])
      : (byPath.get(path) ?? []);
    return rows
      .filter(({ query }) => query.every(([name, value]) => parameters.get(name) === value))
      .sort(mostSpecificFirst);
  }

  /** The rows with a `*` whose old path begins and ends like one of these. */
  function wildcardsFor(keys: string[], parameters: URLSearchParams): Redirect[] {
    const patterns = new Set<string>();
    for (const key of new Set(keys))
      for (const [before = 0, after = 0] of shapes.values()) {
        if (before + after > key.length + 1) continue;
        // The slash is added because `/old/*` matches `/old` too.
        const pattern = `${`${key}/`.slice(0, before)}*${key.slice(key.length - after)}`;
        if (byPath.has(pattern)) patterns.add(pattern);
      }
    return [...patterns].flatMap((pattern) => rowsAt(pattern, parameters)).sort(mostSpecificFirst);
  }
  return { rowsAt, wildcardsFor };
}
