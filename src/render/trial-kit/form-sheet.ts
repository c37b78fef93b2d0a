import { columnName, escapeXml, numberCell, type Sheet, sheetLayout, textCell } from '../../lib/xlsx';

/** The cell styles, in their order in `cellXfs`. They follow the default style, which must be first. */
const cellStyles = {
  text: { font: 0, fill: 0 },
  heading: { font: 1, fill: 2 },
  answer: { font: 0, fill: 3 },
  mark: { font: 0, fill: 3, centred: true },
  result: { font: 1, fill: 0, centred: true },
  label: { font: 1, fill: 0 },
};

export interface Cell {
  style: keyof typeof cellStyles;
  value?: string | number;
  /** The formula must give empty text while the sheet is blank, because empty text is stored as its cached result. */
  formula?: string;
  /** The only values that may be entered. */
  oneOf?: (string | number)[];
}

export type Row = (string | Cell)[];

const cellFormats = Object.values(cellStyles).map(
  (style) => `<xf numFmtId="0" fontId="${style.font}" fillId="${style.fill}" borderId="1" applyFont="1" applyFill="1"
    applyBorder="1" applyAlignment="1"><alignment horizontal="${'centred' in style ? 'center' : 'left'}" vertical="top" wrapText="1"/></xf>`,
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

function cellAt(ref: string, { style, value, formula }: Cell): string {
  const styleId = Object.keys(cellStyles).indexOf(style) + 1;
  if (formula) return `<c r="${ref}" s="${styleId}" t="str"><f>${escapeXml(formula)}</f><v></v></c>`;
  if (value === undefined) return `<c r="${ref}" s="${styleId}"/>`;
  return typeof value === 'number' ? numberCell(ref, styleId, value) : textCell(ref, styleId, value);
}

/** A sheet for people to fill in, which prints one page wide. Rows have no set height, and so grow with their text. */
export function formSheet(name: string, widths: number[], rows: Row[]): Sheet {
  const validations: string[] = [];
  const lines = rows.map((row, index) => {
    const cells = row.map((entry, column) => {
      const cell: Cell = typeof entry === 'string' ? { style: 'text', value: entry } : entry;
      const ref = `${columnName(column)}${index + 1}`;
      if (cell.oneOf)
        validations.push(`<dataValidation type="list" allowBlank="1" showErrorMessage="1" sqref="${ref}"
          error="Enter one of: ${cell.oneOf.join(', ')}"><formula1>"${cell.oneOf}"</formula1></dataValidation>`);
      return cellAt(ref, cell);
    });
    return `<row r="${index + 1}">${cells.join('')}</row>`;
  });
  const content = [
    '<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>',
    sheetLayout(widths),
    `<sheetData>${lines.join('')}</sheetData>`,
    validations.length
      ? `<dataValidations count="${validations.length}">${validations.join('')}</dataValidations>`
      : '',
    '<pageSetup paperSize="9" orientation="landscape" fitToHeight="0"/>',
  ];
  return { name, content: () => [content.join('')] };
}
