import type { Readable } from 'node:stream';
import { inChunks } from './chunks';
import type { Cell } from './csv';
import { offsetsIn } from './time-zones';
import { columnName, numberCell, sheetLayout, textCell, workbookOf } from './xlsx';

const maxRows = 1_048_576;
const widths: Record<string, number> = { id: 38, name: 32, formType: 32, email: 32, company: 28, message: 60 };
/** Indexes into `cellXfs`. Text cells have Excel's Text format, so that editing a cell cannot make it a formula. */
const styles = { heading: 1, text: 2, time: 3 };

/** Streams the rows as a workbook with one sheet. */
export const asXlsx = (
  title: 'Leads' | 'Report',
  headings: string[],
  rows: AsyncIterable<Cell[]>,
  zone = 'UTC',
): Readable =>
  workbookOf([{ name: title, content: () => inChunks(sheet(headings, rows, offsetsIn(zone))) }], styleSheet(zone));

const styleSheet = (zone: string) => `
  <numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy-mm-dd hh:mm &quot;${zone}&quot;"/></numFmts>
  <fonts count="2">${['', '<b/>'].map((bold) => `<font>${bold}<sz val="11"/><name val="Calibri"/></font>`).join('')}</fonts>
  <fills count="2">${['none', 'gray125'].map((type) => `<fill><patternFill patternType="${type}"/></fill>`).join('')}</fills>
  <borders count="1"><border/></borders>
  <cellStyleXfs count="1"><xf numFmtId="0" fontId="0"/></cellStyleXfs>
  <cellXfs count="4"><xf numFmtId="0" fontId="0"/><xf numFmtId="0" fontId="1" applyFont="1"/>
    <xf numFmtId="49" fontId="0" applyNumberFormat="1"/><xf numFmtId="164" fontId="0" applyNumberFormat="1"/></cellXfs>
  <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>`;

async function* sheet(headings: string[], rows: AsyncIterable<Cell[]>, offsetAt: (time: number) => number) {
  const columnNames = headings.map((_, index) => columnName(index));
  let count = 0;
  function rowOf(values: Cell[], textStyle: number): string {
    if (++count > maxRows) throw new Error('These leads are more than a sheet holds. Narrow the dates, or use CSV.');
    const cells = values.map((value, index) => {
      if (value === undefined || value === '') return '';
      const ref = `${columnNames[index]}${count}`;
      if (typeof value === 'number') return numberCell(ref, 0, value);
      // A spreadsheet stores a time as days since 30 December 1899, with no time zone.
      return value instanceof Date
        ? numberCell(ref, styles.time, (+value + offsetAt(+value)) / 86_400_000 + 25_569)
        : textCell(ref, textStyle, value);
    });
    return `<row r="${count}">${cells.join('')}</row>`;
  }

  yield sheetLayout(headings.map((heading) => widths[heading] ?? (heading.endsWith('At') ? 30 : 21)));
  yield `<sheetData>${rowOf(headings, styles.heading)}`;
  for await (const values of rows) yield rowOf(values, styles.text);
  yield `</sheetData><autoFilter ref="A1:${columnNames.at(-1)}${count}"/>`;
}
