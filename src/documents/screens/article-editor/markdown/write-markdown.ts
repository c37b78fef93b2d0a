import type { PhrasingContent, Root, RootContent, Text } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import type { MdxJsxFlowElement } from 'mdast-util-mdx-jsx';
import { type Handle, type Options, toMarkdown } from 'mdast-util-to-markdown';
import { components } from '../../../../content/articles/components';
import { propsOf, rewrite } from '../../../../content/articles/syntax';
import { hideTypedMarks } from '../../../../content/articles/typed-marks';
import { braces, type Dialect } from './dialect';
import { isPhrasing } from './normalise-tree';

const quoted = (value: unknown) => `"${`${value}`.replace(/&(?=#?\w+;)/g, '&amp;').replaceAll('"', '&quot;')}"`;

/** Writes a component. Inline content stays on the same line as the tags, so that it is not parsed as a paragraph. */
const element: Handle = (node: MdxJsxFlowElement, _parent, state, info) => {
  const { name, children } = node;
  const start = [name, ...Object.entries(propsOf(node)).map(([key, value]) => `${key}=${quoted(value)}`)].join(' ');
  if (!children.length) return `<${start} />`;
  if (children.every(isPhrasing)) {
    const leave = state.enter('phrasing');
    const words = state.containerPhrasing(
      { type: 'paragraph', children: children as RootContent[] as PhrasingContent[] },
      { ...info, before: '>', after: '<' },
    );
    leave();
    return `<${start}>${words}</${name}>`;
  }
  if (!components.get(name ?? '')?.holds) return `<${start}>\n\n${state.containerFlow(node, info)}\n\n</${name}>`;
  const parts = children.map((part) => state.handle(part, node, state, info));
  return [`<${start}>`, ...parts.map((part) => (part.includes('\n') ? part : `  ${part}`)), `</${name}>`].join('\n');
};

/**
 * Writes a character reference wherever a backslash escape would be parsed as part of a Windows path, as in `\\Windows`
 * or `C:\*.exe`.
 */
const unmistakableText: Handle = (node: Text, _parent, state, info) => {
  const written = state.safe(node.value, info);
  const read = hideTypedMarks(written);
  return written.replace(/\\(.)/g, (escaped, mark, at) => (read[at] === '\\' ? escaped : `&#${mark.charCodeAt(0)};`));
};

const common: Options = {
  bullet: '-',
  rule: '-',
  resourceLink: true,
  extensions: [gfmToMarkdown({ tablePipeAlign: false })],
};

const options: Record<Dialect['format'], Options> = {
  md: common,
  mdx: {
    ...common,
    handlers: { mdxJsxFlowElement: element, mdxTextExpression: ({ value }) => `{${value}}`, break: () => '<br />' },
    unsafe: [
      { character: '<', inConstruct: 'phrasing' },
      { character: '{', inConstruct: 'phrasing' },
      // Validation rejects a paragraph that starts with `import` or `export`, so the first letter is escaped.
      { character: 'i', atBreak: true, after: 'mport\\s' },
      { character: 'e', atBreak: true, after: 'xport\\s' },
    ],
  },
};

function withPlaceholders(text: string, placeholders: Dialect['placeholders']): RootContent[] {
  const nodes: RootContent[] = [];
  let end = 0;
  for (const { 0: written, 1: key, index } of text.matchAll(braces)) {
    if (key && !placeholders.has(key)) continue;
    nodes.push(
      { type: 'text', value: text.slice(end, index) },
      { type: 'mdxTextExpression', value: written.slice(1, -1) },
    );
    end = index + written.length;
  }
  nodes.push({ type: 'text', value: text.slice(end) });
  return nodes.filter((node) => 'value' in node && node.value);
}

/** Writes Markdown that the site's parser reads back as the same content. */
export function writeMarkdown(nodes: RootContent[], { format, placeholders }: Dialect): string {
  const tree: Root = { type: 'root', children: structuredClone(nodes) };
  if (format === 'mdx')
    rewrite(tree, (node) => (node.type === 'text' ? withPlaceholders(node.value, placeholders) : node));
  const usual = options[format];
  const text = toMarkdown(tree, usual);
  if (hideTypedMarks(text) === text) return text.trimEnd();
  // The site's parser would read some of this markup as literal text. Writing emphasis with `_` and doubling the
  // backslashes avoids that.
  const unsafe = [...(usual.unsafe ?? []), { character: '\\', inConstruct: 'phrasing' as const }];
  const handlers = { ...usual.handlers, text: unmistakableText };
  return toMarkdown(tree, { ...usual, emphasis: '_', unsafe, handlers }).trimEnd();
}
