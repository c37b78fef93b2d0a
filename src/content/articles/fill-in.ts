import { fill, type Placeholders } from '../../lib/placeholders';
import { raised } from '../rich-text/raised';
import type { RichNode } from '../rich-text/schema';
import { holdsText } from '../rich-text/walk';

/** An article may name a claim by its id alone, as `{guideRoi}`. */
export function withShortClaims(placeholders: Placeholders): Placeholders {
  const claims = Object.entries(placeholders).filter(([key]) => /^claim\.\w+$/.test(key));
  return { ...Object.fromEntries(claims.map(([key, value]) => [key.slice('claim.'.length), value])), ...placeholders };
}

/** The words that a reader sees in a node, with a space between blocks and between lines. */
export function wordsOf(node: RichNode, placeholders: Placeholders): string {
  const { type, attrs, marks, text, content = [] } = node;
  if (type === 'lineBreak') return ' ';
  if (type === 'placeholder') return fill(`{${attrs?.key}}`, placeholders);
  if (text) return marks?.some(({ type }) => type === 'superscript') ? raised(text) : text;
  return content.map((child) => wordsOf(child, placeholders)).join(holdsText(node) ? '' : ' ');
}

/** Whether a block holds only the writer's notes. */
export const isNote = ({ type, content }: RichNode) =>
  type === 'paragraph' && Boolean(content?.every((node) => node.type === 'comment' || node.text?.trim() === ''));
