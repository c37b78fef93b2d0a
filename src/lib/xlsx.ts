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

/** A workbook, written only as fast as it is read. `styles` goes inside `<styleSheet>`. */
export function workbookOf(sheets: Sheet[], styles: string): Readable {
  const part = (name: string, type: string) =>
    `<Override PartName="/xl/${name}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
  const files = sheets.map((_, index) => `worksheets/sheet${index + 1}`);
  const tabs = sheets.map(
    ({ name }, at) => `<sheet name="${escapeXml(name)}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`,
  );
  const fixed = {
    '[Content_Types].xml': `<Types xmlns="${schemas}/package/2006/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      ${part('workbook', 'sheet.main')}${part('styles', 'styles')}${files.map((file) => part(file, 'worksheet')).join('')}</Types>`,
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook']]),
    'xl/_rels/workbook.xml.rels': relationships([...files.map((file) => ['worksheet', file]), ['styles', 'styles']]),
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${related}"><sheets>${tabs.join('')}</sheets></workbook>`,
    'xl/styles.xml': `<styleSheet ${main}>${styles}</styleSheet>`,
  };
  return zipOf([
    ...Object.entries(fixed).map(([name, xml]): ZipEntry => [name, () => [prologue + xml]]),
    ...sheets.map((sheet, index): ZipEntry => [`xl/${files[index]}.xml`, () => worksheet(sheet)]),
  ]);
}

async function* worksheet({ content }: Sheet) {
  yield `${prologue}<worksheet ${main}>`;
  yield* content();
  yield '</worksheet>';
}

function relationships(targets: string[][]): string {
  const each = targets.map(
    ([type, target], index) => `<Relationship Id="rId${index + 1}" Type="${related}/${type}" Target="${target}.xml"/>`,
  );
  return `<Relationships xmlns="${schemas}/package/2006/relationships">${each.join('')}</Relationships>`;
}

/** Keeps the first row in view, and gives each column its width in characters. */
export function sheetLayout(widths: number[]): string {
  const columns = widths.map((width, at) => `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`);
  return `<sheetViews><sheetView workbookViewId="0">
    <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
    <cols>${columns.join('')}</cols>`;
}

export const columnName = (index: number): string =>
  (index < 26 ? '' : columnName(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

export const escapeXml = (text: string) => text.replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** A cell spells what XML cannot hold as `_xHHHH_`, so text that already looks like that is escaped too. */
const escapeForCell = (text: string) =>
  escapeXml(
    text.replace(
      /_(?=x[\da-f]{4}_)|(?![\n\t])[\p{Cc}\uFFFE\uFFFF]/giu,
      (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    ),
  );

/** Never a formula, whatever it begins with. `style` is a place in `cellXfs`. */
export const textCell = (place: string, style: number, text: string) =>
  `<c r="${place}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${escapeForCell(text)}</t></is></c>`;

export const numberCell = (place: string, style: number, value: number) =>
  `<c r="${place}" s="${style}"><v>${value}</v></c>`;
