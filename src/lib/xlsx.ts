import type { Readable } from 'node:stream';
import { type ZipEntry, zipOf } from './zip';

const prologue = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const schemas = 'http://schemas.openxmlformats.org';
const main = `xmlns="${schemas}/spreadsheetml/2006/main"`;
const related = `${schemas}/officeDocument/2006/relationships`;

export interface Sheet {
  name: string;
  /** What goes inside `<worksheet>`. */
  content: ZipEntry[1];
}

/** Streams an .xlsx workbook, with backpressure. `styles` goes inside `<styleSheet>`. */
export function workbookOf(sheets: Sheet[], styles: string): Readable {
  const part = (name: string, type: string) =>
    `<Override PartName="/xl/${name}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
  const files = sheets.map((_, index) => `worksheets/sheet${index + 1}`);
  const tabs = sheets.map(
    ({ name }, at) => `<sheet name="${escapeXml(name)}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`,
  );
  const fixedParts = {
    '[Content_Types].xml': `<Types xmlns="${schemas}/package/2006/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      ${part('workbook', 'sheet.main')}${part('styles', 'styles')}${files.map((file) => part(file, 'worksheet')).join('')}</Types>`,
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook']]),
    'xl/_rels/workbook.xml.rels': relationships([...files.map((file) => ['worksheet', file]), ['styles', 'styles']]),
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${related}"><sheets>${tabs.join('')}</sheets></workbook>`,
    'xl/styles.xml': `<styleSheet ${main}>${styles}</styleSheet>`,
  };
  return zipOf([
    ...Object.entries(fixedParts).map(([name, xml]): ZipEntry => [name, () => [prologue + xml]]),
    ...sheets.map((sheet, index): ZipEntry => [`xl/${files[index]}.xml`, () => worksheet(sheet)]),
  ]);
}

async function* worksheet({ content }: Sheet) {
  yield `${prologue}<worksheet ${main}>`;
  yield* content();
  yield '</worksheet>';
}

function relationships(targets: string[][]): string {
  const entries = targets.map(
    ([type, target], index) => `<Relationship Id="rId${index + 1}" Type="${related}/${type}" Target="${target}.xml"/>`,
  );
  return `<Relationships xmlns="${schemas}/package/2006/relationships">${entries.join('')}</Relationships>`;
}

/** Freezes the first row, and gives each column its width in characters. */
export function sheetLayout(widths: number[]): string {
  const columns = widths.map((width, at) => `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`);
  return `<sheetViews><sheetView workbookViewId="0">
    <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
    <cols>${columns.join('')}</cols>`;
}

export const columnName = (index: number): string =>
  (index < 26 ? '' : columnName(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

export const escapeXml = (text: string) => text.replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** XLSX writes a character that XML forbids as `_xHHHH_`, so text that already looks like that is escaped too. */
const escapeForCell = (text: string) =>
  escapeXml(
    text.replace(
      /_(?=x[\da-f]{4}_)|(?![\n\t])[\p{Cc}\uFFFE\uFFFF]/giu,
      (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    ),
  );

/** A text cell, which is never run as a formula. `ref` is such as A1, and `style` is an index into `cellXfs`. */
export const textCell = (ref: string, style: number, text: string) =>
  `<c r="${ref}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${escapeForCell(text)}</t></is></c>`;

export const numberCell = (ref: string, style: number, value: number) =>
  `<c r="${ref}" s="${style}"><v>${value}</v></c>`;
