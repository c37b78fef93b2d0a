import type { SheetRow } from '../../content/sheet';

/** Something that an importer looks for in a sheet. */
export interface Meaning<Key extends string = string> {
  key: Key;
  label: string;
  /** What programs call the column, best first. Letter case, spaces and punctuation do not matter. */
  headings: string[];
  /** The sheet is refused without it. */
  required?: boolean;
  /** Whether a cell looks like this. If no heading is known, the first free column whose cells mostly do is taken. */
  fits?(cell: string): boolean;
}

/** A person's choice of column for some meanings: an index from 0, a heading, or null for none. */
export type ColumnChoices = Record<string, number | string | null>;

/** A heading or a status as it is compared, so that `OPTIN_TIME` is `Opt-in time`. */
export const plainWord = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '');

function columnNamed(headings: string[], names: string[]): number | undefined {
  const plain = headings.map(plainWord);
  return names.map((name) => plain.indexOf(plainWord(name))).find((column) => column >= 0);
}

export const countHeadings = (cells: string[], meanings: Meaning[]) =>
  meanings.filter(({ headings }) => columnNamed(cells, headings) !== undefined).length;

const filled = (row?: SheetRow) => row?.cells.filter(Boolean) ?? [];

/** Titles and headings are looked for in this many rows. */
const topRows = 30;

const footerWords =
  /^(#|(grand |sub)?totals?\b|(sum|count|end|page|generated|exported|source|notes?)\b|[\d,.]+ \p{L}+$)/iu;

/** Tells the table from the titles above it and the totals or notes below it. */
export function findTable(rows: SheetRow[], meanings: Meaning[]) {
  const required = meanings.filter((meaning) => meaning.required);
  const isData = ({ cells }: SheetRow) => required.some(({ fits }) => fits && cells.some((cell) => cell && fits(cell)));
  const top = rows.slice(0, topRows);

  const scores = top.map((row) => {
    const known = isData(row) ? 0 : countHeadings(row.cells, meanings);
    return known > 1 || countHeadings(row.cells, required) ? known : 0;
  });
  const isKnown = scores.some(Boolean);
  let start = isKnown ? scores.indexOf(Math.max(...scores)) + 1 : top.findIndex(isData);
  // With nothing to go by, the first row is shown as the headings, for the person to choose from.
  if (start < 0) start = 1;
  // Unknown headings fill their row as the data does, which a title does not.
  const hasHeadings = isKnown || filled(rows[start - 1]).length >= Math.min(2, filled(rows[start]).length || 1);

  let end = rows.length;
  for (let index = rows.length - 1; index > start; index--) {
    const row = rows[index];
    if (!row || isData(row)) break;
    const standsApart = filled(row).length === 1 && row.row > (rows[index - 1]?.row ?? 0) + 1;
    if (standsApart || footerWords.test(filled(row)[0] ?? '')) end = index;
  }

  const head = hasHeadings ? rows[start - 1] : undefined;
  // Sheets that were joined end to end repeat their headings.
  const headText = head?.cells.join();
  const body = rows.slice(start, end).filter(({ cells }) => cells[0] !== head?.cells[0] || cells.join() !== headText);
  return {
    head,
    isGuess: Boolean(head) && !isKnown,
    body,
    outside: [...rows.slice(0, head ? start - 1 : start), ...rows.slice(end)],
  };
}

/** Enough of a column's filled cells to tell what it holds. */
function firstCells(body: SheetRow[], column: number): string[] {
  const found: string[] = [];
  for (const { cells } of body) if (cells[column] && found.push(cells[column]) === 200) break;
  return found;
}

/** The column of each meaning: as chosen, or by its heading, or by the look of its cells. */
export function findColumns(headings: string[], body: SheetRow[], meanings: Meaning[], choices: ColumnChoices) {
  const columns = new Map<string, number>();
  const isFree = (column: number) => ![...columns.values()].includes(column);
  const faults: string[] = [];

  for (const [key, choice] of Object.entries(choices)) {
    if (choice === null) continue;
    const column = typeof choice === 'number' ? choice : columnNamed(headings, [choice]);
    if (!meanings.some((meaning) => meaning.key === key))
      faults.push(`has no use for "${key}". Choose columns for: ${meanings.map((meaning) => meaning.key).join(', ')}`);
    else if (column === undefined || headings[column] === undefined)
      faults.push(`has no column "${choice}". Its columns are: ${headings.join(', ')}`);
    else columns.set(key, column);
  }

  const open = meanings.filter(({ key }) => !(key in choices));
  for (const { key, headings: names } of open) {
    const free = headings.map((heading, column) => (isFree(column) ? heading : ''));
    const column = columnNamed(free, names);
    if (column !== undefined) columns.set(key, column);
  }
  for (const { key, fits } of open) {
    if (!fits || columns.has(key)) continue;
    const column = headings.findIndex((_, index) => {
      const cells = isFree(index) ? firstCells(body, index) : [];
      return cells.length > 0 && cells.filter((cell) => fits(cell)).length * 2 >= cells.length;
    });
    if (column >= 0) columns.set(key, column);
  }

  for (const { key, label, required } of meanings)
    if (required && !columns.has(key))
      faults.push(`has no column for "${label}". Choose one, or give it the heading "${key}"`);
  return { columns, fault: faults[0] };
}
