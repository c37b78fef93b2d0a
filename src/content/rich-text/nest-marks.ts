import { sameData } from '../data';
import type { RichNode } from './schema';
import { linkOf } from './walk';

export type RichMark = NonNullable<RichNode['marks']>[number];

/** A mark around what it covers, as HTML and Markdown have it. */
export interface Span {
  mark: RichMark;
  children: (Span | RichNode)[];
}

export const markTags: Record<string, string> = {
  link: 'a',
  bold: 'strong',
  italic: 'em',
  strike: 'del',
  superscript: 'sup',
  subscript: 'sub',
  code: 'code',
};

/** Where a mark that starts at `start` ends. It stops short of a link that it would cut in two. */
function reach(nodes: RichNode[], start: number, mark: RichMark): number {
  let end = start;
  while (nodes[end]?.marks?.some((other) => sameData(other, mark))) end++;
  const link = linkOf(nodes[end]);
  while (link && end > start && sameData(linkOf(nodes[end - 1]), link)) end--;
  return end;
}

/** Turns a block's marked nodes into spans. The mark that reaches furthest goes outside, and code always inside. */
export function nestMarks(nodes: RichNode[]): Span['children'] {
  const nested: Span['children'] = [];
  for (let start = 0; start < nodes.length; ) {
    const node = nodes[start] as RichNode;
    const [outer] = (node.marks ?? [])
      .map((mark) => ({ mark, end: mark.type === 'code' ? start + 1 : reach(nodes, start, mark) }))
      .sort((a, b) => b.end - a.end);
    const covered = nodes.slice(start, outer?.end ?? start + 1);
    const unmarked = (node: RichNode) => ({
      ...node,
      marks: node.marks?.filter(({ type }) => type !== outer?.mark.type),
    });
    nested.push(outer ? { mark: outer.mark, children: nestMarks(covered.map(unmarked)) } : node);
    start += covered.length;
  }
  return nested;
}
