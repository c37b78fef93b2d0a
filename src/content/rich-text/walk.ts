import type { RichNode } from './schema';

/** Calls `visit` for each node in reading order, with its child indexes from the top and its parent. */
export function walk(
  nodes: RichNode[],
  visit: (node: RichNode, path: number[], parent?: RichNode) => void,
  above: number[] = [],
  parent?: RichNode,
) {
  for (const [index, node] of nodes.entries()) {
    const path = [...above, index];
    visit(node, path, parent);
    if (node.content) walk(node.content, visit, path, node);
  }
}

export const propsOf = (node: RichNode) => (node.attrs?.props ?? {}) as Record<string, string>;

/** A component's name. Other nodes have none. */
export const nameOf = (node?: RichNode) => (node?.type === 'component' ? `${node.attrs?.name}` : undefined);

export const linkOf = (node?: RichNode) => node?.marks?.find(({ type }) => type === 'link');

export const holdsText = ({ type }: RichNode) => type === 'paragraph' || type === 'heading' || type === 'cell';
