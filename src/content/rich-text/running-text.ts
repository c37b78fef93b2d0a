import { doubleBraces, splitAtPlaceholders } from '../../lib/placeholders';
import { isData, sameData } from '../data';
import { normaliseBlocks } from './normalise';
import type { RichNode } from './schema';
import { holdsText } from './walk';

/**
 * The value of a field that may hold formatting. Without any it is literal text, in which each line is a paragraph. The
 * Text block has a list of such texts. With formatting it is the tree that an article's body is.
 */
export type RunningText = string | string[] | RichNode[];

/** What a field has room for: bold, italic and links; those and lists; or all that an article takes. */
export type Formatting = 'marks' | 'lists' | 'article';

const isListOf = (value: unknown, fits: (item: unknown) => boolean) => Array.isArray(value) && value.every(fits);

const isNode = (node: unknown): boolean =>
  isData(node) &&
  typeof node.type === 'string' &&
  isListOf(node.content ?? [], isNode) &&
  isListOf(node.marks ?? [], isNode);

/** Whether a field's value has the shape of a tree. In a draft it may be anything. */
export const isTree = (value: unknown): value is RichNode[] => isListOf(value, isNode) && !sameData(value, []);

/** Splits text at line breaks, because an editor who presses Enter expects a new paragraph. */
export const paragraphsOf = (text: string | string[]) => [text].flat().flatMap((own) => own.trim().split(/\s*\n\s*/));

/** Text as it is written in a field, with its `{placeholders}`, as the content of a paragraph. */
export const inlineOf = (text: string, marks?: RichNode['marks']): RichNode[] =>
  splitAtPlaceholders(text).map((part) =>
    typeof part === 'string' ? { type: 'text', text: part, marks } : { type: 'placeholder', attrs: part, marks },
  );

/** The opposite of `inlineOf`: a paragraph's words, without their formatting. */
export const writtenWords = ({ type, text, attrs, content = [] }: RichNode): string =>
  ({ text: doubleBraces(text ?? ''), placeholder: `{${attrs?.key}}`, lineBreak: ' ' })[type] ??
  content.map(writtenWords).join('');

/** Every paragraph, heading and cell, in reading order. */
export const textBlocksIn = (nodes: RichNode[]): RichNode[] =>
  nodes.flatMap((node) => (holdsText(node) ? node : textBlocksIn(node.content ?? [])));

/** A stored value as a tree. */
export const treeOf = (text: RunningText): RichNode[] =>
  isTree(text)
    ? text
    : normaliseBlocks(paragraphsOf(text).map((line) => ({ type: 'paragraph', content: inlineOf(line) })));

/** What is stored for a normalised tree: plain text, if that says the same. */
export function storedText(nodes: RichNode[], formatting: Formatting): RunningText {
  const lines = nodes.map(writtenWords);
  if (!sameData(treeOf(lines), nodes)) return nodes;
  return formatting === 'article' ? lines : lines.join('\n');
}
