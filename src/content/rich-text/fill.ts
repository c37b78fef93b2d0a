import { fill, type Placeholders } from '../../lib/placeholders';
import { mapRichText } from './map-texts';
import type { RichNode } from './schema';

function withWords(nodes: RichNode[], placeholders: Placeholders): RichNode[] {
  return nodes.flatMap((node) => {
    const key = `${node.attrs?.key}`;
    if (node.type !== 'placeholder' || !Object.hasOwn(placeholders, key))
      return node.content ? { ...node, content: withWords(node.content, placeholders) } : node;
    return placeholders[key] ? { type: 'text', text: placeholders[key], marks: node.marks } : [];
  });
}

/** Fills in the known placeholders of a tree, and those in its addresses and settings. Braces in its text stay. */
export const fillRichText = (nodes: RichNode[], placeholders: Placeholders) =>
  mapRichText(withWords(nodes, placeholders), (value) => fill(value, placeholders));
