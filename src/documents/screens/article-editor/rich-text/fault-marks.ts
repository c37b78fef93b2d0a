import type { Node } from 'prosemirror-model';
import { Fragment } from 'prosemirror-model';
import { Plugin, Selection } from 'prosemirror-state';
import { Decoration, DecorationSet, type EditorView } from 'prosemirror-view';
import { useEffect } from 'react';
import { sameData } from '../../../../content/data';
import type { Fault } from '../../../../content/fault';
import type { FieldFault } from '../../fields/field-props';
import { sentenceOf } from '../../fields/labelled';
import { nodes, savedBlocks } from './document';

/** An empty line is in the editor but is not saved, so a fault's path does not count it. */
const isSaved = (node: Node) => !sameData(savedBlocks(Fragment.from(node)), [{ type: 'paragraph' }]);

/** The innermost block on a fault's path. A fault inside a card or a table belongs to the whole of it. */
function blockAt(doc: Node, { field = [] }: Pick<Fault, 'field'>) {
  let found: { node: Node; pos: number } | undefined;
  for (const index of field.slice(1)) {
    const { node: parent, pos } = found ?? { node: doc, pos: -1 };
    if (parent.isAtom || parent.isTextblock || parent.type === nodes.table) break;
    const children: { node: Node; pos: number }[] = [];
    parent.forEach((node, offset) => {
      if (isSaved(node)) children.push({ node, pos: pos + 1 + offset });
    });
    const child = children[Number(index)];
    if (!child) break;
    found = child;
  }
  return found;
}

function decorate(doc: Node, faults: FieldFault[]) {
  const marks = new Map<number, Decoration>();
  for (const fault of faults) {
    const { node, pos = 0 } = blockAt(doc, fault) ?? {};
    const attributes = { 'data-fault': sentenceOf('This', fault.message) };
    if (node && !marks.has(pos)) marks.set(pos, Decoration.node(pos, pos + node.nodeSize, attributes));
  }
  return DecorationSet.create(doc, [...marks.values()]);
}

/** Outlines each block that has a fault. A mark follows its block as the text around it changes. */
export const faultMarks: Plugin<DecorationSet> = new Plugin({
  state: {
    init: () => DecorationSet.empty,
    apply: (tr, marks) =>
      tr.getMeta(faultMarks) ? decorate(tr.doc, tr.getMeta(faultMarks)) : marks.map(tr.mapping, tr.doc),
  },
  props: { decorations: (state) => faultMarks.getState(state) },
});

/** Keeps the marks up to date, and goes to the fault that the user has clicked. */
export function useFaultMarks(view: EditorView | undefined, faults: FieldFault[] = [], goTo?: Pick<Fault, 'field'>) {
  const checked = JSON.stringify(faults);
  // A path refers to the text that was checked, so it is looked up only when the faults themselves change.
  useEffect(() => view?.dispatch(view.state.tr.setMeta(faultMarks, JSON.parse(checked))), [view, checked]);

  useEffect(() => {
    if (view && goTo?.field?.length === 1) {
      view.dispatch(view.state.tr.setSelection(Selection.atEnd(view.state.doc)));
      view.focus();
      view.dom.scrollIntoView({ block: 'nearest' });
    }
    const block = view && goTo && blockAt(view.state.doc, goTo);
    if (!block) return;
    view.dispatch(view.state.tr.setSelection(Selection.near(view.state.doc.resolve(block.pos))));
    const element = view.nodeDOM(block.pos) as HTMLElement;
    (element.querySelector('button') ?? view).focus();
    element.scrollIntoView({ block: 'center' });
  }, [view, goTo]);
}
