import { Mark } from 'prosemirror-model';
import { components } from '../articles/components';
import { sameData } from '../data';
import { type RichNode, richText } from './schema';

type Attrs = Record<string, unknown>;

/** Gives every line ending as `\n`, and removes control characters and halves of a surrogate pair. */
export const visible = (text: string) =>
  text.replace(/\r\n?|[\v\f\u0085]/g, '\n').replace(/(?![\t\n])\p{Cc}|\p{Cs}/gu, '');

const oneLine = (text: string) => visible(text).replace(/[\t\n]/g, ' ');

const within = (value: unknown, min: number, max: number) =>
  Math.min(max, Math.max(min, Math.round(Number(value)) || min));

/** A component's settings as text, in the order of its form. */
function tidyProps({ name, props }: Attrs) {
  const given = new Map(Object.entries(props ?? {}).filter(([, value]) => value != null));
  const known = Object.keys(components.get(`${name}`)?.props.shape ?? {}).filter((key) => given.has(key));
  const asText = (value: unknown) => oneLine(typeof value === 'string' ? value : JSON.stringify(value));
  const keys = new Set([...known, ...[...given.keys()].sort()]);
  return Object.fromEntries([...keys].map((key) => [key, asText(given.get(key))]));
}

function tidyAttrs(given: Attrs): { attrs?: Attrs } {
  const attrs: Attrs = {};
  for (const [name, value] of Object.entries(given)) {
    if (name === 'props') attrs.props = tidyProps({ ...attrs, props: value });
    else if (name === 'level') attrs.level = within(value, 1, 6);
    else if (name === 'start') attrs.start = within(value, 0, 999_999_999);
    else attrs[name] = oneLine(`${value}`).trim();
  }
  return Object.keys(attrs).length ? { attrs } : {};
}

/** A node's own fields, with its defaults filled in and its keys in ProseMirror's order. */
function copy({ type, attrs, marks }: RichNode, content: RichNode[] = []): RichNode {
  const sorted = Mark.setFrom((marks ?? []).map(richText.markFromJSON));
  return {
    type,
    ...(type !== 'text' && tidyAttrs(richText.nodes[type]?.create(attrs).attrs ?? {})),
    ...(content.length > 0 && { content }),
    ...(sorted.length > 0 && { marks: sorted.map((mark) => ({ type: mark.type.name, ...tidyAttrs(mark.attrs) })) }),
  };
}

/** Removes the spaces from one end of each line, and the line breaks from that end of the block. */
function trimLines(nodes: RichNode[], trim: (text: string) => string): RichNode[] {
  const kept: RichNode[] = [];
  for (const node of nodes) {
    const last = kept.at(-1);
    if (node.text && (!last || last.type === 'lineBreak')) node.text = trim(node.text);
    if (node.text !== '' && (last || node.type !== 'lineBreak')) kept.push(node);
  }
  return kept;
}

/** Normalises nodes that fit the schema, and tells `copied` which node each new one came from. */
export function normaliseBlocks(nodes: RichNode[], copied?: (from: RichNode, to: RichNode) => void): RichNode[] {
  function from(node: RichNode, made: RichNode) {
    copied?.(node, made);
    return made;
  }

  function inline(nodes: RichNode[] = []): RichNode[] {
    const joined: RichNode[] = [];
    for (const node of nodes) {
      if (node.type !== 'text') {
        joined.push(from(node, copy(node)));
        continue;
      }
      const marked = copy(node);
      for (const [index, text] of visible(`${node.text}`).split('\n').entries()) {
        if (index) joined.push(from(node, { ...marked, type: 'lineBreak' }));
        const last = joined.at(-1);
        if (last?.text && sameData(last.marks, marked.marks)) last.text += text;
        else if (text) joined.push(from(node, { ...marked, text }));
      }
    }
    const started = trimLines(joined, (text) => text.trimStart());
    return trimLines(started.reverse(), (text) => text.trimEnd()).reverse();
  }

  /** Fills short rows, and aligns each column as its heading is. */
  function rows(given: RichNode[]): RichNode[] {
    const width = given.reduce((most, row) => Math.max(most, row.content?.length ?? 0), 0);
    const aligns = Array.from({ length: width }, (_, column) => {
      const align = `${given[0]?.content?.[column]?.attrs?.align}`;
      return ['left', 'center', 'right'].includes(align) ? align : '';
    });
    return given.map((row) => {
      const cells = aligns.map((align, at) =>
        copy({ type: 'cell', attrs: { align } }, inline(row.content?.[at]?.content)),
      );
      return from(row, copy(row, cells));
    });
  }

  function contentOf({ type, content: children = [] }: RichNode): RichNode[] {
    if (type === 'paragraph' || type === 'heading') return inline(children);
    if (type === 'table') return rows(children);
    if (type !== 'codeBlock') return type === 'item' ? orEmptyParagraph(blocks(children)) : blocks(children);
    // A no-break space looks like a space, and breaks the command of whoever copies it.
    const text = visible(children.map(({ text }) => text).join('')).replaceAll('\u00A0', ' ');
    return text ? [{ type: 'text', text }] : [];
  }

  const blocks = (nodes: RichNode[]): RichNode[] =>
    nodes.flatMap((node) => {
      const content = contentOf(node);
      const isUnseen = !content.length && ['paragraph', 'heading', 'quote'].includes(node.type);
      return isUnseen ? [] : from(node, copy(node, content));
    });

  return orEmptyParagraph(blocks(nodes));
}

const orEmptyParagraph = (blocks: RichNode[]) => (blocks.length ? blocks : [{ type: 'paragraph' }]);

/**
 * The one form in which rich text is stored and compared, without what no reader could see. Empty text is one empty
 * paragraph. Throws if the nodes do not fit the schema.
 */
export function normaliseRichText(nodes: RichNode[]): RichNode[] {
  if (!Array.isArray(nodes)) throw new RangeError('Rich text must be a list of blocks');
  const doc = richText.nodeFromJSON({ type: 'doc', content: orEmptyParagraph(nodes) });
  doc.check();
  return normaliseBlocks(doc.toJSON().content);
}
