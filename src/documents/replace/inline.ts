import { sameData } from '../../content/data';
import { inlineOf, writtenWords } from '../../content/rich-text/running-text';
import type { RichNode } from '../../content/rich-text/schema';
import { fill, type Placeholders } from '../../lib/placeholders';
import { patternFor } from './pattern';

// A field's string and a paragraph of rich text are both handled as inline nodes, so that one search serves both.

const textNode = (text: string): RichNode => ({ type: 'text', text });
export const literalNodes = (text: string) => (text ? [textNode(text)] : []);
const keyOf = ({ type, attrs }: RichNode) => (type === 'placeholder' ? `${attrs?.key}` : undefined);

/** The opposite of `inlineOf`. */
export const stringOf = (nodes: RichNode[]) => nodes.map(writtenWords).join('');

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
    return { node, start, end, key: keyOf(node), isCode: node.marks?.some(({ type }) => type === 'code') };
  });
}

const characters = (nodes: RichNode[]) =>
  nodes.flatMap((node) => (node.text ? [...node.text].map((text) => ({ ...node, text })) : node));

/** The replacement as nodes. The words of a placeholder that it repeats stay a placeholder. */
function replacementFor(found: RichNode[], replacement: string, placeholders: Placeholders): RichNode[] {
  const keys = found.flatMap((node) => keyOf(node) ?? []);
  const isPlaceholder = (key: string) => Object.hasOwn(placeholders, key) || keys.includes(key);
  let nodes = inlineOf(replacement).map((node) => {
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
  const read = found.filter(({ type }) => type !== 'comment');
  const most = Math.min(read.length, fresh.length);
  let [head, tail] = [0, 0];
  while (head < most && isAlike(read[head], fresh[head])) head++;
  while (head + tail < most && isAlike(read.at(-1 - tail), fresh.at(-1 - tail))) tail++;
  const { marks } = read[Math.min(head, read.length - 1)] ?? {};
  const added = fresh.slice(head, fresh.length - tail).map((node) => ({ ...node, ...(marks && { marks }) }));
  const removed = new Set(read.slice(head, read.length - tail));
  const at = head < read.length ? found.indexOf(read[head] as RichNode) : found.length;
  return [...found.slice(0, at), ...added, ...found.slice(at).filter((node) => !removed.has(node))];
}

/** Cuts text nodes at each end of the ranges. */
function cutAt(nodes: RichNode[], ranges: Range[], placeholders: Placeholders): RichNode[] {
  const cuts = ranges.flatMap(({ start, end }) => [start, end]);
  return rangesOf(nodes, placeholders).flatMap(({ node, start, end }) => {
    if (!node.text) return node;
    const starts = [...new Set([start, ...cuts.filter((cut) => cut > start && cut < end)])].map((cut) => cut - start);
    return starts.map((from, at) => ({ ...node, text: node.text?.slice(from, starts[at + 1]) }));
  });
}

/** Replaces these ranges of `textOf(nodes)`, which must be in order. A writer's note inside one is kept. */
export function replaceRanges(nodes: RichNode[], ranges: Range[], replacement: string, placeholders: Placeholders) {
  const result: RichNode[] = [];
  let [next, found] = [0, [] as RichNode[]];
  for (const { node, start, end } of rangesOf(cutAt(nodes, ranges, placeholders), placeholders)) {
    const range = ranges[next];
    if (!range || start < range.start) result.push(node);
    else found.push(node);
    if (!range || end < range.end) continue;
    result.push(...withMarks(characters(found), characters(replacementFor(found, replacement, placeholders))));
    [next, found] = [next + 1, []];
  }
  return joined(result);
}
