import { inlineOf } from '../../content/rich-text/running-text';
import type { RichNode } from '../../content/rich-text/schema';
import { stringOf } from './inline';

// A translation of formatted text is Markdown. Its signs are held as a writer's notes are: unread, and never replaced.

const isFormatted = /\*[^\s*][^*]*\*|\]\(/;
const signs = /((?<!\\)\*+|\[(?=[^\]]*\]\()|\]\([^)]*\))/;

export const readMarkup = (markdown: string): RichNode[] =>
  (isFormatted.test(markdown) ? markdown.split(signs) : [markdown]).flatMap((text, at) =>
    at % 2 ? { type: 'comment', attrs: { text } } : inlineOf(text),
  );

/** A pair of signs whose words are all gone goes too. */
export const writeMarkup = (nodes: RichNode[]) =>
  nodes
    .map((node) => (node.type === 'comment' ? node.attrs?.text : stringOf([node])))
    .join('')
    .replace(/\[\]\([^)]*\)|\*{4}/g, '');

export const withoutMarkup = (markdown: string) => stringOf(readMarkup(markdown));

export const mapMarkupLinks = (markdown: string, change: (href: string) => string) =>
  markdown.replace(/(?<=\]\()[^)]+(?=\))/g, (href) => change(href));
