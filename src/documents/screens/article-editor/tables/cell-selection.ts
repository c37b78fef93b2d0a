import { type Node, Slice } from 'prosemirror-model';
import { Plugin, Selection, TextSelection, type Transaction } from 'prosemirror-state';
import { Decoration, DecorationSet } from 'prosemirror-view';
import { nodes } from '../rich-text/document';

/** Empties the selected cells of a table that the selection starts or ends in, and deletes whatever lies outside it. */
function clear(tr: Transaction, { $from, $to }: Selection) {
  const firstStep = tr.steps.length;
  const emptyCells = (from: number, to: number) => {
    const cells: [number, number][] = [];
    tr.doc.nodesBetween(from, to, (node, pos) => {
      if (node.type === nodes.cell) cells.push([Math.max(from, pos + 1), Math.min(to, pos + node.nodeSize - 1)]);
    });
    for (const [start, end] of cells.reverse()) tr.delete(start, end);
  };
  const gapStart = $from.parent.type === nodes.cell ? Math.min($from.after(-2), $to.pos) : $from.pos;
  const gapEnd = $to.parent.type === nodes.cell ? Math.max($to.before(-2), gapStart) : $to.pos;
  // Working backwards keeps the earlier positions valid.
  if (gapEnd < $to.pos) emptyCells(gapEnd, $to.pos);
  if (gapStart < gapEnd) tr.delete(gapStart, gapEnd);
  if ($from.pos < gapStart) emptyCells($from.pos, gapStart);
  tr.setSelection(Selection.near(tr.doc.resolve(tr.mapping.slice(firstStep).map($from.pos, -1))));
}

/** Text that is selected across the edge of a cell. Replacing it as ordinary text would join cells and rows. */
class AcrossCells extends TextSelection {
  override replace(tr: Transaction, content = Slice.empty) {
    clear(tr, this);
    if (content.size) tr.replaceSelection(content);
  }

  override replaceWith(tr: Transaction, node: Node) {
    clear(tr, this);
    tr.replaceSelectionWith(node, false);
  }
}

/** Deleting, cutting, typing, pasting and dragging all replace the selection, so this covers each of them. */
export const keepCells = new Plugin({
  appendTransaction(_, __, { selection, tr }) {
    const { $anchor, $head } = selection;
    const crosses = !$anchor.sameParent($head) && [$anchor, $head].some(({ parent }) => parent.type === nodes.cell);
    return crosses && !(selection instanceof AcrossCells) ? tr.setSelection(new AcrossCells($anchor, $head)) : null;
  },
});

export const outlineCell = new Plugin({
  props: {
    decorations: ({ doc, selection: { $head } }) =>
      $head.parent.type === nodes.cell
        ? DecorationSet.create(doc, [Decoration.node($head.before(), $head.after(), { class: 'has-caret' })])
        : null,
  },
});
