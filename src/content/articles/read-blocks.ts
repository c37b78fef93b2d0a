import type { Definition, List, Nodes, Root, RootContent, Table } from 'mdast';
import type { Report } from '../fault';
import { limits } from '../limits';
import { over } from '../rich-text/limit-fault';
import { type RichNode, richText } from '../rich-text/schema';
import { linkOf, nameOf } from '../rich-text/walk';
import { type Reading, readInline } from './read-inline';
import { attributesOf, type Dialect, type Element, type ReportAt, walkMarkdown } from './syntax';

const isBlock = ({ type }: RichNode) => richText.nodes[type]?.isBlock;
const isSpace = ({ type, text }: RichNode) => type === 'lineBreak' || text?.trim() === '';

/** Turns a Markdown tree into rich text, not yet normalised, and notes in `lines` where each node began. */
export function readBlocks(
  tree: Root,
  dialect: Dialect,
  lines: Map<RichNode, number | undefined>,
  reportLine: Report,
): RichNode[] {
  const report: ReportAt = (message, { position }) => reportLine(message, { line: position?.start.line });
  const definitions = new Map<string, Definition>();
  const cited = new Set<string>();
  walkMarkdown(tree, (node) => {
    if (node.type === 'definition' && !definitions.has(node.identifier)) definitions.set(node.identifier, node);
    if (node.type === 'linkReference' || node.type === 'imageReference') cited.add(node.identifier);
  });

  function at(source: Nodes, node: RichNode) {
    lines.set(node, source.position?.start.line);
    return node;
  }
  const reading: Reading = { ...dialect, report, definitions, at, component };

  function component(element: Element): RichNode {
    const { type, name, children } = element;
    const content =
      type === 'mdxJsxTextElement' ? paragraph(element, children) : blocks(children, name === 'Checklist');
    return { type: 'component', attrs: { name, props: attributesOf(element, report) }, content };
  }

  /** Refuses the blocks among words, where rich text has no place for them. */
  function words(nodes: RichNode[]): RichNode[] {
    for (const node of nodes.filter(isBlock)) {
      const what = node.type === 'picture' ? 'this picture' : `<${nameOf(node) ?? 'Node'}>`;
      reportLine(`${what} needs a line of its own, with a blank line above and below`, { line: lines.get(node) });
    }
    return nodes;
  }

  /** Markdown also calls it a paragraph when a line holds only pictures, or components such as `<Step>text</Step>`. */
  function paragraph(source: Nodes, children: RootContent[]): RichNode[] {
    const content = readInline(children, reading);
    const parts = content.filter((node) => !isSpace(node));
    if (!parts.some(isBlock) || !parts.every((node) => isBlock(node) || node.type === 'comment'))
      return [at(source, { type: 'paragraph', content: words(content) })];
    if (parts.some(linkOf))
      report('a picture or a component cannot be a link. Put the link on a line below it', source);
    return parts.map((node) =>
      isBlock(node) ? Object.assign(node, { marks: [] }) : { type: 'paragraph', content: [node] },
    );
  }

  function table({ children: rows, align }: Table): RichNode[] {
    const width = rows[0]?.children.length ?? 0;
    // Short rows are filled out later, which must not make millions of cells.
    if (width * rows.length > limits.tableCells && !dialect.tagsAreText) report(over.tableCells, rows[0] as Nodes);
    return rows.map((row) => {
      const cells = row.children.map((cell, column) => ({
        type: 'cell',
        attrs: { align: align?.[column] ?? '' },
        content: words(readInline(cell.children, reading)),
      }));
      if (cells.slice(width).some(({ content }) => !content.every((node) => isSpace(node) || node.type === 'comment')))
        report('this row has more cells than the table has columns. Write \\| for a | inside a cell', row);
      return at(row, { type: 'row', content: cells.slice(0, width) });
    });
  }

  function list({ ordered, start, children }: List, inChecklist: boolean): RichNode {
    const content = children.map((item) => {
      if (typeof item.checked === 'boolean' && !inChecklist)
        report('tick boxes need <Checklist>, in an .mdx file. For a plain list, take out the [ ]', item);
      return at(item, { type: 'item', content: blocks(item.children) });
    });
    return ordered ? { type: 'numberedList', attrs: { start: start ?? 1 }, content } : { type: 'bulletList', content };
  }

  /** Markdown hides a definition. A numbered one that no link uses, such as `[1]: https://…`, lists a source. */
  function listedSource(node: Definition): RichNode[] {
    const { identifier, label, url, title } = node;
    // `[//]: # (words)` is how a comment is written in plain Markdown.
    if (cited.delete(identifier) || /^#?$/.test(url) || !(dialect.tagsAreText || /^\d+$/.test(identifier))) return [];
    const text = (value: string) => ({ type: 'text', value }) as const;
    const link = { type: 'link' as const, url, children: [text(url)] };
    return paragraph(node, [text(`[${label}]: `), link, text(` ${title ?? ''}`)]);
  }

  function block(node: RootContent, inChecklist: boolean): RichNode | RichNode[] {
    switch (node.type) {
      case 'paragraph':
        return paragraph(node, node.children);
      case 'heading':
        return { type: 'heading', attrs: { level: node.depth }, content: words(readInline(node.children, reading)) };
      case 'blockquote':
        return { type: 'quote', content: blocks(node.children) };
      case 'list':
        return list(node, inChecklist);
      case 'table':
        return { type: 'table', content: table(node) };
      case 'code':
        return {
          type: 'codeBlock',
          attrs: { language: node.lang ?? '' },
          content: [{ type: 'text', text: node.value }],
        };
      case 'thematicBreak':
        return { type: 'rule' };
      case 'definition':
        return listedSource(node);
      default:
        return paragraph(node, [node]);
    }
  }

  function blocks(nodes: RootContent[], inChecklist = false): RichNode[] {
    return nodes.flatMap((node) => {
      const read = block(node, inChecklist);
      return Array.isArray(read) ? read : at(node, read);
    });
  }

  return blocks(tree.children);
}
