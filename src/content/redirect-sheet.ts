import { CsvError, type Options, parse } from 'csv-parse/sync';
import type { ReadFile } from './data';
import type { Report } from './fault';
import { type RedirectRow, redirectsFile } from './kinds/redirects';
import { limits } from './limits';
import { sizeFault } from './size';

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
      if (!cells.some(Boolean)) return null;
      rows.push({ cells, line: lines });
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

/** Reading stops here, well past the limit, which leaves room for titles and headings. */
const maxRows = limits.redirects + 1000;

export function parseSheet(text: string, report: Report): SheetRow[] {
  try {
    const rows = parseCsv(text, { delimiter: delimiterOf(text), to: maxRows });
    if (rows.length < maxRows) return rows;
    report(`${sizeFault(redirectsFile, { rows })}`);
    return [];
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    report('has a " that is never closed. Close it, or save the file again from a spreadsheet');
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
