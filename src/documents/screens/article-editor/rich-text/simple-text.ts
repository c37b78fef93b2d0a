import { Plugin } from 'prosemirror-state';
import { simpleMarks } from '../../../../content/rich-text/field';
import type { RichNode } from '../../../../content/rich-text/schema';
import { holdsText } from '../../../../content/rich-text/walk';
import { documentOf, replaceDiffering } from './document';

const paragraph = (content: RichNode[]): RichNode => ({ type: 'paragraph', content });

/** The content of each line of a paragraph, a heading, a cell or some code. */
function linesOf({ content = [] }: RichNode): RichNode[][] {
  const lines: RichNode[][] = [[]];
  for (const node of content) {
    const marks = node.marks?.filter(({ type }) => simpleMarks.includes(type));
    if (node.type === 'lineBreak') lines.push([]);
    if (node.type === 'placeholder') lines.at(-1)?.push({ ...node, marks });
    for (const [index, text] of node.text?.split('\n').entries() ?? []) {
      if (index) lines.push([]);
      if (text) lines.at(-1)?.push({ type: 'text', text, marks });
    }
  }
  return lines;
}

const isList = ({ type }: RichNode) => type.endsWith('List');

function simplified(node: RichNode, hasLists: boolean): RichNode[] {
  const { content = [] } = node;
  if (holdsText(node) || node.type === 'codeBlock') return linesOf(node).map(paragraph);
  if (!hasLists || !isList(node)) return content.flatMap((child) => simplified(child, hasLists));
  const items = content.flatMap((item) => simplified(item, false)).map((line) => ({ type: 'item', content: [line] }));
  return items.length ? [{ ...node, content: items }] : [];
}

/**
 * Keeps a small field to what its layout has room for, however a change was made. A pasted heading or table keeps its
 * words as paragraphs, and lists have one level.
 */
export const keepSimple = (hasLists: boolean) =>
  new Plugin({
    appendTransaction(_, before, { doc, tr }) {
      if (doc === before.doc) return;
      return replaceDiffering(tr, documentOf(simplified(doc.toJSON(), hasLists)));
    },
  });
