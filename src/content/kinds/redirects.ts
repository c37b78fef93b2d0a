import { z } from 'zod';
import { fill } from '../../lib/placeholders';
import { pathKey, splitAddress } from '../addresses';
import { type Data, listIn, textIn } from '../data';
import { isSafeLink } from '../fields';
import type { ReadContext } from '../kind';

export interface Redirect {
  /** The old path, in the form that `pathKey` returns. A `*` matches any text. */
  path: string;
  /** Parameters that the request must have, as in `/?p=12`. */
  query: [string, string][];
  /** The new address. A `*` in it is replaced by the text that the `*` of the old address matched. */
  to: string;
  /** The index of its row. */
  row: number;
}

const maxLength = 2000;
const origin = /^(https?:)?\/\/[^/?#]*/i;
/** Matches a host without a scheme, as in `www.example.com/old`, but not `old.html`. */
const bareHost = /^(www\.[^/?#]+|[a-z0-9-]+(\.[a-z0-9-]+)+(?=\/))/i;

function oldAddress(typed: string): Pick<Redirect, 'path' | 'query'> {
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
}

export const redirectsFile = 'redirects.csv';

export const redirectRows = (data?: Data): RedirectRow[] =>
  listIn(data, 'rows').map((row) => ({ from: textIn(Object(row), 'from') ?? '', to: textIn(Object(row), 'to') ?? '' }));

function read(data: Data, { placeholders, report }: Pick<ReadContext, 'placeholders' | 'report'>): Redirect[] {
  const redirects = new Map<string, Redirect>();
  for (const [row, typed] of redirectRows(data).entries()) {
    if (!typed.from && !typed.to) continue;
    const [from, to] = [fill(typed.from, placeholders), fill(typed.to, placeholders)];
    const target = newAddress(to, placeholders.host);
    const fault = rowFault(from, to, target);
    if (fault) {
      report(fault, { field: ['rows', row] });
      continue;
    }
    const old = oldAddress(from);
    const earlier = redirects.get(JSON.stringify(old));
    if (!earlier) redirects.set(JSON.stringify(old), { ...old, to: target, row });
    else if (earlier.to !== target)
      report(`another row sends "${from}" to "${earlier.to}". Remove one of the two`, { field: ['rows', row] });
  }
  return [...redirects.values()];
}

const rowSchema = z.object({
  from: z.string().meta({ title: 'Old address' }),
  to: z.string().meta({ title: 'New address', control: 'link' }),
});

export const redirects = {
  label: 'Redirects',
  help: 'Old addresses and where they lead, with import from a spreadsheet',
  files: redirectsFile,
  schema: z.object({ rows: z.array(rowSchema.meta({ title: 'Redirect' })) }),
  read,
};
