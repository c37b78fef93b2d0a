import { parseRows, UnreadableSheet } from '../../content/sheet';
import { ImportRefused, type ImportRun } from '../importer';
import { type ColumnChoices, countHeadings, findColumns, findTable, type Meaning } from './columns';
import { readSheetText, sheetLimits, sheetPaths } from './sheet-files';

export interface Sheet<Key extends string> {
  /** A column without a heading is called "Column 3". */
  headings: string[];
  columns: Partial<Record<Key, number>>;
  /** The columns that hold something and have no meaning. */
  unused: { heading: string; column: number }[];
  rows: {
    /** Its number in a spreadsheet. */
    row: number;
    /** Empty for a meaning that has no column. */
    values: Record<Key, string>;
    cells: string[];
    /** It has more cells than there are headings, so an unquoted separator may have shifted its values. */
    overflows: boolean;
  }[];
}

type SheetRun = Pick<ImportRun<{ columns?: ColumnChoices }>, 'source' | 'options' | 'report' | 'showColumns'>;

function onlySheet({ source }: SheetRun): string {
  const [path, ...others] = sheetPaths(source);
  if (path && !others.length) return path;
  throw new ImportRefused(`${source.name} holds several sheets. Import one at a time.`);
}

function rowsIn(path: string, text: string, meanings: Meaning[]) {
  try {
    // The margin is for titles and headings.
    const maxRows = sheetLimits.rows + 100;
    const rows = parseRows(text, { maxRows, countHeadings: (cells) => countHeadings(cells, meanings) });
    if (rows.length < maxRows) return rows;
    throw new UnreadableSheet(
      `has more than ${sheetLimits.rows.toLocaleString('en')} rows. Split it, and import each part`,
    );
  } catch (error) {
    throw error instanceof UnreadableSheet ? new ImportRefused(`${path} ${error.message}.`) : error;
  }
}

/** Reads the run's sheet, shows how its columns were understood, and reports any title or total that it passes over. */
export async function readSheet<Key extends string>(
  run: SheetRun,
  meanings: Meaning<Key>[],
  path = onlySheet(run),
): Promise<Sheet<Key>> {
  const all = rowsIn(path, await readSheetText(run.source, path), meanings);
  if (!all.length) throw new ImportRefused(`${path} is empty.`);
  const { head, isGuess, body, outside } = findTable(all, meanings);
  const width = head?.cells.length ?? body.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const headings = Array.from({ length: width }, (_, column) => head?.cells[column] || `Column ${column + 1}`);

  const { columns, fault } = findColumns(headings, body, meanings, run.options.columns ?? {});
  run.showColumns({
    headings,
    sample: body.slice(0, 3).map(({ cells }) => headings.map((_, column) => cells[column] ?? '')),
    meanings: meanings.map(({ key, label }) => ({ key, label, column: columns.get(key) })),
  });
  if (fault) throw new ImportRefused(`${path} ${fault}.`);
  if (isGuess) run.report({ outcome: 'advice', where: `Row ${head?.row}`, what: 'Taken as the headings.' });
  for (const { row } of outside)
    run.report({ outcome: 'advice', where: `Row ${row}`, what: 'Passed over as a title, a total or a note.' });

  const used = new Set(columns.values());
  function valuesOf(cells: string[]) {
    const values = {} as Record<Key, string>;
    for (const { key } of meanings) values[key] = cells[columns.get(key) ?? cells.length] ?? '';
    return values;
  }
  return {
    headings,
    columns: Object.fromEntries(columns) as Sheet<Key>['columns'],
    unused: headings.flatMap((heading, column) =>
      used.has(column) || !body.some(({ cells }) => cells[column]) ? [] : { heading, column },
    ),
    rows: body.map(({ row, cells }) => ({
      row,
      values: valuesOf(cells),
      cells,
      overflows: cells.slice(width).some(Boolean),
    })),
  };
}
