import type { ReadFile } from './data';
import type { Report } from './fault';
import { type RedirectRow, redirectsFile } from './kinds/redirects';
import { limits } from './limits';
import { parseRows, type SheetRow, UnreadableSheet } from './sheet';
import { sizeFault } from './size';

const columnOf = (cells: string[], name: string) => cells.findIndex((cell) => cell.toLowerCase() === name);

export const isHeadingRow = ({ cells }: Pick<SheetRow, 'cells'>) =>
  columnOf(cells, 'from') >= 0 && columnOf(cells, 'to') >= 0;

/** Reading stops here, well past the limit, which leaves room for titles and headings. */
const maxRows = limits.redirects + 1000;

export function parseSheet(text: string, report: Report): SheetRow[] {
  try {
    const rows = parseRows(text, { maxRows, countHeadings: (cells) => (isHeadingRow({ cells }) ? 2 : 0) });
    if (rows.length < maxRows) return rows;
    report(`${sizeFault(redirectsFile, { rows })}`);
    return [];
  } catch (error) {
    if (!(error instanceof UnreadableSheet)) throw error;
    report(error.message);
    return [];
  }
}

/** The `from` and `to` of each row below the headings, as they were typed. */
export function redirectRowsIn(rows: SheetRow[], report: Report): (RedirectRow & { line: number })[] {
  const head = rows.find(isHeadingRow);
  if (!head) {
    if (rows.length) report('needs a first row that names the columns: from,to', { line: 1 });
    return [];
  }

  const columns = ['from', 'to'].map((name) => columnOf(head.cells, name));
  return rows.slice(rows.indexOf(head) + 1).flatMap(({ cells, line }) => {
    const [from = '', to = ''] = columns.map((column) => cells[column]);
    if (!cells.slice(head.cells.length).some(Boolean)) return from || to ? { from, to, line } : [];
    report('has more cells than the first row. Put an address that holds a comma in "double quotes"', { line });
    return [];
  });
}

export function readRedirectFile(text: string, report: Report): ReadFile {
  const rows = redirectRowsIn(parseSheet(text, report), report);
  return {
    data: { rows: rows.map(({ from, to }) => ({ from, to })) },
    lineOf: ([, index]) => rows[Number(index)]?.line,
  };
}
