import { Fragment, type Node } from 'prosemirror-model';
import { type EditorState, Plugin, type Transaction } from 'prosemirror-state';
import { ReplaceStep } from 'prosemirror-transform';
import { normaliseBlocks } from '../../../../content/rich-text/normalise';
import { type RichNode, richText } from '../../../../content/rich-text/schema';

export const { nodes, marks } = richText;

/** The blocks as they are saved. */
export const savedBlocks = (blocks: Fragment): RichNode[] => normaliseBlocks(blocks.toJSON() ?? []);

/** The caret cannot go after a card, a rule or a table, so a paragraph follows one that ends the text. */
const needsLastLine = ({ lastChild }: Fragment) => !lastChild || lastChild.isAtom || lastChild.type === nodes.table;

export const lastLine = new Plugin({
  appendTransaction: (_, __, { doc, tr }) =>
    needsLastLine(doc.content) ? tr.insert(doc.content.size, nodes.paragraph.create()) : null,
});

/** Throws if the blocks do not fit the schema. */
export function documentOf(blocks: RichNode[]): Node {
  const content = Fragment.fromJSON(richText, blocks);
  const doc = nodes.doc.create(null, needsLastLine(content) ? content.addToEnd(nodes.paragraph.create()) : content);
  doc.check();
  return doc;
}

/** Turns the document into the target by replacing only what differs, if anything does. */
export function replaceDiffering(tr: Transaction, target: Node): Transaction | undefined {
  const start = tr.doc.content.findDiffStart(target.content);
  const end = tr.doc.content.findDiffEnd(target.content);
  if (start === null || !end) return;
  // Where text repeats, the common start and the common end can overlap.
  const overlap = Math.max(0, start - Math.min(end.a, end.b));
  return tr.step(new ReplaceStep(start, end.a + overlap, target.slice(start, end.b + overlap)));
}

export const isFromOutside = (tr: Transaction) => tr.getMeta('outside') === true;

/**
 * Brings the editor up to date with blocks from elsewhere, if they differ. Only what differs is replaced, so the caret,
 * the scroll position and the undo history stay.
 */
export function catchUp({ doc, tr }: EditorState, blocks: RichNode[]): Transaction | undefined {
  const target = documentOf(blocks);
  if (documentOf(savedBlocks(doc.content)).eq(documentOf(savedBlocks(target.content)))) return;
  return replaceDiffering(tr, target)?.setMeta('addToHistory', false).setMeta('outside', true);
}
