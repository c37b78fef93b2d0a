import type { Image, Nodes, RootContent } from 'mdast';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx-jsx';

export type Element = MdxJsxFlowElement | MdxJsxTextElement;

/** Reports a fault at a node's line. */
export type ReportAt = (message: string, at: Nodes) => void;

export const isElement = (node: Nodes): node is Element =>
  node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';

export const propsOf = ({ attributes }: Element): Record<string, unknown> =>
  Object.fromEntries(attributes.map((prop) => ['name' in prop ? prop.name : '...', prop.value]));

/** Calls `visit` for each node under `parent`, with the node's ancestors, nearest first. */
export function walk(parent: Nodes, visit: (node: RootContent, holders: Nodes[]) => void, above: Nodes[] = []) {
  if (!('children' in parent)) return;
  const holders = [parent, ...above];
  for (const child of parent.children) {
    visit(child, holders);
    walk(child, visit, holders);
  }
}

/** Replaces each node under `parent`, innermost first, with what `change` returns. */
export function rewrite(parent: Nodes, change: (node: RootContent) => RootContent | RootContent[]) {
  if (!('children' in parent)) return;
  for (const child of parent.children) rewrite(child, change);
  (parent.children as RootContent[]) = (parent.children as RootContent[]).flatMap(change);
}

const inline = new Set(['paragraph', 'heading', 'tableCell', 'emphasis', 'strong', 'delete', 'link', 'linkReference']);

/** The words of a node, with a space between blocks. */
export function textOf(node: Nodes): string {
  if ('children' in node) return node.children.map(textOf).join(inline.has(node.type) ? '' : ' ');
  return 'value' in node ? node.value : ' ';
}

/** The picture in a paragraph that contains nothing else. */
export function pictureIn(node: Nodes): Image | undefined {
  const [only, other] = node.type === 'paragraph' ? node.children : [];
  return only?.type === 'image' && !other ? only : undefined;
}
