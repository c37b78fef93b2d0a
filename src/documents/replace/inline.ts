import { sameData } from '../../content/data';
import type { RichNode } from '../../content/rich-text/schema';
import { fill, type Placeholders, placeholdersIn, undoubleBraces } from '../../lib/placeholders';
import { patternFor } from './pattern';

// A field's string and a paragraph of rich text are both handled as inline nodes, so that one search serves both.

const textNode = (text: string): RichNode => ({ type: 'text', text });
export const literalNodes = (text: string) => (text ? [textNode(text)] : []);
const keyOf = ({ type, attrs }: RichNode) => (type === 'placeholder' ? `${attrs?.key}` : undefined);

const inBraces = /(\{\{[A-Za-z][\w.]*\}\}|\{[A-Za-z][\w.]*\})/;

/** A field's string as nodes. */
export const nodesOf = (text: string): RichNode[] =>
  text.split(inBraces).flatMap((part) => {
    const [key] = placeholdersIn(part);
    return key ? { type: 'placeholder', attrs: { key } } : literalNodes(undoubleBraces(part));
  });

/** The opposite of `nodesOf`. */
export const stringOf = (nodes: RichNode[]) =>
  joined(nodes)
    .map((node) => node.text?.replace(/\{[A-Za-z][\w.]*\}/g, '{$&}') ?? `{${keyOf(node)}}`)
    .join('');

/** Joins the neighbouring texts that have the same marks. */
export function joined(nodes: RichNode[]): RichNode[] {
  const result: RichNode[] = [];
  for (const node of nodes) {
    const last = result.at(-1);
    if (last?.text && node.text && sameData(last.marks, node.marks)) last.text += node.text;
    else result.push({ ...node });
  }
  return result;
}

/** What a visitor reads in place of a node. */
function readingOf(node: RichNode, placeholders: Placeholders): string {
  if (node.type === 'placeholder') return fill(`{${keyOf(node)}}`, placeholders);
  return node.type === 'lineBreak' ? '\n' : (node.text ?? '');
}

export const textOf = (nodes: RichNode[], placeholders: Placeholders) =>
  nodes.map((node) => readingOf(node, placeholders)).join('');

export interface Range {
  start: number;
  end: number;
}

/** Where each node stands in `textOf(nodes)`. A placeholder has its `key`. */
export function rangesOf(nodes: RichNode[], placeholders: Placeholders) {
  let end = 0;
  return nodes.map((node) => {
    const start = end;
    end += readingOf(node, placeholders).length;
    return { start, end, key: keyOf(node), isCode: node.marks?.some(({ type }) => type === 'code') };
  });
}

const characters = (nodes: RichNode[]) =>
  nodes.flatMap((node) => (node.text ? [...node.text].map((text) => ({ ...node, text })) : node));

/** The replacement as nodes. The words of a placeholder that it repeats stay a placeholder. */
function replacementFor(found: RichNode[], replacement: string, placeholders: Placeholders): RichNode[] {
  const keys = found.flatMap((node) => keyOf(node) ?? []);
  const isPlaceholder = (key: string) => Object.hasOwn(placeholders, key) || keys.includes(key);
  let nodes = nodesOf(replacement).map((node) => {
    const key = keyOf(node);
    return key && !isPlaceholder(key) ? textNode(`{${key}}`) : node;
  });
  for (const key of keys.filter((key) => placeholders[key])) {
    const pattern = patternFor(`${placeholders[key]}`, { matchCase: true, wholeWord: true });
    const between = (part: string, at: number) => [
      at ? { type: 'placeholder', attrs: { key } } : [],
      literalNodes(part),
    ];
    nodes = nodes.flatMap((node) => node.text?.split(pattern).flatMap(between).flat() ?? node);
  }
  return nodes;
}

const isAlike = (a?: RichNode, b?: RichNode) => a && b && a.text === b.text && keyOf(a) === keyOf(b);

/** Characters that stay the same at either end keep their marks. New ones get those of the first that they replace. */
function withMarks(found: RichNode[], fresh: RichNode[]): RichNode[] {
  const most = Math.min(found.length, fresh.length);
  let [head, tail] = [0, 0];
  while (head < most && isAlike(found[head], fresh[head])) head++;
  while (head + tail < most && isAlike(found.at(-1 - tail), fresh.at(-1 - tail))) tail++;
  const { marks } = found[Math.min(head, found.length - 1)] ?? {};
  const middle = fresh.slice(head, fresh.length - tail).map((node) => ({ ...node, ...(marks && { marks }) }));
  return [...found.slice(0, head), ...middle, ...found.slice(found.length - tail)];
}

/** Replaces these ranges of `textOf(nodes)`, which must be in order. A writer's note inside one is kept. */
export function replaceRanges(nodes: RichNode[], ranges: Range[], replacement: string, placeholders: Placeholders) {
  const result: RichNode[] = [];
  let [at, next, found] = [0, 0, [] as RichNode[]];
  for (const node of characters(nodes)) {
    const range = ranges[next];
    if (!range || at < range.start || node.type === 'comment') result.push(node);
    else found.push(node);
    at += readingOf(node, placeholders).length;
    if (!range || at < range.end) continue;
    result.push(...withMarks(found, characters(replacementFor(found, replacement, placeholders))));
    [next, found] = [next + 1, []];
  }
  return joined(result);
}
