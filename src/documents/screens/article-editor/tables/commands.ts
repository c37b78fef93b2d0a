import { closeHistory } from 'prosemirror-history';
import type { Node } from 'prosemirror-model';
import { type Command, type EditorState, Selection, TextSelection } from 'prosemirror-state';
import { insertBlock } from '../rich-text/commands';
import { nodes } from '../rich-text/document';

type Grid = Node[][];
type Place = { row: number; column: number };

/** The table that holds the caret, and the caret's place in it. */
export function tableAt({ selection: { $head } }: EditorState) {
  if ($head.parent.type !== nodes.cell) return;
  return { table: $head.node(-2), pos: $head.before(-2), row: $head.index(-2), column: $head.index(-1) };
}

export function isRagged(parent: Node): boolean {
  if (parent.type === nodes.table) return parent.children.some((row) => row.childCount !== parent.child(0).childCount);
  return !parent.isTextblock && parent.children.some(isRagged);
}

const tableOf = (grid: Grid) =>
  nodes.table.create(
    null,
    grid.map((cells) => nodes.row.create(null, cells)),
  );

export const addTable: Command = ({ tr }, dispatch) => {
  const pos = insertBlock(closeHistory(tr), tableOf(Array(3).fill(Array(3).fill(nodes.cell.create()))));
  dispatch?.(tr.setSelection(Selection.near(tr.doc.resolve(pos))).scrollIntoView());
  return true;
};

/** Rebuilds the table from the cells that `change` returns, and puts the caret at the place that it names. */
const changeTable =
  (change: (grid: Grid, caret: Place) => { grid: Grid } & Partial<Place>): Command =>
  (state, dispatch) => {
    const at = tableAt(state);
    if (!at) return false;
    const {
      grid,
      row = at.row,
      column = at.column,
    } = change(
      at.table.children.map((row) => [...row.children]),
      at,
    );
    const [tr, end] = [closeHistory(state.tr), at.pos + at.table.nodeSize];
    if (grid[0]?.length) {
      tr.replaceWith(at.pos, end, tableOf(grid));
      const $row = tr.doc.resolve(tr.doc.resolve(at.pos + 1).posAtIndex(Math.min(row, grid.length - 1)) + 1);
      tr.setSelection(Selection.near(tr.doc.resolve($row.posAtIndex(Math.min(column, grid[0].length - 1)))));
    } else tr.delete(at.pos, end);
    dispatch?.(tr.scrollIntoView());
    return true;
  };

/** `side` is 0 for before the caret's row or column, and 1 for after it. Without one, the new cells go at the end. */
export const addRow = (side?: 0 | 1) =>
  changeTable((grid, caret) => {
    const row = side === undefined ? grid.length : caret.row + side;
    const cells = (grid[0] ?? []).map(({ attrs }) => nodes.cell.create(attrs));
    return { grid: grid.toSpliced(row, 0, cells), row, column: 0 };
  });

export const addColumn = (side?: 0 | 1) =>
  changeTable((grid, caret) => {
    const column = side === undefined ? (grid[0]?.length ?? 0) : caret.column + side;
    return { grid: grid.map((cells) => cells.toSpliced(column, 0, nodes.cell.create())), column };
  });

export const deleteRow = changeTable((grid, { row }) => ({ grid: grid.toSpliced(row, 1) }));
export const deleteColumn = changeTable((grid, { column }) => ({
  grid: grid.map((cells) => cells.toSpliced(column, 1)),
}));
export const deleteTable = changeTable(() => ({ grid: [] }));

export const alignColumn = (align: string) =>
  changeTable((grid, { column }) => ({
    grid: grid.map((cells) =>
      cells.map((cell, at) => (at === column ? nodes.cell.create({ align }, cell.content) : cell)),
    ),
  }));

/** Moves the caret to the end of the next or the previous cell. From the last cell, it goes on below the table. */
export const goToCell =
  (direction: 1 | -1): Command =>
  (state, dispatch) => {
    const at = tableAt(state);
    if (!at || (direction < 0 && !at.row && !at.column)) return false;
    const { doc, selection, tr } = state;
    const next = Selection.near(
      doc.resolve(direction > 0 ? selection.$head.after() : selection.$head.before()),
      direction,
    );
    const isCell = next.$head.parent.type === nodes.cell;
    dispatch?.(tr.setSelection(isCell ? TextSelection.create(doc, next.$head.end()) : next).scrollIntoView());
    return true;
  };
