import { fill, type Placeholders } from '../../lib/placeholders';
import { mapRichText } from './map-texts';
import { inlineOf, writtenWords } from './running-text';
import type { RichNode } from './schema';

/** Replaces each stretch of text and each placeholder. Code stays as it is. */
const mapInline = (nodes: RichNode[], change: (node: RichNode) => RichNode | RichNode[]): RichNode[] =>
  nodes.flatMap((node) => {
    if (node.type === 'codeBlock') return node;
    if (node.content) return { ...node, content: mapInline(node.content, change) };
    const isCode = node.marks?.some(({ type }) => type === 'code');
    return node.type === 'placeholder' || (node.type === 'text' && !isCode) ? change(node) : node;
  });

/** Writes a tree's placeholders into its text, in braces, as they are typed in any field of a page. */
export const withBraces = (nodes: RichNode[]) =>
  mapInline(nodes, (node) => ({ type: 'text', text: writtenWords(node), marks: node.marks }));

/** The opposite of `withBraces`. */
export const withPlaceholders = (nodes: RichNode[]) =>
  mapInline(nodes, (node) => (node.text ? inlineOf(node.text, node.marks) : node));

/** Fills in the known placeholders of a tree, and those in its addresses and settings. Braces in its text stay. */
export function fillRichText(nodes: RichNode[], placeholders: Placeholders) {
  const filled = mapInline(nodes, (node) => {
    const key = `${node.attrs?.key}`;
    if (node.type !== 'placeholder' || !Object.hasOwn(placeholders, key)) return node;
    return placeholders[key] ? { type: 'text', text: placeholders[key], marks: node.marks } : [];
  });
  return mapRichText(filled, (value) => fill(value, placeholders));
}
