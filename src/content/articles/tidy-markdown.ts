import { asListItem, endsList, isLabelled, isWordItem, tabbedRows } from './word-text';

// Converts what people type and paste, such as Word's lists and tables, into valid Markdown.

const containers = /^(?:[\s>]|[-*+] |\d+[.)] )*/;

const fence = /^(?:`{3,}(?=[^`]*$)|~{3,})/;

const isBlank = (line: string) => /^[\s>]*$/.test(line);

const isTableRule = (line: string) => /^[\s>|:-]+$/.test(line) && line.includes('|') && line.includes('-');

const cellCount = (row: string) =>
  row
    .replace(/^[\s>]*\|?/, '')
    .trimEnd()
    .split(/(?<!\\)\|(?!$)/).length;

/** Markdown ends a cell at a `|` even inside code. */
const keepPipesInCode = (row: string) =>
  row.replace(/(?<![`\\])(`+)(?!`).+?(?<!`)\1(?!`)/g, (code) => code.replace(/(?<!\\)\|/g, '\\|'));

const asRow = (cells: string[]) => `| ${cells.map((cell) => cell.replace(/(?<!\\)\|/g, '\\|')).join(' | ')} |`;

export interface TableRow {
  line: number;
  cells: number;
  isFirst: boolean;
}

interface Checks {
  line?(text: string, line: number): void;
  row?(row: TableRow): void;
}

/** Returns, for each input line, the lines that replace it. The checks see everything but code, and may throw. */
export function tidyMarkdown(lines: string[], check: Checks): string[][] {
  let openFence = '';
  let columns = 0;
  let headAt = 0;
  let pasted: 'list' | 'labelled' | undefined;
  const tabbedTables = new Map<number, string[]>();

  function findTabbedTable(start: number) {
    const rows = tabbedRows(lines, start);
    const width = rows.reduce((most, cells) => Math.max(most, cells.length), 0);
    for (const [at, cells] of rows.entries()) {
      check.row?.({ line: start + at + 1, cells: width, isFirst: !at });
      const own = at
        ? [asRow(cells)]
        : ['', asRow(cells) + ' |'.repeat(width - cells.length), asRow(Array(width).fill('-'))];
      tabbedTables.set(start + at, at === rows.length - 1 ? [...own, ''] : own);
    }
  }

  function tidyProse(line: string, index: number): string[] {
    const before = pasted;
    if (!tabbedTables.has(index)) findTabbedTable(index);
    const row = tabbedTables.get(index);
    if (row || !line.trim()) {
      pasted = undefined;
      return row ?? [line];
    }
    const unindented = before ? line.trimStart() : line;
    if (isLabelled(unindented)) {
      pasted = 'labelled';
      return ['', unindented.replace(/\t+/, ' ')];
    }
    if (isWordItem(line)) {
      pasted = 'list';
      // Only a list that begins at 1 can interrupt a paragraph.
      return [...(before === 'labelled' ? [''] : []), asListItem(line, before === 'list')];
    }
    if (!before || !endsList(line)) return [line];
    pasted = undefined;
    return ['', line];
  }

  return lines.map((line, index) => {
    const marks = line.replace(containers, '').match(fence)?.[0];
    if (openFence) {
      if (marks?.startsWith(openFence) && line.trimEnd().endsWith(marks)) openFence = '';
      return [line];
    }
    openFence = marks ?? '';
    check.line?.(line, index + 1);
    const next = lines[index + 1] ?? '';
    if (isBlank(line) || marks) columns = 0;
    else if (!columns && isTableRule(next)) [columns, headAt] = [cellCount(next), index];
    if (!columns) return tidyProse(line, index);
    const isFirst = index === headAt;
    // A table may begin on the line of a list item's marker.
    const cellsIn = (row: string) => cellCount(isFirst ? row.replace(containers, '') : row);
    const row = cellsIn(line) > columns ? keepPipesInCode(line) : line;
    if (index !== headAt + 1) check.row?.({ line: index + 1, cells: Math.max(columns, cellsIn(row)), isFirst });
    return [row];
  });
}
