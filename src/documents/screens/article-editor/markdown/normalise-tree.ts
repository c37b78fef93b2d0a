import type { Paragraph, PhrasingContent, Root, RootContent } from 'mdast';
import { isElement, rewrite } from '../../../../content/articles/syntax';

const phrasing = new Set(['text', 'emphasis', 'strong', 'delete', 'link', 'inlineCode', 'break', 'mdxTextExpression']);

export const isPhrasing = (node: RootContent): node is PhrasingContent => phrasing.has(node.type);

/** Wraps each run of inline nodes in a paragraph. */
export function asBlocks(nodes: RootContent[]): RootContent[] {
  const blocks: RootContent[] = [];
  let open: Paragraph | undefined;
  for (const node of nodes) {
    if (!isPhrasing(node)) {
      open = undefined;
      blocks.push(node);
    } else if (open) open.children.push(node);
    else {
      open = { type: 'paragraph', children: [node] };
      blocks.push(open);
    }
  }
  return blocks;
}

const isBlank = (node: RootContent): boolean =>
  node.type === 'break' ||
  (node.type === 'text' && !node.value.trim()) ||
  ('children' in node && isPhrasing(node) && node.children.every(isBlank));

function trimmed(nodes: PhrasingContent[]): PhrasingContent[] {
  const kept = nodes.slice(
    nodes.findIndex((node) => !isBlank(node)),
    nodes.findLastIndex((node) => !isBlank(node)) + 1,
  );
  return kept.map((node, at) => {
    if (node.type !== 'text') return node;
    const value = at ? node.value : node.value.trimStart();
    return { ...node, value: at === kept.length - 1 ? value.trimEnd() : value };
  });
}

/** Merges adjacent lists of the same kind, because Markdown would parse them as one list. */
function joinLists(nodes: RootContent[]): RootContent[] {
  const joined: RootContent[] = [];
  for (const node of nodes) {
    const last = joined.at(-1);
    if (node.type === 'list' && last?.type === 'list' && last.ordered === node.ordered)
      last.children.push(...node.children);
    else joined.push(node);
  }
  return joined;
}

function normaliseNode(node: RootContent): RootContent | RootContent[] {
  // Formatting that articles do not support, such as underline and colour, is unwrapped.
  if (node.type === 'mdxJsxTextElement' || `${node.type}` === 'highlight') return (node as Paragraph).children;
  switch (node.type) {
    case 'text':
      return node.value
        .replace(/(?!\n)[\p{Cc}\u00A0\u2028\u2029]/gu, ' ')
        .split(/(\n)/)
        .flatMap((value): RootContent[] =>
          value === '\n' ? [{ type: 'break' }] : value ? [{ type: 'text', value }] : [],
        );
    case 'emphasis':
    case 'strong':
    case 'delete':
    case 'link':
      return isBlank(node) ? node.children : node;
    case 'paragraph':
    case 'heading':
    case 'tableCell': {
      const children = trimmed(node.children);
      return children.length || node.type === 'tableCell' ? { ...node, children } : [];
    }
    case 'blockquote':
    case 'listItem': {
      const children = joinLists(asBlocks(node.children));
      return children.length ? ({ ...node, children, checked: undefined } as RootContent) : [];
    }
    case 'list':
      return node.children.length ? node : [];
    default:
      return isElement(node) ? ({ ...node, children: joinLists(node.children) } as RootContent) : node;
  }
}

/** Removes what an article cannot show: styling, empty paragraphs, and spaces at the ends of a line. */
export function normaliseTree(nodes: RootContent[]): RootContent[] {
  const tree: Root = { type: 'root', children: structuredClone(asBlocks(nodes)) };
  rewrite(tree, normaliseNode);
  return joinLists(tree.children);
}
