import { Fragment, type Node, type ResolvedPos } from 'prosemirror-model';
import { richText } from '../../../../content/rich-text/schema';
import type { Report } from './report';
import { checkLimit } from './size';

export interface Cell {
  content: Fragment;
  columns: number;
  rows: number;
  /** False for text in Excel that only spills over its empty neighbours. */
  merged: boolean;
}

/** Makes a table of rows of cells, adding empty cells to the short rows. */
export function tableOf(rows: (Node | undefined)[][]): Node {
  checkLimit('tableRows', rows.length);
  const length = Math.max(...rows.map((cells) => cells.length));
  checkLimit('tableColumns', length);
  const fill = (cells: (Node | undefined)[]) => Array.from({ length }, (_, i) => cells[i] ?? richText.node('cell'));
  return richText.node(
    'table',
    null,
    rows.map((cells) => richText.node('row', null, fill(cells))),
  );
}

export const isInCell = ($pos: ResolvedPos) => $pos.parent.type.name === 'cell';

export const cellsOf = (table: Node) => table.children.map((row) => [...row.children]);

/** Splits merged cells. Each part repeats the text, because an empty cell under a plan would read as "not included". */
export function splitCells(rows: Cell[][], report: Report, count: (characters: number) => void): Node {
  const grid: Node[][] = rows.map(() => []);

  rows.forEach((cells, top) => {
    let left = 0;
    for (const { content, columns, rows: height, merged } of cells) {
      while (grid[top]?.[left]) left++;
      // A cell across a whole row is a subheading. Web pages give it any span that is surely wide enough.
      const width = cells.length === 1 && !left && columns <= 100 ? 1 : columns;
      checkLimit('tableColumns', left + width);
      const cell = richText.node('cell', null, content);
      for (const row of grid.slice(top, top + height))
        for (let column = left; column < left + width; column++) {
          const isFirst = row === grid[top] && column === left;
          if (!isFirst && merged && content.size) report.changed('merged');
          row[column] = isFirst || merged ? cell : richText.node('cell');
          // A few bytes of HTML can span thousands of cells, so each counts towards the limit.
          if (!isFirst) count(1 + (merged ? content.size : 0));
        }
      left += width;
    }
  });
  return tableOf(grid.filter((row) => row.length));
}

const join = (parts: (readonly Node[])[], separator: Node) =>
  parts.flatMap((part, i) => (i ? [separator, ...part] : part));

/** Writes blocks as the lines of one cell. `rest` has those that cannot be written so, such as pictures. */
export function asLines(blocks: readonly Node[]): { content: Fragment; rest: Node[] } {
  const rest: Node[] = [];
  function linesOf(node: Node): (readonly Node[])[] {
    if (node.type.name === 'codeBlock')
      return node.textContent.split('\n').map((line) => (line ? [richText.text(line, [richText.mark('code')])] : []));
    if (node.isTextblock) return [node.children];
    if (node.type.name === 'row')
      return [
        join(
          node.children.map((cell) => cell.children),
          richText.text(' | '),
        ),
      ];
    if (node.isAtom) {
      if (node.type.name !== 'rule') rest.push(node);
      return [];
    }
    return node.children.flatMap((child, index) => {
      const lines = linesOf(child);
      if (child.type.name !== 'item' || !lines[0]) return lines;
      const marker = node.type.name === 'numberedList' ? `${node.attrs.start + index}. ` : '• ';
      return lines.with(0, [richText.text(marker), ...lines[0]]);
    });
  }
  return { content: Fragment.from(join(blocks.flatMap(linesOf), richText.node('lineBreak'))), rest };
}
