import { CsvError, type Options, parse } from 'csv-parse/sync';
import { fill } from '../../lib/placeholders';
import { pathKey, splitAddress } from '../addresses';
import type { Report } from '../fault';
import { isSafeLink } from '../fields';
import type { ReadContext } from '../kind';

export interface Redirect {
  /** The old path, in the form that `pathKey` returns. A `*` matches any text. */
  path: string;
  /** Parameters that the request must have, as in `/?p=12`. */
  query: [string, string][];
  /** The new address. A `*` in it is replaced by the text that the `*` of the old address matched. */
  to: string;
  line: number;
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

/** A row of a CSV file that is not blank, with its line number. */
export interface SheetRow {
  cells: string[];
  line: number;
}

function parseCsv(text: string, options: Options): SheetRow[] {
  const rows: SheetRow[] = [];
  parse(text.replace(/\r\n?/g, '\n'), {
    ...options,
    bom: true,
    relax_column_count: true,
    relax_quotes: true,
    on_record(record, { lines }) {
      const cells = record.map((cell) => cell.trim());
      if (cells.some(Boolean)) rows.push({ cells, line: lines });
      return record;
    },
  });
  return rows;
}

const columnOf = (cells: string[], name: string) => cells.findIndex((cell) => cell.toLowerCase() === name);

export const isHeadingRow = ({ cells }: SheetRow) => columnOf(cells, 'from') >= 0 && columnOf(cells, 'to') >= 0;

/**
 * Excel separates cells with tabs, semicolons or commas, depending on region and format.
 * The right delimiter is the one that reveals the headings, or else the one that splits the most rows.
 */
function delimiterOf(text: string): string {
  const scored = ['\t', ';', ','].map((delimiter) => {
    const sample = parseCsv(text.slice(0, 5000), { delimiter, skip_records_with_error: true });
    return { delimiter, score: sample.some(isHeadingRow) ? Infinity : sample.filter(({ cells }) => cells[1]).length };
  });
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).delimiter;
}

export function parseSheet(text: string, report: Report): SheetRow[] {
  try {
    return parseCsv(text, { delimiter: delimiterOf(text) });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    report('has a " that is never closed. Close it, or save the file again from a spreadsheet');
    return [];
  }
}

export interface RedirectRow {
  from: string;
  to: string;
}

/** The `from` and `to` of each row below the headings, as they were typed. */
export function redirectRowsIn(rows: SheetRow[], report: Report): (RedirectRow & { line: number })[] {
  const head = rows.find(isHeadingRow);
  if (!head) {
    if (rows.length) report('needs a first row that names the columns: from,to', { line: 1 });
    return [];
  }

  return rows.slice(rows.indexOf(head) + 1).flatMap(({ cells, line }) => {
    const [from = '', to = ''] = ['from', 'to'].map((name) => cells[columnOf(head.cells, name)]);
    if (!cells.slice(head.cells.length).some(Boolean)) return { from, to, line };
    report('has more cells than the first row. Put an address that holds a comma in "double quotes"', { line });
    return [];
  });
}

const readRedirectRows = (text: string, report: Report) => redirectRowsIn(parseSheet(text, report), report);

/** The rows for the editor's table. Undefined if a line cannot be read, since saving the table would drop it. */
export function redirectTable(text: string): RedirectRow[] | undefined {
  let isValid = true;
  const rows = readRedirectRows(text, () => {
    isValid = false;
  });
  return isValid ? rows : undefined;
}

/** A key that is the same for all spellings of one old address. */
export const oldAddressKey = (from: string) => JSON.stringify(oldAddress(from));

function read(text: string, { placeholders, report }: ReadContext): Redirect[] {
  const redirects = new Map<string, Redirect>();
  for (const { line, ...typed } of readRedirectRows(text, report)) {
    const [from, to] = [fill(typed.from, placeholders), fill(typed.to, placeholders)];
    const target = newAddress(to, placeholders.host);
    const fault = rowFault(from, to, target);
    if (fault) {
      report(fault, { line });
      continue;
    }
    const old = oldAddress(from);
    const earlier = redirects.get(JSON.stringify(old));
    if (!earlier) redirects.set(JSON.stringify(old), { ...old, to: target, line });
    else if (earlier.to !== target)
      report(`line ${earlier.line} sends "${from}" elsewhere. Remove one of the two`, { line });
  }
  return [...redirects.values()];
}

export const redirects = {
  label: 'Redirects',
  help: 'Old addresses and where they lead, with import from a spreadsheet',
  files: 'redirects.csv',
  read,
};
