import type { Nodes, RootContent } from 'mdast';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx-jsx';

export type Element = MdxJsxFlowElement | MdxJsxTextElement;

/** How a file's body is read. */
export interface Dialect {
  /** Whether it may hold components, placeholders and notes. */
  mdx: boolean;
  /** Whether it was stored before HTML and other tools' syntax were understood, and so must read as it did then. */
  tagsAreText: boolean;
}

/** Reports a fault at a node's line. */
export type ReportAt = (message: string, at: Nodes) => void;

/** Thrown to stop reading a file at once. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

export const isElement = (node: Nodes): node is Element =>
  node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';

export function attributesOf(node: Element, report: ReportAt): Record<string, string> {
  const entries = node.attributes.map((prop) => ['name' in prop ? prop.name : '...', prop.value] as const);
  for (const [name, value] of entries)
    if (name === '...' || typeof value !== 'string')
      report(`<${node.name}> ${name}: needs a value in double quotes`, node);
  return Object.fromEntries(entries.map(([name, value]) => [name, `${value}`]));
}

/** Calls `visit` for each node under `parent`. */
export function walkMarkdown(parent: Nodes, visit: (node: RootContent) => void) {
  for (const child of 'children' in parent ? parent.children : []) {
    visit(child);
    walkMarkdown(child, visit);
  }
}
