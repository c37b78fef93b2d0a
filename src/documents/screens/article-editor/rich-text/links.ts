import type { Mark } from 'prosemirror-model';
import type { Command, EditorState } from 'prosemirror-state';
import { marks } from './document';

/** The whole link that the caret touches, or that the selection lies within. */
export function linkAt({ selection: { $from, to } }: EditorState) {
  const runs: { mark: Mark; from: number; to: number }[] = [];
  $from.parent.forEach((node, offset) => {
    const mark = marks.link.isInSet(node.marks);
    const from = $from.start() + offset;
    const last = runs.at(-1);
    if (mark && last?.to === from && last.mark.eq(mark)) last.to += node.nodeSize;
    else if (mark) runs.push({ mark, from, to: from + node.nodeSize });
  });
  return runs.findLast((run) => run.from <= $from.pos && to <= run.to);
}

/** Changes the link at the caret, or links the selected words. Without an address, it removes the link. */
export const setLink =
  (href?: string): Command =>
  (state, dispatch) => {
    const link = linkAt(state);
    const { from, to } = link ?? state.selection;
    const mark = marks.link.create({ ...link?.mark.attrs, href });
    dispatch?.(href ? state.tr.addMark(from, to, mark) : state.tr.removeMark(from, to, marks.link));
    return true;
  };
