import type { PhrasingContent, Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { hideTypedMarks, restoreTypedMarks } from '../articles/typed-marks';
import { nestMarks, type RichMark, type Span } from './nest-marks';
import { normaliseBlocks } from './normalise';
import { withPlaceholders } from './placeholders';
import { type Formatting, paragraphsOf, writtenWords } from './running-text';
import type { RichNode } from './schema';

// The little Markdown that a field holds: **bold**, *italic*, [words](/address) and lists. Each line is a paragraph or
// an item. Whatever else Markdown would take for syntax is text, because fields held such text before they held marks.

const disabled = `autolink blockQuote characterReference codeFenced codeIndented codeText definition hardBreakEscape
  headingAtx htmlFlow htmlText labelStartImage list setextUnderline thematicBreak`.split(/\s+/);

/** Swaps in the stand-ins of `typed-marks.ts` for each `_`, and for a `*` inside a word. */
const hideSigns = (line: string) =>
  hideTypedMarks(line)
    .replaceAll('_', '\u0083')
    .replace(/(?<=[\p{L}\p{N}])\*(?=[\p{L}\p{N}])/gu, '\u0081');

function inlineFrom(nodes: PhrasingContent[], marks: RichMark[] = []): RichNode[] {
  return nodes.flatMap((node) => {
    if (!('children' in node)) return { type: 'text', text: 'value' in node ? node.value : '', marks };
    const mark =
      node.type === 'link'
        ? { type: 'link', attrs: { href: node.url, title: node.title ?? '' } }
        : { type: node.type === 'strong' ? 'bold' : 'italic' };
    return inlineFrom(node.children, [...marks.filter(({ type }) => type !== mark.type), mark]);
  });
}

/** No field takes a longer line, and the parser's time grows faster than the length. */
const longestLine = 20_000;

function readLine(line: string): RichNode {
  const literal = { type: 'paragraph', content: [{ type: 'text', text: line }] };
  if (!/[*[\\]/.test(line) || line.length > longestLine) return literal;
  const tree: Root = fromMarkdown(hideSigns(line), { extensions: [{ disable: { null: disabled } }] });
  restoreTypedMarks(tree);
  const [paragraph] = tree.children;
  return paragraph?.type === 'paragraph' ? { type: 'paragraph', content: inlineFrom(paragraph.children) } : literal;
}

export const hasMarks = ({ content = [] }: RichNode) => content.some(({ marks }) => marks?.length);

/** Reads text as a tree, if it has any formatting. A text of one line, such as "1. Scope", is never a list. */
export function readMarkdown(text: string, formatting: Formatting = 'marks'): RichNode[] | undefined {
  const takesLists = formatting !== 'marks' && text.includes('\n');
  const blocks: RichNode[] = [];
  for (const line of paragraphsOf(text)) {
    const [marker, number] = (takesLists && line.match(/^(?:[-*+]|(\d{1,3})[.)]) +/)) || [];
    const paragraph = readLine(line.slice(marker?.length));
    const type = number ? 'numberedList' : 'bulletList';
    if (marker && blocks.at(-1)?.type !== type) blocks.push({ type, attrs: { start: Number(number) }, content: [] });
    if (marker) blocks.at(-1)?.content?.push({ type: 'item', content: [paragraph] });
    else blocks.push(paragraph);
  }
  const isFormatted = blocks.some((block) => block.type !== 'paragraph' || hasMarks(block));
  return isFormatted ? normaliseBlocks(withPlaceholders(normaliseBlocks(blocks))) : undefined;
}

export const escapeSigns = (text: string) => text.replace(/[\\*[\]]/g, '\\$&');
const escapeStarts = (text: string) => text.replace(/(?<=^\s*)[-+#>|`<!]|(?<=^\s*\d{1,3})[.)](?= )/gm, '\\$&');

/** Writes literal text so that nothing in it reads as formatting. */
export const escaped = (text: string) => escapeStarts(escapeSigns(text));
export const unescaped = (text: string) => text.replace(/\\([\\*[\]\-+#>|`<!.)])/g, '$1');

function writeSpan(span: Span | RichNode): string {
  if (!('mark' in span)) return escapeSigns(writtenWords(span));
  const { type, attrs } = span.mark;
  const inner = span.children.map(writeSpan).join('');
  if (type === 'link') return `[${inner}](${`${attrs?.href}`.replace(/^.*[ ()].*$/, '<$&>')})`;
  const sign = { bold: '**', italic: '*' }[type] ?? '';
  return sign + inner + sign;
}

/** A paragraph, a heading or a cell on one line. */
export const writeLine = ({ content = [] }: RichNode) => nestMarks(content).map(writeSpan).join('');

/** Writes paragraphs and lists. Markdown cannot say every tree, so a caller that must lose nothing reads it back. */
export function writeMarkdown(nodes: RichNode[]): string {
  const blocks = nodes.map((node) => {
    if (node.type === 'paragraph') return escapeStarts(writeLine(node));
    const marker = (index: number) => (node.type === 'bulletList' ? '-' : `${Number(node.attrs?.start) + index}.`);
    return (node.content ?? []).map((item, at) => `${marker(at)} ${writeMarkdown(item.content ?? [])}`).join('\n');
  });
  return blocks.join('\n\n') + (nodes.at(-1)?.type.endsWith('List') ? '\n' : '');
}
