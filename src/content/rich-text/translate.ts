import type { z } from 'zod';
import { undoubleBraces } from '../../lib/placeholders';
import { mapField, mapFields, type TextVisitor } from '../map-texts';
import { mapRichText } from './map-texts';
import { hasMarks, readMarkdown, writeLine } from './markdown';
import { normaliseBlocks } from './normalise';
import { isTree, textBlocksIn, treeOf, writtenWords } from './running-text';
import type { RichNode } from './schema';
import { holdsText, linkOf } from './walk';

// Formatted text is translated paragraph by paragraph, and both sides of an entry are then Markdown. An entry is found
// by its words alone, and its links lead where the English ones do. So it outlasts a word made bold, or a page moved.

interface Entry {
  original: string;
  text: string;
}

const wordsIn = (nodes: RichNode[]) => nodes.map(writtenWords).join('\n');
const linksIn = (nodes: RichNode[]) => [
  ...new Set(nodes.flatMap(({ content = [] }) => content.flatMap((node) => linkOf(node)?.attrs?.href ?? []))),
];

/** No original has this character, so the key cannot be that of an entry without formatting. */
const formattedKey = (words: string) => `\0${words}`;

/** Adds two entries for each that has formatting: its words alone, and its Markdown with each link as a number. */
export function withLooseEntries(entries: Entry[]): Entry[] {
  const loose = entries.flatMap(({ original, text }) => {
    const english = readMarkdown(original);
    if (!english) return [];
    const translated = readMarkdown(text) ?? treeOf(text);
    const numbered = mapRichText(translated, (value, { control }) =>
      control === 'link' ? `${linksIn(english).indexOf(value)}` : value,
    );
    return [
      { original: wordsIn(english), text: wordsIn(translated) },
      { original: formattedKey(wordsIn(english)), text: numbered.map(writeLine).join('\n') },
    ];
  });
  return [...loose, ...entries];
}

/** Gives each numbered link the address of that link in the English. One that the English lacks is only words. */
const withLinks = (content: RichNode[], links: unknown[]) =>
  content.map((node) => {
    const href = links[Number(linkOf(node)?.attrs?.href)];
    const others = node.marks?.filter(({ type }) => type !== 'link') ?? [];
    return { ...node, marks: href ? [{ type: 'link', attrs: { href } }, ...others] : others };
  });

function translateTree(nodes: RichNode[], translate: (text: string) => string): RichNode[] {
  function find(key: string) {
    const found = translate(undoubleBraces(key));
    return found === undoubleBraces(key) ? undefined : found;
  }

  function translateNode(node: RichNode): RichNode {
    const { attrs = {}, content } = node;
    if (node.type === 'picture')
      return { ...node, attrs: { ...attrs, alt: translate(`${attrs.alt}`), caption: translate(`${attrs.caption}`) } };
    if (!holdsText(node)) return content ? { ...node, content: content.map(translateNode) } : node;
    const markdown = hasMarks(node) ? find(formattedKey(writtenWords(node))) : undefined;
    const text = markdown ?? find(writtenWords(node));
    if (!text) return node;
    const lines = (markdown && readMarkdown(markdown)) || treeOf(text);
    const inline = lines.flatMap(({ content = [] }) => [...content, { type: 'lineBreak' }]);
    return { ...node, content: withLinks(inline, linksIn([node])) };
  }

  // Several paragraphs were one text, with one entry, until something in them was formatted.
  const blocks = textBlocksIn(nodes);
  const hasOwn = blocks.some((block) => find(writtenWords(block)));
  const whole = !hasOwn && (find(wordsIn(blocks)) ?? find(blocks.map(writtenWords).join('\n\n')));
  return whole ? treeOf(whole) : normaliseBlocks(nodes.map(translateNode));
}

/** As `mapTexts`, and `translate` also gets the words of formatted text. It must know the loose entries. */
export const mapWords = <Value>(schema: z.core.$ZodType | undefined, data: Value, translate: TextVisitor) =>
  mapFields(schema, data, (value, meta, field) => {
    const worded = isTree(value) ? translateTree(value, (text) => translate(text, meta, field)) : value;
    return mapField(worded, meta, field, translate);
  });

const originalsIn = (node: RichNode): unknown[] => {
  if (holdsText(node)) return [hasMarks(node) && readMarkdown(writeLine(node)) ? writeLine(node) : writtenWords(node)];
  return node.type === 'picture' ? [node.attrs?.alt, node.attrs?.caption] : (node.content ?? []).flatMap(originalsIn);
};

/** As `textsIn`, with each paragraph of formatted text as a translation's entry names it. */
export function wordsOfFields(schema: z.core.$ZodType | undefined, data: unknown) {
  const found: { text: string; meta: z.GlobalMeta }[] = [];
  const add = (text: string, meta: z.GlobalMeta) => {
    found.push({ text: text.trim(), meta });
    return text;
  };
  mapFields(schema, data, (value, meta, field) => {
    if (isTree(value)) for (const text of value.flatMap(originalsIn)) add(`${text ?? ''}`, meta);
    mapField(value, meta, field, (text, own) => add(text, { title: meta.title, ...own }));
  });
  return found;
}
