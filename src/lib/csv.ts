import { stringify } from 'csv-stringify/sync';
import { isoTimesIn } from './time-zones';
import { unicodeEscape } from './wording';

const options = {
  record_delimiter: 'windows',
  escape_formulas: true,
  // In regions where Excel splits on semicolons, an unquoted semicolon would start a cell, which could be a formula.
  // An unquoted line feed would start a row, and csv-stringify quotes only a full CRLF by itself.
  quoted_match: /[;\t\n]/,
  cast: {
    // Control characters are escaped, because the file may be printed to a terminal that would act on them.
    string: (text: string) => text.replace(/(?![\n\t])\p{Cc}/gu, unicodeEscape),
  },
} as const;

/** Writes a CSV file in which a spreadsheet runs no cell as a formula. Times are written in `zone`. */
export async function* asCsv(headings: string[], rows: AsyncIterable<Cell[]>, zone = 'UTC') {
  const inZone = { ...options, cast: { ...options.cast, date: isoTimesIn(zone) } };
  // Without the byte order mark, Excel reads UTF-8 as the machine's legacy code page.
  yield stringify([headings], { ...options, bom: true });
  for await (const row of rows) yield stringify([row], inZone);
}

export type Cell = string | number | Date | undefined;
