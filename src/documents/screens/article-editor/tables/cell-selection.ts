import { type Node, Slice } from 'prosemirror-model';
import { Plugin, TextSelection, type Transaction } from 'prosemirror-state';
import { Decoration, DecorationSet } from 'prosemirror-view';
import { clearSelection } from '../paste/insert';
import { nodes } from '../rich-text/document';

/** Text that is selected across the edge of a cell. Replacing it as ordinary text would join cells and rows. */
class AcrossCells extends TextSelection {
  override replace(tr: Transaction, content = Slice.empty) {
    clearSelection(tr);
    if (content.size) tr.replaceSelection(content);
  }

  override replaceWith(tr: Transaction, node: Node) {
    clearSelection(tr);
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
