import type { z } from 'zod';
import { readArticleFile } from '../articles/read-file';
import { writeBlocks } from '../articles/write-blocks';
import { type Data, sameData } from '../data';
import type { Report } from '../fault';
import { mapFields } from '../map-texts';
import { escaped, readMarkdown, unescaped, writeMarkdown } from './markdown';
import { type Formatting, isTextList, isTree, isWellFormed, storedText, treeOf } from './running-text';
import type { RichNode } from './schema';

// In a file, running text is Markdown. In the store, a string is always literal.

type Fault = (message: string) => void;

/** A heading, a quotation, a table, a picture, code or a component, any of which only the Text block takes. */
const articleBlock = /^(#{2,4} \S|> \D|\|.*\|\n|!\[.*\]\(|```.*\n|<[A-Z][a-z]\w+( \w+="| ?\/>|>\n))/m;

function readAsArticle(text: string, fault: Fault) {
  const read = readArticleFile('text.mdx', `---\n---\n${text}`, (message) => fault(message));
  return read?.data.body as RichNode[] | undefined;
}

const isArticleBlock = (text: string, formatting: Formatting) => formatting === 'article' && articleBlock.test(text);

/** Whether literal text needs escapes in a file: it would read as formatting, or as text that has been escaped. */
function needsEscapes(text: string, formatting: Formatting): boolean {
  if (isArticleBlock(text, formatting) || readMarkdown(text, formatting)) return true;
  return unescaped(text) !== text && needsEscapes(unescaped(text), formatting);
}

/** Backslashes are escapes only where they hold formatting off, so `C:\Users\*` stays as it is. */
function readText(text: string, formatting: Formatting, fault: Fault) {
  const tree = isArticleBlock(text, formatting) ? readAsArticle(text, fault) : readMarkdown(text, formatting);
  return tree ?? (needsEscapes(text, formatting) ? unescaped(text) : text);
}

/** The Text block is written as an article's body is, or as a list of paragraphs. */
function readValue(value: unknown, formatting: Formatting, fault: Fault): unknown {
  if (formatting !== 'article') return typeof value === 'string' ? readText(value, formatting, fault) : value;
  if (typeof value === 'string') {
    const body = readAsArticle(value, fault);
    return body ? storedText(body, formatting) : value;
  }
  if (!isTextList(value)) return value;
  const entries = value.map((entry) => readText(entry, formatting, fault));
  return isTextList(entries) ? entries : entries.flatMap(treeOf);
}

function writeValue(value: unknown, formatting: Formatting): unknown {
  const literal = (text: string) => (needsEscapes(text, formatting) ? escaped(text) : text);
  if (typeof value === 'string') return formatting === 'article' ? [literal(value)] : literal(value);
  if (formatting === 'article' && isTextList(value)) return value.map(literal);
  if (!isTree(value) || !isWellFormed(value)) return value;
  const text = formatting === 'article' ? `${writeBlocks(value)}\n` : writeMarkdown(value);
  const readBack = readValue(text, formatting, () => {});
  // What Markdown cannot say, such as italics in half a word, is written as the tree itself.
  return sameData(readBack, value) ? text : value;
}

/** Reads the formatting in a file's running text. */
export const withFormatting = (schema: z.ZodType | undefined, data: Data, report: Report) =>
  mapFields(schema, data, (value, { formatting }, field) =>
    formatting ? readValue(value, formatting as Formatting, (message) => report(message, { field })) : value,
  );

/** The opposite of `withFormatting`. */
export const withMarkdown = (schema: z.ZodType | undefined, data: Data) =>
  mapFields(schema, data, (value, { formatting }) =>
    formatting ? writeValue(value, formatting as Formatting) : value,
  );
