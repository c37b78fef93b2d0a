import type { Definition, List, Root, RootContent, Table } from 'mdast';
import { isElement, pictureIn, propsOf, textOf, walk } from './syntax';

/**
 * A node of an article's body, as it is cached and rendered. Lower-case tags are HTML, and the others are components.
 */
export type Piece = string | Part;

export interface Part {
  tag: string;
  props?: Record<string, string>;
  children?: Piece[];
}

/** A row with more characters than this does not fit across a phone. */
const phoneRowLength = 44;

const plainTags: Partial<Record<RootContent['type'], string>> = {
  blockquote: 'blockquote',
  emphasis: 'em',
  strong: 'strong',
  delete: 'del',
  break: 'br',
  thematicBreak: 'hr',
};

function part(tag: string, children: Piece[], given: Record<string, unknown> = {}): Part {
  const props = Object.entries(given).flatMap(([name, value]) => (value == null ? [] : [[name, `${value}`]]));
  return { tag, ...(props.length && { props: Object.fromEntries(props) }), ...(children.length && { children }) };
}

const withoutParagraphs = (blocks: RootContent[]) =>
  blocks.flatMap((block): RootContent[] => (block.type === 'paragraph' ? block.children : [block]));

/** Reduces a validated Markdown tree to what rendering needs. */
export function piecesOf(tree: Root): Piece[] {
  const seen = { table: 0, code: 0 };
  const definitions = new Map<string, Definition>();
  walk(tree, (node) => {
    if (node.type === 'definition' && !definitions.has(node.identifier)) definitions.set(node.identifier, node);
  });

  /** Labels each cell with its column, which a phone shows when it stacks the row. */
  function table({ children: [head, ...rows], align }: Table): Part {
    const heads = head?.children ?? [];
    const columns = heads.map(textOf);
    const cell = (tag: string, nodes: RootContent[], index: number, props = {}) =>
      part(tag, all(nodes), { ...props, align: align?.[index] });
    const body = rows.map(({ children }) =>
      columns.map((column, index) => {
        const nodes = children[index]?.children ?? [];
        return index ? cell('td', nodes, index, { 'data-label': column }) : cell('th', nodes, 0, { scope: 'row' });
      }),
    );
    const top = heads.map(({ children }, index) => cell('th', children, index));
    const lines = body.map((cells) => part('tr', cells));
    const wide = columns.length > 3 || rows.some((row) => textOf(row).length > phoneRowLength);
    const sections = [part('thead', [part('tr', top)]), part('tbody', lines)];
    return part('Table', sections, { number: ++seen.table, phone: wide ? 'stack' : 'keep' });
  }

  function list({ ordered, start, spread, children }: List): Part {
    const loose = spread || children.some((item) => item.spread);
    const items = children.map((item) => part('li', all(loose ? item.children : withoutParagraphs(item.children))));
    return part(ordered ? 'ol' : 'ul', items, { start: start === 1 ? undefined : start });
  }

  function one(node: RootContent): Piece | Piece[] {
    if (isElement(node)) {
      const [first] = node.children;
      const children =
        node.name === 'Checklist' && first?.type === 'list'
          ? first.children.map((item) => part('li', all(withoutParagraphs(item.children))))
          : all(node.children);
      return part(node.name ?? '', children, propsOf(node));
    }
    switch (node.type) {
      case 'paragraph':
        return pictureIn(node) ? all(node.children) : part('p', all(node.children));
      case 'image':
        return part('Picture', [], { src: node.url, alt: node.alt, caption: node.title });
      case 'text':
        return 'unbroken' in node ? part('Unbroken', [node.value]) : node.value;
      case 'inlineCode':
        return part('code', [node.value.replaceAll('\n', ' ')]);
      case 'code':
        return part('Code', [node.value], { number: ++seen.code, language: node.lang });
      case 'heading':
        return part(`h${node.depth}`, all(node.children), { id: 'id' in node ? node.id : undefined });
      case 'link':
      case 'linkReference': {
        const target = node.type === 'link' ? node : definitions.get(node.identifier);
        return part('a', all(node.children), { href: target?.url, title: target?.title });
      }
      case 'list':
        return list(node);
      case 'table':
        return table(node);
    }
    const tag = plainTags[node.type];
    return tag ? part(tag, 'children' in node ? all(node.children) : []) : [];
  }

  const all = (nodes: RootContent[]): Piece[] => nodes.flatMap(one);
  return all(tree.children);
}
