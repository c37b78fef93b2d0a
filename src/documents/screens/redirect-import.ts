import { describeFault, type Fault, type Report } from '../../content/fault';
import { oldAddressKey, type RedirectRow } from '../../content/kinds/redirects';
import { limits } from '../../content/limits';
import { isHeadingRow, parseSheet, redirectRowsIn } from '../../content/redirect-sheet';
import type { SheetRow } from '../../content/sheet';
import { decodeUtf8, sheetNotUtf8 } from '../../lib/utf8';

/** Whether the file starts with the signature of a zip (.xlsx, .ods) or of a compound file (.xls). */
const isWorkbook = (bytes: Uint8Array) => ['80,75', '208,207'].includes(bytes.subarray(0, 2).join());

const looksLikeAddress = (cell = '') => /[/.]/.test(cell);

/**
 * Adds `from` and `to` headings to a sheet that lacks them. Its first column is taken as the old addresses, and its
 * second as the new ones.
 */
function withHeadings(rows: SheetRow[]): SheetRow[] {
  if (rows.some(isHeadingRow)) return rows;
  // A title, or Excel's `sep=;` line, may come before the table.
  const first = rows.find(({ cells: [from, to] }) => to || looksLikeAddress(from));
  if (!first) return [];
  // The empty headings leave room for other columns, such as notes.
  const headings = { ...first, cells: ['from', 'to', ...first.cells.map(() => '')] };
  return [headings, ...rows.slice(rows.indexOf(first) + (looksLikeAddress(first.cells[0]) ? 0 : 1))];
}

export async function readSheet(file: File): Promise<RedirectRow[]> {
  if (file.size > limits.fileBytes)
    throw new Error(`Nothing was imported. That file is too large: it may have ${limits.fileBytes / 2 ** 20} MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (isWorkbook(bytes))
    throw new Error('That is a workbook. In Excel, choose Save As and then "CSV UTF-8", and import that file.');
  const text = decodeUtf8(bytes);
  if (text === undefined) throw new Error(`Nothing was imported. ${file.name} ${sheetNotUtf8}.`);

  const faults: Fault[] = [];
  const report: Report = (message, place) => faults.push({ file: 'The file', message, ...place });
  const rows = redirectRowsIn(withHeadings(parseSheet(text, report)), report);
  if (faults[0])
    throw new Error(`Nothing was imported. ${describeFault(faults[0]).replace(/:(\d+):/, ', near row $1,')}.`);
  if (!rows.some(({ from, to }) => from && to))
    throw new Error('That file has no row with both an old and a new address.');
  return rows.map(({ from, to }) => ({ from, to }));
}

/** Merges imported rows into the table. A row whose old address is already listed replaces the existing row. */
export function withImported(rows: RedirectRow[], imported: RedirectRow[]) {
  const known = new Map(rows.map((row, index) => [oldAddressKey(row.from), index]));
  const all = [...rows];
  for (const row of imported) {
    const index = row.from ? known.get(oldAddressKey(row.from)) : undefined;
    if (index === undefined) all.push(row);
    else if (all[index]?.to !== row.to) all[index] = row;
  }
  return { all, added: all.length - rows.length, changed: rows.filter((row, index) => all[index] !== row).length };
}
