import { columnName, escapeXml, numberCell, type Sheet, sheetLayout, textCell } from '../../lib/xlsx';

/** In the order of `cellXfs`, after the plain style that must come first. */
const looks = {
  text: { font: 0, fill: 0 },
  heading: { font: 1, fill: 2 },
  answer: { font: 0, fill: 3 },
  mark: { font: 0, fill: 3, centred: true },
  result: { font: 1, fill: 0, centred: true },
  label: { font: 1, fill: 0 },
};

export interface Cell {
  look: keyof typeof looks;
  value?: string | number;
  /** It must give empty text until something is filled in, as that is what a preview shows. */
  formula?: string;
  /** All that may be entered. */
  oneOf?: (string | number)[];
}

export type Row = (string | Cell)[];

const cellFormats = Object.values(looks).map(
  (look) => `<xf numFmtId="0" fontId="${look.font}" fillId="${look.fill}" borderId="1" applyFont="1" applyFill="1"
    applyBorder="1" applyAlignment="1"><alignment horizontal="${'centred' in look ? 'center' : 'left'}" vertical="top" wrapText="1"/></xf>`,
);
const solid = (colour: string) =>
  `<fill><patternFill patternType="solid"><fgColor rgb="FF${colour}"/></patternFill></fill>`;
const sides = ['left', 'right', 'top', 'bottom'].map(
  (side) => `<${side} style="thin"><color rgb="FFD0D0D0"/></${side}>`,
);

export const formStyles = `
  <fonts count="2">${['', '<b/>'].map((bold) => `<font>${bold}<sz val="11"/><name val="Calibri"/></font>`).join('')}</fonts>
  <fills count="4"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>
    ${solid('E6E6E6')}${solid('FFF9E0')}</fills>
  <borders count="2"><border/><border>${sides.join('')}</border></borders>
  <cellStyleXfs count="1"><xf numFmtId="0" fontId="0"/></cellStyleXfs>
  <cellXfs count="${cellFormats.length + 1}"><xf numFmtId="0" fontId="0"/>${cellFormats.join('')}</cellXfs>
  <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>`;

function cellAt(place: string, { look, value, formula }: Cell): string {
  const style = Object.keys(looks).indexOf(look) + 1;
  if (formula) return `<c r="${place}" s="${style}" t="str"><f>${escapeXml(formula)}</f><v></v></c>`;
  if (value === undefined) return `<c r="${place}" s="${style}"/>`;
  return typeof value === 'number' ? numberCell(place, style, value) : textCell(place, style, value);
}

/** A sheet for people to fill in, which prints one page wide. Rows have no set height, and so grow with their text. */
export function formSheet(name: string, widths: number[], rows: Row[]): Sheet {
  const rules: string[] = [];
  const lines = rows.map((row, index) => {
    const cells = row.map((given, column) => {
      const cell: Cell = typeof given === 'string' ? { look: 'text', value: given } : given;
      const place = `${columnName(column)}${index + 1}`;
      if (cell.oneOf)
        rules.push(`<dataValidation type="list" allowBlank="1" showErrorMessage="1" sqref="${place}"
          error="Enter one of: ${cell.oneOf.join(', ')}"><formula1>"${cell.oneOf}"</formula1></dataValidation>`);
      return cellAt(place, cell);
    });
    return `<row r="${index + 1}">${cells.join('')}</row>`;
  });
  const content = [
    '<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>',
    sheetLayout(widths),
    `<sheetData>${lines.join('')}</sheetData>`,
    rules.length ? `<dataValidations count="${rules.length}">${rules.join('')}</dataValidations>` : '',
    '<pageSetup paperSize="9" orientation="landscape" fitToHeight="0"/>',
  ];
  return { name, content: () => [content.join('')] };
}
