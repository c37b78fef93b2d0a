import { buffer } from 'node:stream/consumers';
import { decodeUtf8, sheetNotUtf8 } from '../../lib/utf8';
import { type Files, ImportRefused } from '../importer';

export const sheetLimits = { megabytes: 50, rows: 200_000 };

const refuseWorkbook = (name: string) =>
  new ImportRefused(
    `${name} is a workbook or a zip. In Excel, choose Save As and then "CSV UTF-8", and import that file.`,
  );

/** Whether the file starts with the signature of a zip (.xlsx, .ods) or of a compound file (.xls). */
const isWorkbook = (bytes: Buffer) => ['504b0304', 'd0cf11e0'].includes(bytes.toString('hex', 0, 4));

/** The one file that was given, or the sheets in a folder or zip. */
export function sheetPaths({ name, sizes }: Files): string[] {
  // A workbook is a zip, so it may have been opened as one.
  if (sizes.has('[Content_Types].xml') || sizes.has('mimetype')) throw refuseWorkbook(name);
  const paths = [...sizes.keys()].sort();
  const sheets = paths.filter((path) => /\.(csv|tsv|txt)$/i.test(path) && !/(^|\/)(\.|__MACOSX)/.test(path));
  if (paths.length === 1) return paths;
  if (!sheets.length) throw new ImportRefused(`${name} holds no CSV file.`);
  return sheets;
}

export async function readSheetText(files: Files, path: string): Promise<string> {
  if ((files.sizes.get(path) ?? 0) > sheetLimits.megabytes * 2 ** 20)
    throw new ImportRefused(`${path} is larger than ${sheetLimits.megabytes} MB. Split it, and import each part.`);
  const bytes = await buffer(await files.open(path));
  if (isWorkbook(bytes)) throw refuseWorkbook(path);
  const text = decodeUtf8(bytes);
  if (text === undefined) throw new ImportRefused(`${path} ${sheetNotUtf8}.`);
  return text;
}
