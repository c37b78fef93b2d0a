import { fill, type Placeholders } from '../../lib/placeholders';
import { markTags, nestMarks, type Span } from '../rich-text/nest-marks';
import type { RichNode } from '../rich-text/schema';
import { nameOf, propsOf } from '../rich-text/walk';
import type { ContentsEntry } from './anchors';
import { components } from './components';
import { isNote, wordsOf } from './fill-in';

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

function part(tag: string, children: Piece[], given: Record<string, unknown> = {}): Part {
  const props = Object.entries(given).flatMap(([name, value]) => (value == null ? [] : [[name, `${value}`]]));
  return { tag, ...(props.length && { props: Object.fromEntries(props) }), ...(children.length && { children }) };
}

/** Reduces validated rich text to what rendering needs. `contents` gives the top-level headings their ids. */
export function piecesOf(body: RichNode[], placeholders: Placeholders, contents: ContentsEntry[] = []): Piece[] {
  const seen = { table: 0, code: 0 };
  const ids = new Map(body.filter(({ type }) => type === 'heading').map((node, index) => [node, contents[index]?.id]));
  const words = (node: RichNode) => wordsOf(node, placeholders);

  function span(node: Span | RichNode): Piece | Piece[] {
    if ('mark' in node) {
      const { type, attrs } = node.mark;
      return part(`${markTags[type]}`, node.children.flatMap(span), { href: attrs?.href, title: attrs?.title || null });
    }
    if (node.type === 'lineBreak') return part('br', []);
    if (node.type !== 'placeholder') return node.text ?? [];
    const key = `${node.attrs?.key}`;
    // A claim such as 60-90% must not break at its hyphen.
    const isClaim = /^claim\.\w+$/.test(key) || Object.hasOwn(placeholders, `claim.${key}`);
    return isClaim ? part('Unbroken', [words(node)]) : words(node);
  }

  const inline = ({ content = [] }: RichNode) => nestMarks(content).flatMap(span);

  /** Labels each cell with its column, which a phone shows when it stacks the row. */
  function table({ content: [head, ...rows] = [] }: RichNode): Part {
    const heads = head?.content ?? [];
    const columns = heads.map(words);
    const cell = (tag: string, node: RichNode, props = {}) =>
      part(tag, inline(node), { ...props, align: node.attrs?.align || null });
    const lines = rows.map(({ content = [] }) =>
      part(
        'tr',
        content.map((node, at) =>
          at ? cell('td', node, { 'data-label': columns[at] }) : cell('th', node, { scope: 'row' }),
        ),
      ),
    );
    const top = heads.map((node) => cell('th', node));
    const wide = columns.length > 3 || rows.some((row) => words(row).length > phoneRowLength);
    const sections = [part('thead', [part('tr', top)]), part('tbody', lines)];
    return part('Table', sections, { number: ++seen.table, phone: wide ? 'stack' : 'keep' });
  }

  const shown = ({ content = [] }: RichNode) => content.filter((node) => !isNote(node));
  const hasParagraphs = (node: RichNode) => shown(node).filter(({ type }) => type === 'paragraph').length > 1;
  const blocks = (parent: RichNode) => shown(parent).map(block);
  const bare = (parent: RichNode) =>
    shown(parent).flatMap((node) => (node.type === 'paragraph' ? inline(node) : block(node)));

  function items({ content = [] }: RichNode): Part[] {
    const draw = content.some(hasParagraphs) ? blocks : bare;
    return content.map((item) => part('li', draw(item)));
  }

  function component(node: RichNode): Part {
    const name = `${nameOf(node)}`;
    const props = Object.entries(propsOf(node)).map(([key, value]) => [key, fill(value, placeholders)]);
    const draw = components.get(name)?.sentence && !hasParagraphs(node) ? bare : blocks;
    return part(name, name === 'Checklist' ? shown(node).flatMap(items) : draw(node), Object.fromEntries(props));
  }

  function block(node: RichNode): Part {
    const { level, start, language, src, alt, caption } = node.attrs ?? {};
    switch (node.type) {
      case 'paragraph':
        return part('p', inline(node));
      case 'heading':
        return part(`h${level}`, inline(node), { id: ids.get(node) });
      case 'quote':
        return part('blockquote', blocks(node));
      case 'bulletList':
        return part('ul', items(node));
      case 'numberedList':
        return part('ol', items(node), { start: start === 1 ? null : start });
      case 'table':
        return table(node);
      case 'codeBlock':
        return part('Code', [node.content?.[0]?.text ?? ''], { number: ++seen.code, language: language || null });
      case 'rule':
        return part('hr', []);
      case 'picture':
        return part('Picture', [], { src, alt, caption: caption || null });
      default:
        return component(node);
    }
  }

  return blocks({ type: 'doc', content: body });
}
