import { CsvError, type Options, parse } from 'csv-parse/sync';

/** A row of a CSV file that is not blank. */
export interface SheetRow {
  cells: string[];
  /** Its number in a spreadsheet, and its line in a text editor. They differ once a cell has held a line break. */
  row: number;
  line: number;
}

/** The message follows the file's name. */
export class UnreadableSheet extends Error {}

/** Excel's `sep=;`, and the code fence or table rule that comes with pasted text, and bare separators. */
const isMarkup = (filled: string[]) =>
  (filled.length === 1 && /^(sep=.?|(```|~~~)\w*)$/i.test(`${filled[0]}`)) ||
  filled.every((cell) => /^(:?-{3,}:?|[,;]+)$/.test(cell));

function parseCsv(text: string, options: Options & { delimiter: string; to: number }, width = 1): SheetRow[] {
  const rows: SheetRow[] = [];
  // csv-parse builds an error for each row that is not as wide as the first, which under a title takes most of its time.
  const blankRow = `${options.delimiter.repeat(width - 1)}\n`;
  parse(blankRow + text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'), {
    ...options,
    ltrim: true,
    relax_column_count: true,
    relax_quotes: true,
    on_record(record, { records, lines }) {
      const cells = record.map((cell) => cell.trim());
      const filled = cells.filter(Boolean);
      if (!filled.length || isMarkup(filled)) return null;
      rows.push({ cells, row: records - 1, line: lines - 1 });
      return record;
    },
  });
  return rows;
}

interface SheetOptions {
  /** How many of these cells are headings that the caller knows. */
  countHeadings(cells: string[]): number;
  /** Reading stops after this many rows. */
  maxRows: number;
}

/**
 * Excel separates cells with tabs, semicolons or commas, depending on region and format.
 * The right delimiter is the one that reveals the most headings, or else the one that splits the most rows.
 */
function layoutOf(text: string, { countHeadings }: SheetOptions) {
  const scored = ['\t', ';', ',', '|'].map((delimiter) => {
    const sample = parseCsv(text.slice(0, 20_000), { delimiter, skip_records_with_error: true, to: 100 });
    const headings = Math.max(0, ...sample.map(({ cells }) => countHeadings(cells)));
    const split = sample.filter(({ cells }) => cells.length > 1).length;
    // A single column has no delimiter, so its heading is not split and a stray comma below must not count.
    const isOneColumn = sample.some(({ cells }) => cells.length === 1 && countHeadings(cells));
    const width = sample[sample.length >> 1]?.cells.length;
    return { delimiter, width, score: headings * 1000 + (isOneColumn && headings === 1 ? 0 : split) };
  });
  return scored.reduce((best, next) => (next.score > best.score ? next : best));
}

/** The rows of a CSV file, whichever program saved it. Throws `UnreadableSheet`. */
export function parseRows(text: string, options: SheetOptions): SheetRow[] {
  try {
    const { delimiter, width } = layoutOf(text, options);
    return parseCsv(text, { delimiter, to: options.maxRows }, width);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new UnreadableSheet('has a " that is never closed. Close it, or save the file again from a spreadsheet');
  }
}
