import { Fragment, type Node, type ResolvedPos, Slice } from 'prosemirror-model';
import { Selection, TextSelection, type Transaction } from 'prosemirror-state';
import { richText } from '../../../../content/rich-text/schema';
import type { Report } from './report';
import { asLines, cellsOf, isInCell, tableOf } from './tables';

/** Deletes the selection. Where it covers part of a table, the cells are emptied and the table keeps its shape. */
export function clearSelection(tr: Transaction): Transaction {
  const { $from, $to, from, to } = tr.selection;
  if ($from.sameParent($to) || !(isInCell($from) || isInCell($to))) return tr.deleteSelection();

  function emptied(table: Node, start: number): Node {
    const rows: Node[][] = [];
    table.descendants((node, offset) => {
      if (node.type.name === 'row') return Boolean(rows.push([]));
      const { content } = node;
      const within = (pos: number) => Math.min(Math.max(pos - start - offset - 1, 0), content.size);
      rows.at(-1)?.push(node.copy(content.cut(0, within(from)).append(content.cut(within(to)))));
      return false;
    });
    return tableOf(rows);
  }
  const empty = ($pos: ResolvedPos) =>
    tr.replaceWith($pos.before(-2), $pos.after(-2), emptied($pos.node(-2), $pos.start(-2)));

  // The end goes first, so that the earlier positions stay true.
  if (isInCell($to)) empty($to);
  const [start, end] = [isInCell($from) ? $from.after(-2) : from, isInCell($to) ? $to.before(-2) : to];
  if (start <= end) {
    tr.delete(start, end);
    if (isInCell($from)) empty($from);
  }
  return tr.setSelection(Selection.near(tr.doc.resolve(from)));
}

/** Puts the caret at the end of the last of the nodes that end at `pos`. */
const caretBefore = (tr: Transaction, pos: number) => tr.setSelection(Selection.near(tr.doc.resolve(pos), -1));

/** Cells go into the table from the caret on, as in a spreadsheet. If that would overwrite text, they go in new rows. */
function insertCells(tr: Transaction, pasted: Node[][]) {
  const { $from } = tr.selection;
  const rows = cellsOf($from.node(-2));
  const left = $from.index(-1);
  let top = $from.index(-2);
  if (pasted.some((cells, y) => cells.some((_, x) => rows[top + y]?.[left + x]?.content.size)))
    rows.splice(++top, 0, ...pasted.map(() => []));
  pasted.forEach((cells, y) => {
    const row = rows[top + y] ?? [];
    cells.forEach((cell, x) => {
      row[left + x] = cell.type.create((rows[0]?.[left + x] ?? cell).attrs, cell.content);
    });
    rows[top + y] = row;
  });
  const table = tableOf(rows);
  tr.replaceWith($from.before(-2), $from.after(-2), table);
  caretBefore(tr, $from.start(-2) + Fragment.from(table.children.slice(0, top + pasted.length)).size);
}

function insertInCell(tr: Transaction, blocks: readonly Node[], report: Report) {
  if (blocks.length === 1 && blocks[0]?.type.name === 'table') return insertCells(tr, cellsOf(blocks[0]));
  const { content, rest } = asLines(blocks);
  tr.insert(tr.selection.from, content);
  tr.insert(tr.selection.$from.after(-2), rest);
  if (rest.length) report.changed('moved');
}

/** Splits the paragraph or heading at the caret around the blocks. Its halves join the slice's open ends. */
function insertBlocks(tr: Transaction, { content, openStart, openEnd }: Slice) {
  const { $from } = tr.selection;
  const { parent, parentOffset } = $from;
  const blocks = [...content.content];
  const [before, after] = [parent.cut(0, parentOffset), parent.cut(parentOffset)];

  const joinsBefore = openStart === 1 && before.content.size > 0 && !blocks[0]?.type.spec.code;
  const head = joinsBefore ? before.copy(before.content.append(blocks.shift()?.content ?? Fragment.empty)) : before;
  if (head.content.size) blocks.unshift(head);

  const last = blocks.at(-1) as Node;
  const joinsAfter = openEnd === 1 && after.content.size > 0 && !last.type.spec.code;
  // The rest of a heading stays a heading, if none of it was left above.
  if (joinsAfter && (head.content.size || after.type === last.type)) {
    blocks.splice(-1, 1, last.copy(last.content.append(after.content)));
    tr.replaceWith($from.before(), $from.after(), blocks);
    caretBefore(tr, $from.before() + Fragment.from(blocks).size - 1 - after.content.size);
    return;
  }
  // After a picture or a table, the caret needs somewhere to go on typing.
  const needsLine = last.isAtom || last.type.name === 'table';
  const tail = after.content.size ? [after] : needsLine ? [richText.node('paragraph')] : [];
  tr.replaceWith($from.before(), $from.after(), [...blocks, ...tail]);
  caretBefore(tr, $from.before() + Fragment.from(blocks).size + (needsLine ? 1 : 0));
}

/** A list pasted into an item adds items beside it. */
function insertItems(tr: Transaction, list: Node) {
  const { $from } = tr.selection;
  const item = $from.node(-1);
  const offset = $from.pos - $from.start(-1);
  const before = item.cut(0, $from.parentOffset ? offset : offset - 1);
  const after = item.cut($from.parentOffset < $from.parent.content.size ? offset : offset + 1);
  const items = [...(before.childCount ? [before] : []), ...list.children];
  tr.replaceWith($from.before(-1), $from.after(-1), after.childCount ? [...items, after] : items);
  caretBefore(tr, $from.before(-1) + Fragment.from(items).size);
}

/** The one paragraph, heading or cell that holds all of a slice's text, if it was copied from inside it. */
function soleLine({ content, openStart, openEnd }: Slice): Node | undefined {
  let node = content.childCount === 1 ? content.firstChild : null;
  while (node && !node.isTextblock) node = node.childCount === 1 && !node.isAtom ? node.firstChild : null;
  return node && (node.type.name === 'cell' || (openStart && openEnd)) ? node : undefined;
}

/** Puts a slice of whole blocks in place of the selection. */
export function insertSlice(tr: Transaction, slice: Slice, report: Report) {
  const line = soleLine(slice);
  const blocks = line?.type.name === 'cell' ? [richText.node('paragraph', null, line.content)] : slice.content.content;
  if (!(tr.selection instanceof TextSelection)) {
    tr.replaceSelection(new Slice(Fragment.from(blocks), 0, 0));
    return;
  }
  const { $from } = clearSelection(tr).selection;
  const { parent } = $from;
  const [first] = blocks;
  const isEmptyLine = parent.type.name === 'paragraph' && !parent.content.size && $from.depth === 1;

  if (!parent.isTextblock) tr.replaceSelection(new Slice(Fragment.from(blocks), 0, 0));
  else if (line && !isEmptyLine && !(line.type.spec.code && line.textContent.includes('\n')))
    tr.insert($from.pos, asLines([line]).content);
  else if (isInCell($from)) insertInCell(tr, blocks, report);
  // Text that was copied from the middle of a list or a quotation joins the text around it as ProseMirror sees fit.
  else if (parent.content.size && Math.max(slice.openStart, slice.openEnd) > 1) tr.replaceSelection(slice);
  else if ($from.node(-1).type.name === 'item' && blocks.length === 1 && first?.firstChild?.type.name === 'item')
    insertItems(tr, first);
  else insertBlocks(tr, new Slice(Fragment.from(blocks), slice.openStart, slice.openEnd));
}
