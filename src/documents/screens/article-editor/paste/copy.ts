import { Fragment, type Node, Slice } from 'prosemirror-model';
import type { EditorView } from 'prosemirror-view';
import { isSafeLink } from '../../../../content/fields';
import { richText } from '../../../../content/rich-text/schema';
import { checkMarkupLength } from './size';
import { cellsOf, tableOf } from './tables';

/** HTML cannot hold all that an article does, so a copy also carries its JSON under this type. */
const ownType = 'application/x-rich-text+json';

export function writeCopy(view: EditorView, slice: Slice, clipboard: DataTransfer) {
  const { dom, text } = view.serializeForClipboard(slice);
  clipboard.setData('text/html', dom.innerHTML);
  clipboard.setData('text/plain', text);
  clipboard.setData(ownType, JSON.stringify(slice.toJSON()));
}

/** Drops unsafe links, and squares off a table that was copied from the middle of a row. */
function clean(node: Node): Node {
  const safe = node.mark(node.marks.filter(({ type, attrs }) => type.name !== 'link' || isSafeLink(attrs.href)));
  if (node.isLeaf) return safe;
  if (node.type.name === 'heading' && ![1, 2, 3, 4, 5, 6].includes(node.attrs.level))
    throw new RangeError('No such level');
  const cleaned = safe.copy(Fragment.from(node.children.map(clean)));
  if (node.type.name !== 'table') return cleaned;
  const [first = [], ...others] = cellsOf(cleaned);
  const missing = Math.max(0, (others[0]?.length ?? 0) - first.length);
  return tableOf([[...Array(missing), ...first], ...others]);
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
  } catch {
    return undefined;
  }
}
