import { strFromU8, unzipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';

const { getElementsByTagName: all, textContent } = DomUtils;

/** An XLSX file's rows as objects keyed by heading. A cell is read as a string only if it is formatted as text. */
export function readWorkbook(bytes: Uint8Array) {
  const parts = unzipSync(bytes);
  const part = (name) => parseDocument(strFromU8(parts[name]), { xmlMode: true });
  const formats = all('xf', all('cellXfs', part('xl/styles.xml'))).map(({ attribs }) => attribs.numFmtId);
  const columnOf = (cell) => cell.attribs.r.replace(/\d+/, '');
  const textOf = (cell) =>
    textContent(cell).replace(/_x([\dA-F]{4})_/g, (_, unit) => String.fromCharCode(Number.parseInt(unit, 16)));

  const [first, ...rows] = all('row', part('xl/worksheets/sheet1.xml')).map((row) => all('c', row));
  const headings = new Map(first.map((cell) => [columnOf(cell), textOf(cell)]));
  const read = (cell) => {
    // 49 is the built-in format "Text".
    if (cell.attribs.t === 'inlineStr' && formats[cell.attribs.s] === '49') return textOf(cell);
    if (formats[cell.attribs.s] === '0') return Number(textContent(cell));
    return new Date(Math.round((Number(textContent(cell)) - 25_569) * 86_400_000));
  };
  return rows.map((cells) => Object.fromEntries(cells.map((cell) => [headings.get(columnOf(cell)), read(cell)])));
}

/** One sheet's cells by reference, each as its formula or else its value, and the choices in its drop-down lists. */
export function readSheet(bytes: Uint8Array, name: string) {
  const parts = unzipSync(bytes);
  const part = (file) => parseDocument(strFromU8(parts[file]), { xmlMode: true });
  const { sheetId } = all('sheet', part('xl/workbook.xml')).find(({ attribs }) => attribs.name === name).attribs;
  const sheet = part(`xl/worksheets/sheet${sheetId}.xml`);
  return {
    cells: Object.fromEntries(all('c', sheet).map((cell) => [cell.attribs.r, textContent(all('f', cell)[0] ?? cell)])),
    choices: all('formula1', sheet).map(textContent),
  };
}
