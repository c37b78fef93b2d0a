import { describeFault, type Fault } from '../../content/fault';
import { oldAddressKey, type RedirectRow, readRedirectRows } from '../../content/kinds/redirects';
import { longestDocument } from '../../content/plain-lines';

/** Excel saves UTF-8, UTF-16 or the Windows alphabet, by which of its formats is chosen. */
function decode(bytes: Uint8Array): string {
  const mark = bytes.subarray(0, 2).join();
  if (mark === '80,75' || mark === '208,207')
    throw new Error('That is a workbook. In Excel, choose Save As and then CSV, and import that file.');
  try {
    return new TextDecoder({ '255,254': 'utf-16le', '254,255': 'utf-16be' }[mark], { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** A sheet with other headings, or none, has the old addresses in its first column and the new in its second. */
function withHeadings(text: string): string {
  const table = text.replace(/^"?sep=."?\r?\n/i, '');
  const [first = ''] = table.split(/[\r\n]/, 1);
  const isHeading = (line: string) =>
    ['from', 'to'].every((name) =>
      line
        .toLowerCase()
        .split(/["\s]*[,;\t]["\s]*|"/)
        .includes(name),
    );
  if (table.split(/\r\n?|\n/, 10).some((line) => isHeading(line.trim()))) return table;
  const [delimiter = ','] = /\t|;/.exec(first) ?? [];
  const headings = `from${delimiter}to${delimiter.repeat(first.split(delimiter).length)}`;
  return /[/.]/.test(first.split(delimiter)[0] ?? '') ? `${headings}\n${table}` : headings + table.slice(first.length);
}

export async function readSheet(file: Blob): Promise<RedirectRow[]> {
  if (file.size > 2 * longestDocument)
    throw new Error(
      `That file is too large: all redirects together may have ${longestDocument.toLocaleString('en-IN')} characters.`,
    );
  const faults: Fault[] = [];
  const text = withHeadings(decode(new Uint8Array(await file.arrayBuffer())));
  const rows = readRedirectRows(text, (message, place) => faults.push({ file: 'The file', message, ...place }));
  if (faults[0])
    throw new Error(`Nothing was imported. ${describeFault(faults[0]).replace(/:(\d+):/, ', near row $1,')}.`);
  if (!rows.some(({ from, to }) => from && to))
    throw new Error('That file has no row with both an old and a new address.');
  return rows.map(({ from, to }) => ({ from, to }));
}

/** An old address that is listed already gets its new target. */
export function withImported<Row extends RedirectRow>(rows: Row[], imported: Row[]) {
  const known = new Map(rows.map((row, index) => [oldAddressKey(row.from), index]));
  const all = [...rows];
  for (const row of imported) {
    const index = row.from ? known.get(oldAddressKey(row.from)) : undefined;
    if (index === undefined) all.push(row);
    else if (all[index]?.to !== row.to) all[index] = row;
  }
  return { all, added: all.length - rows.length, changed: rows.filter((row, index) => all[index] !== row).length };
}
