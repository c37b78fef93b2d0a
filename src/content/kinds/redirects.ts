import { z } from 'zod';
import { fill, type Placeholders } from '../../lib/placeholders';
import { pathKey, splitAddress } from '../addresses';
import { type Data, listIn, textIn } from '../data';
import { flag, isSafeLink } from '../fields';
import type { ReadContext } from '../kind';

export interface Redirect {
  /** The old path, in the form that `pathKey` returns. A `*` matches any text. */
  path: string;
  /** Parameters that the request must have, as in `/?p=12`. */
  query: [string, string][];
  /** The new address. A `*` in it is replaced by the text that the `*` of the old address matched. */
  to: string;
  temporary?: boolean;
  /** The index of its row. */
  row: number;
}

const maxLength = 2000;
const origin = /^(https?:)?\/\/[^/?#]*/i;
/** Matches a host without a scheme, as in `www.example.com/old`, but not `old.html`. */
const bareHost = /^(www\.[^/?#]+|[a-z0-9-]+(\.[a-z0-9-]+)+(?=\/))/i;

/** The host that an old address names, if it does. It plays no part in matching. */
export const hostIn = (typed: string) =>
  (origin.exec(typed) ?? bareHost.exec(typed))?.[0].replace(/^.*\/\//, '').toLowerCase();

export function oldAddress(typed: string): Pick<Redirect, 'path' | 'query'> {
  const { path, search } = splitAddress(typed.replace(origin, '').replace(bareHost, ''));
  const query = [...new URLSearchParams(search)].filter(([name]) => !/^(utm_\w+|gclid|fbclid)$/i.test(name));
  return { path: pathKey(path), query: query.sort() };
}

function newAddress(typed: string, host = ''): string {
  const absolute = bareHost.test(typed) ? `https://${typed}` : typed;
  const isOwnHost = URL.parse(absolute)?.host.replace(/^www\./, '') === host.replace(/^www\./, '');
  if (isOwnHost) return absolute.replace(origin, '').replace(/^\/?/, '/');
  return /^([a-z]+:|\/)/i.test(absolute) ? absolute : `/${absolute}`;
}

function rowFault(from: string, to: string, target: string): string | undefined {
  if (!from || !to) return `needs ${from ? 'a new address under "to"' : 'an old address under "from"'}`;
  if (from.length > maxLength || to.length > maxLength) return `an address can hold ${maxLength} characters`;
  if (!isSafeLink(target) || !/^(\/|https?:)/i.test(target) || !URL.canParse(target, 'https://site.invalid'))
    return `"${to}" must begin with / for a page of this site, or with https://`;
  if (from.split('*').length > 2) return `"${from}" may hold only one *`;
  if (splitAddress(from).search.includes('*')) return `"${from}" may hold a * only before the ?`;
  if (to.includes('*') && !from.includes('*')) return `"${to}" holds a *, so the old address needs one too`;
  if (origin.exec(target)?.[0].includes('*')) return `"${to}" may not hold a * in the name of its host`;
}

/** A key that is the same for all spellings of one old address. */
export const oldAddressKey = (from: string) => JSON.stringify(oldAddress(from));

export interface RedirectRow {
  from: string;
  to: string;
  /** It answers with 302, so that search engines keep the old address. */
  temporary?: boolean;
}

/** Whether a row only respells its address, as from `/About/` to `/about`. */
export const onlyRespells = ({ path, query, to }: Omit<Redirect, 'row'>) =>
  !query.length && to.startsWith('/') && pathKey(splitAddress(to).path) === path;

export const redirectsFile = 'redirects.csv';

export const isBlankRow = ({ from, to }: RedirectRow) => !from.trim() && !to.trim();

/** The rows as they are stored. A file holds no blank row and no space around an address, so the store does not either. */
export const redirectRows = (data?: Data): RedirectRow[] =>
  listIn(data, 'rows')
    .map((row) => ({
      from: textIn(Object(row), 'from') ?? '',
      to: textIn(Object(row), 'to') ?? '',
      ...(Object(row).temporary === true && { temporary: true }),
    }))
    .filter((row) => !isBlankRow(row));

type Reading = { fault: string } | { from: string; key: string; redirect: Omit<Redirect, 'row'> };

export function readRow(typed: RedirectRow, placeholders: Placeholders): Reading {
  const [from, to] = [fill(typed.from.trim(), placeholders), fill(typed.to.trim(), placeholders)];
  const target = newAddress(to, placeholders.host);
  const fault = rowFault(from, to, target);
  if (fault) return { fault };
  const old = oldAddress(from);
  return {
    from,
    key: JSON.stringify(old),
    redirect: { ...old, to: target, ...(typed.temporary && { temporary: true }) },
  };
}

/** Reads single rows. It remembers them, because the editor checks the whole list at every keystroke. */
export function rowReader(placeholders: Placeholders) {
  const known = new Map<string, RedirectRow & { reading: Reading }>();
  return (typed: RedirectRow): Reading => {
    const last = known.get(typed.from);
    if (last?.to === typed.to && last.temporary === typed.temporary) return last.reading;
    const reading = readRow(typed, placeholders);
    known.set(typed.from, { ...typed, reading });
    return reading;
  };
}

/** Reports each row that is faulty or contradicts an earlier one. Returns the rows that take effect. */
export function checkRows(
  rows: RedirectRow[],
  reader: ReturnType<typeof rowReader>,
  report: (message: string, at: number) => void,
) {
  const first = new Map<string, { at: number; redirect: Omit<Redirect, 'row'> }>();
  for (const [at, row] of rows.entries()) {
    if (isBlankRow(row)) continue;
    const reading = reader(row);
    if ('fault' in reading) {
      report(reading.fault, at);
      continue;
    }
    const { from, key, redirect } = reading;
    const earlier = first.get(key)?.redirect;
    if (!earlier) first.set(key, { at, redirect });
    else if (earlier.to !== redirect.to)
      report(`another row sends "${from}" to "${earlier.to}". Remove one of the two`, at);
  }
  return first.values();
}

function read(data: Data, { placeholders, report }: Pick<ReadContext, 'placeholders' | 'report'>): Redirect[] {
  const valid = checkRows(redirectRows(data), rowReader(placeholders), (message, at) =>
    report(message, { field: ['rows', at] }),
  );
  return Array.from(valid, ({ at, redirect }) => ({ ...redirect, row: at }));
}

const rowSchema = z.object({
  from: z.string().meta({ title: 'Old address' }),
  to: z.string().meta({ title: 'New address', control: 'link' }),
  temporary: flag('Temporary'),
});

export const redirects = {
  label: 'Redirects',
  help: 'Old addresses and where they lead',
  files: redirectsFile,
  schema: z.object({ rows: z.array(rowSchema.meta({ title: 'Redirect' })) }),
  read,
};
