import type { Attrs, MarkType, Node, NodeType, ResolvedPos } from 'prosemirror-model';
import { liftListItem, wrapInList } from 'prosemirror-schema-list';
import { type Command, type EditorState, NodeSelection, Selection, type Transaction } from 'prosemirror-state';
import { liftTarget } from 'prosemirror-transform';
import { nodes } from './document';

/** The nearest ancestor of one of these types. */
export function ancestor($pos: ResolvedPos, ...types: NodeType[]) {
  for (let depth = $pos.depth; depth > 0; depth--)
    if (types.includes($pos.node(depth).type)) return { node: $pos.node(depth), pos: $pos.before(depth), depth };
}

export const listAround = ({ selection }: EditorState) =>
  ancestor(selection.$from, nodes.bulletList, nodes.numberedList);

export const isBlockSelected = ({ selection }: EditorState) =>
  selection instanceof NodeSelection && selection.node.isBlock;

export const hasMark = ({ doc, selection, storedMarks }: EditorState, type: MarkType) =>
  selection.empty
    ? Boolean(type.isInSet(storedMarks ?? selection.$from.marks()))
    : doc.rangeHasMark(selection.from, selection.to, type);

export const toggleList =
  (type: NodeType): Command =>
  (state, dispatch) => {
    const list = listAround(state);
    if (!list) return wrapInList(type)(state, dispatch);
    if (list.node.type === type) return liftListItem(nodes.item)(state, dispatch);
    dispatch?.(state.tr.setNodeMarkup(list.pos, type));
    return true;
  };

/** Makes the selected lines paragraphs or headings, outside any quotation. Cards and tables among them stay as they are. */
export const setTextKind =
  (type: NodeType, attrs?: Attrs): Command =>
  ({ doc, selection: { $from, $to }, tr }, dispatch) => {
    doc.nodesBetween($from.pos, $to.pos, (node, pos) => {
      if (node.type === nodes.paragraph || node.type === nodes.heading) tr.setNodeMarkup(pos, type, attrs);
      return !node.isAtom;
    });
    const quoted = tr.selection.$from.blockRange(tr.selection.$to, (node) => node.type === nodes.quote);
    const target = quoted && liftTarget(quoted);
    if (quoted && target !== null) tr.lift(quoted, target);
    dispatch?.(tr);
    return true;
  };

/** Inserts at the caret. If a whole block is selected, it stays, and a new line begins below it. */
export const insertInline =
  (node: Node): Command =>
  ({ tr }, dispatch) => {
    const { $to } = tr.selection;
    if (!$to.parent.inlineContent)
      tr.insert($to.pos, nodes.paragraph.create()).setSelection(Selection.near(tr.doc.resolve($to.pos)));
    dispatch?.(tr.replaceSelectionWith(node, !node.marks.length).scrollIntoView());
    return true;
  };

/** Inserts a card or a table after the top-level block at the caret, or before an empty paragraph. Returns its position. */
export function insertBlock(tr: Transaction, node: Node): number {
  const { $to } = tr.selection;
  const isEmptyLine = $to.depth === 1 && $to.parent.type === nodes.paragraph && !$to.parent.childCount;
  const pos = isEmptyLine ? $to.before(1) : $to.after(1);
  tr.insert(pos, node);
  return pos;
}
