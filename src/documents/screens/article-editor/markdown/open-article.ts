import type { Definition, Nodes, Root, RootContent } from 'mdast';
import { components, holderOf } from '../../../../content/articles/components';
import { parseMarkdown } from '../../../../content/articles/parse-markdown';
import { liftBlocks, splitArticle } from '../../../../content/articles/read-article';
import { isElement, pictureIn, propsOf, rewrite, walk } from '../../../../content/articles/syntax';
import type { Fault, Report } from '../../../../content/fault';
import { plainLines } from '../../../../content/plain-lines';
import type { Format } from './dialect';

/** One paragraph, list, table or component at the top level of the body. */
export interface OpenedBlock {
  nodes: RootContent[];
  lastLine: number;
  /** The block's original source, if it can be reused independently of the other blocks. */
  source?: string;
}

export interface OpenedArticle {
  /** The YAML front matter. */
  fields: string;
  body: string;
  blocks: OpenedBlock[];
  /** The placeholders that the article already uses. They stay placeholders even if the site no longer defines them. */
  placeholders: string[];
}

type Obstacle = Omit<Fault, 'file'>;

export const joinArticle = ({ fields, body }: Pick<OpenedArticle, 'fields' | 'body'>) =>
  `---\n${fields.trimEnd()}\n---\n\n${body}\n`;

/** Returns the reason why the rich text editor cannot represent a node, if there is one. */
function obstacleIn(node: RootContent, [parent]: Nodes[]): string | undefined {
  if (node.type.startsWith('footnote')) return 'footnotes are not supported; link the source in the sentence';
  if (node.type.startsWith('image') && !(parent && pictureIn(parent))) return 'a picture needs a line of its own';
  if (!isElement(node)) return;
  const { inline, holds, empty } = components.get(node.name ?? '') ?? {};
  const holder = holderOf(node.name);
  const isPart = (child: Nodes) => isElement(child) && child.name === holds;
  if (!inline && node.type === 'mdxJsxTextElement') return `<${node.name}> needs a line of its own`;
  if (holder && !(parent && isElement(parent) && parent.name === holder))
    return `<${node.name}> belongs inside <${holder}>`;
  if (holds && !node.children.every(isPart)) return `<${node.name}> must hold <${holds}> lines and nothing else`;
  if (empty && node.children.length) return `<${node.name}> holds nothing; close it with "/>"`;
  if (Object.values(propsOf(node)).some((value) => typeof value !== 'string'))
    return `<${node.name}> needs each value in double quotes`;
}

/**
 * Simplifies the tree for the editor. Placeholders become text in braces, reference links become inline links, and soft
 * line breaks become spaces.
 */
function simplify(tree: Root, format: Format, definitions: Definition[], placeholders: string[]) {
  function asText(node: RootContent, key: string): RootContent {
    placeholders.push(key);
    const text = { type: 'text', value: `{${key}}` } as const;
    return node.type.includes('Flow') ? { type: 'paragraph', children: [text] } : text;
  }
  rewrite(tree, (node): RootContent | RootContent[] => {
    if (isElement(node)) {
      if (node.name === 'br') return node.type === 'mdxJsxTextElement' ? { type: 'break' } : [];
      if (node.name === 'Name') return asText(node, 'name');
      return node.name === 'Claim' ? asText(node, `claim.${propsOf(node).id}`) : node;
    }
    switch (node.type) {
      case 'mdxFlowExpression':
      case 'mdxTextExpression':
        return asText(node, node.value.trim().replace(/\s+/g, ' '));
      case 'text': {
        const value = node.value.replaceAll('\n', ' ');
        return { ...node, value: format === 'md' ? value : value.replace(/\{[A-Za-z][\w.]*\}/g, '{$&}') };
      }
      case 'listItem':
        return { ...node, checked: undefined };
      case 'linkReference': {
        const { url = '', title } = definitions.find(({ identifier }) => identifier === node.identifier) ?? {};
        return { type: 'link', url, title, children: node.children };
      }
      default:
        return node.type === 'definition' ? [] : node;
    }
  });
}

/** Parses an article with the site's own parser, or returns the first fault that must be fixed in its source. */
export function openArticle(text: string, format: Format): OpenedArticle | Obstacle {
  const obstacles: Obstacle[] = [];
  const report: Report = (message, place) => obstacles.push({ message, ...place });
  const lines = plainLines(text, report);
  const parts = lines && splitArticle(lines, report);
  const tree = parts && parseMarkdown(parts.body, format, report);
  if (!lines || !parts || !tree) return obstacles[0] as Obstacle;

  const definitions: Definition[] = [];
  const placeholders: string[] = [];
  const blocks = tree.children.map((node) => {
    const block: Root = { type: 'root', children: [node] };
    rewrite(block, liftBlocks);
    walk(block, (inner, holders) => {
      const message = obstacleIn(inner, holders);
      if (message) report(message, { line: inner.position?.start.line });
      if (inner.type === 'definition') definitions.push(inner);
    });
    return { block, firstLine: node.position?.start.line ?? 0, lastLine: node.position?.end.line ?? 0 };
  });
  if (obstacles[0]) return obstacles[0];

  for (const { block } of blocks) simplify(block, format, definitions, placeholders);
  const standAlone = !definitions.length && blocks.every(({ firstLine }, at) => firstLine !== blocks[at - 1]?.lastLine);
  return {
    fields: lines.slice(parts.first + 1, parts.last).join('\n'),
    body: lines
      .slice(parts.last + 1)
      .join('\n')
      .replace(/^\s*\n/, '')
      .trimEnd(),
    blocks: blocks
      .filter(({ block }) => block.children.length)
      .map(({ block, firstLine, lastLine }) => ({
        nodes: block.children,
        lastLine,
        source: standAlone ? lines.slice(firstLine - 1, lastLine).join('\n') : undefined,
      })),
    placeholders,
  };
}
