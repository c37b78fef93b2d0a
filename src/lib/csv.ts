import { stringify } from 'csv-stringify/sync';
import { isoTimesIn } from './time-zones';
import { escapeUnit } from './wording';

const options = {
  record_delimiter: 'windows',
  escape_formulas: true,
  // Where Excel splits on semicolons, one in bare text would start a cell, which could be a formula.
  // A lone line feed would start a row, and the library quotes only for the whole delimiter.
  quoted_match: /[;\t\n]/,
  cast: {
    // The file may be piped to a terminal, which would obey these.
    string: (text: string) => text.replace(/(?![\n\t])\p{Cc}/gu, escapeUnit),
  },
} as const;

/** A file that a spreadsheet opens as text, whatever the cells hold. */
export async function* asCsv(headings: string[], rows: AsyncIterable<Cell[]>, zone = 'UTC') {
  const inZone = { ...options, cast: { ...options.cast, date: isoTimesIn(zone) } };
  // Without the byte order mark, Excel reads UTF-8 as the machine's legacy code page.
  yield stringify([headings], { ...options, bom: true });
  for await (const row of rows) yield stringify([row], inZone);
}

export type Cell = string | number | Date | undefined;
