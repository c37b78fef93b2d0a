import { escapeSigns, readMarkdown, unescaped } from '../../content/rich-text/markdown';
import { inlineOf } from '../../content/rich-text/running-text';
import type { RichNode } from '../../content/rich-text/schema';
import { stringOf } from './inline';

// A translation of formatted text is Markdown. Its signs are held as a writer's notes are: unread, and never replaced.

const signs = /((?<!\\)(?:\*+|\[(?=(?:\\.|[^\]\\])*\]\()|\]\([^)]*\)))/;

export function readMarkup(markdown: string): RichNode[] {
  if (!readMarkdown(markdown)) return inlineOf(markdown);
  return markdown
    .split(signs)
    .flatMap((text, at) => (at % 2 ? { type: 'comment', attrs: { text } } : inlineOf(unescaped(text))));
}

/** A pair of signs whose words are all gone goes too. */
export function writeMarkup(nodes: RichNode[]) {
  if (!nodes.some(({ type }) => type === 'comment')) return stringOf(nodes);
  return nodes
    .map((node) => (node.type === 'comment' ? node.attrs?.text : escapeSigns(stringOf([node]))))
    .join('')
    .replace(/(?<!\\)(\[\]\([^)]*\)|\*{4})/g, '');
}

export const withoutMarkup = (markdown: string) => stringOf(readMarkup(markdown));

export const mapMarkupLinks = (markdown: string, change: (href: string) => string) =>
  markdown.replace(/(?<=\]\()[^)]+(?=\))/g, (href) => change(href));
