import { Fragment, type Node, Slice } from 'prosemirror-model';
import type { EditorView } from 'prosemirror-view';
import { isSafeLink } from '../../../../content/fields';
import { richText } from '../../../../content/rich-text/schema';
import { checkMarkupLength, Refusal } from './size';
import { cellsOf, isInCell, tableOf } from './tables';

/** HTML cannot hold all that an article does, so a copy also carries its JSON under this type. */
const ownType = 'application/x-rich-text+json';

/** Keeps cells in their columns, where a copy of several rows begins in the middle of the first. */
function indentFirstRow(content: Fragment, columns: number): Fragment {
  const node = content.firstChild;
  if (!node || node.isTextblock || node.isAtom) return content;
  if (node.type.name !== 'table') return content.replaceChild(0, node.copy(indentFirstRow(node.content, columns)));
  const [first = [], ...others] = cellsOf(node);
  return others.length ? content.replaceChild(0, tableOf([[...Array(columns), ...first], ...others])) : content;
}

export function writeCopy(view: EditorView, slice: Slice, clipboard: DataTransfer) {
  const { dom, text } = view.serializeForClipboard(slice);
  clipboard.setData('text/html', dom.innerHTML);
  clipboard.setData('text/plain', text);
  const { $from } = view.state.selection;
  const content = slice.openStart && isInCell($from) ? indentFirstRow(slice.content, $from.index(-1)) : slice.content;
  clipboard.setData(ownType, JSON.stringify({ ...slice.toJSON(), content }));
}

/** Drops unsafe links, and fills the short rows of a table. */
function clean(node: Node): Node {
  const safe = node.mark(node.marks.filter(({ type, attrs }) => type.name !== 'link' || isSafeLink(attrs.href)));
  if (node.isLeaf) return safe;
  if (node.type.name === 'heading' && ![1, 2, 3, 4, 5, 6].includes(node.attrs.level))
    throw new RangeError('No such level');
  const cleaned = safe.copy(Fragment.from(node.children.map(clean)));
  return node.type.name === 'table' ? tableOf(cellsOf(cleaned)) : cleaned;
}

/** How deep a slice may be open at one side. Part of a table or of a card must not join what is around it. */
function openDepth(node: Node | null, side: 'firstChild' | 'lastChild', wanted: number): number {
  if (!(wanted >= 1) || !node || node.isAtom || node.type.name === 'table') return 0;
  if (node.isTextblock) return 1;
  const inner = openDepth(node[side], side, wanted - 1);
  return inner && inner + 1;
}

/** Reads a copy from an article. Any page can write this type, so data that the schema refuses is ignored. */
export function readCopy(clipboard: DataTransfer): Slice | undefined {
  const json = clipboard.getData(ownType);
  if (!json) return;
  checkMarkupLength(json.length);
  try {
    const { content, openStart, openEnd } = Slice.fromJSON(richText, JSON.parse(json));
    // A selected node comes without its parents, and may be inline or an item.
    const wrappers = richText.topNodeType.contentMatch.findWrapping(content.child(0).type) ?? [];
    const doc = richText.node(
      'doc',
      null,
      wrappers.reduceRight((inner, type) => Fragment.from(type.create(null, inner)), content),
    );
    doc.check();
    const blocks = clean(doc).content;
    return new Slice(
      blocks,
      openDepth(blocks.firstChild, 'firstChild', openStart + wrappers.length),
      openDepth(blocks.lastChild, 'lastChild', openEnd + wrappers.length),
    );
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return undefined;
  }
}
