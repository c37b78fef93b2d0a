import { parseDocument } from 'htmlparser2';
import type { Definition, Html, Nodes, RootContent } from 'mdast';
import type { RichMark } from '../rich-text/nest-marks';
import { type RichNode, richText } from '../rich-text/schema';
import { components } from './components';
import { attributesOf, type Dialect, type Element, isElement, type ReportAt } from './syntax';

/** What the reading of one body shares. */
export interface Reading extends Dialect {
  report: ReportAt;
  definitions: Map<string, Definition>;
  /** Notes the line that a node came from. */
  at(source: Nodes, node: RichNode): RichNode;
  component(element: Element): RichNode;
}

/** The mark of each HTML tag that is understood. Underlining has none, because it would look like a link. */
const markOfTag = new Map(
  Object.entries({
    link: 'a',
    bold: 'b strong',
    italic: 'i em cite var',
    strike: 's del strike',
    superscript: 'sup',
    subscript: 'sub',
    code: 'code kbd samp tt',
    '': 'u ins',
  }).flatMap(([mark, tags]) => tags.split(' ').map((tag) => [tag, mark] as const)),
);

const markOfNode = { strong: 'bold', emphasis: 'italic', delete: 'strike' };

function unknownTag(name: string, { mdx }: Dialect) {
  const remedy = 'To show it, write \\< or put it inside backticks';
  if (components.has(name) || name === 'Name' || name === 'Claim')
    return mdx ? `write this component as <${name} />` : `<${name}> needs a file whose name ends .mdx. ${remedy}`;
  if (/^[A-Z][a-z]/.test(name))
    return `<${name}> is not a component. ${remedy}. The components are ${[...components.keys()].join(', ')}`;
  return `<${name}> is not supported. Write it as Markdown, or take it out. ${remedy}`;
}

/** Reads `{name}`, `{{word}}` or a note. */
function readBraces(node: Nodes & { value: string }, report: ReportAt): RichNode {
  const key = node.value.trim();
  if (key.startsWith('{')) return { type: 'text', text: key };
  if (!key.startsWith('/*')) return { type: 'placeholder', attrs: { key } };
  if (!key.endsWith('*/')) report('end this note with */}, and put no } inside it', node);
  return { type: 'comment', attrs: { text: key.slice(2, -2) } };
}

function readElement(node: Element, { report, component }: Reading): RichNode {
  if (components.has(node.name ?? '')) return component(node);
  const { id, json = '' } = attributesOf(node, report);
  if (node.children.length) report(`<${node.name}> holds nothing; close it with "/>"`, node);
  if (node.name === 'br') return { type: 'lineBreak' };
  if (node.name === 'Name') return { type: 'placeholder', attrs: { key: 'name' } };
  if (node.name === 'Claim') return { type: 'placeholder', attrs: { key: `claim.${id ?? ''}` } };
  try {
    const read = richText.nodeFromJSON(JSON.parse(json));
    read.check();
    if (['comment', 'placeholder', 'codeBlock', 'component'].includes(read.type.name)) return read.toJSON();
  } catch {}
  report(
    node.name === 'Node'
      ? '<Node> has been changed by hand. Put it back as it was, or take it out'
      : unknownTag(`${node.name}`, { mdx: true, tagsAreText: false }),
    node,
  );
  return { type: 'lineBreak' };
}

/** Reads the content of a paragraph, a heading or a cell. Pictures and components in it come back as blocks. */
export function readInline(nodes: RootContent[], reading: Reading): RichNode[] {
  const { report, definitions } = reading;
  const read: RichNode[] = [];
  /** The marks that apply here. Tags open and close theirs in any order, as browsers allow. */
  const open: { mark?: RichMark; tag?: string; node: Nodes }[] = [];

  function add(source: Nodes, node: RichNode, ...own: RichMark[]) {
    const all = [...open.flatMap(({ mark }) => mark ?? []), ...own];
    // Of two marks that exclude each other, the inner one applies.
    const marks = new Map(all.map((mark) => [mark.type.replace('superscript', 'subscript'), mark]));
    read.push(reading.at(source, { ...node, marks: [...marks.values()] }));
  }

  function inside(mark: RichMark, node: Nodes & { children: RootContent[] }) {
    const entry = { mark, node };
    open.push(entry);
    node.children.forEach(one);
    open.splice(open.lastIndexOf(entry), 1);
  }

  function readTag(node: Html) {
    const [, closes, name] = node.value.match(/^<(\/?)([A-Za-z][\w-]*)/) ?? [];
    if (!name) {
      const end = node.value.indexOf('-->');
      if (end < 0 || node.value.slice(end + 3).trim()) report('end this comment with --> on a line of its own', node);
      return;
    }
    const tag = name.toLowerCase();
    const [element] = parseDocument(node.value).children;
    const {
      href,
      title = '',
      src = '',
      alt = '',
      style = '',
      hidden,
    } = element && 'attribs' in element ? element.attribs : {};
    if (hidden !== undefined || /display *: *none|visibility *: *hidden/i.test(style))
      return report(`this <${name}> is hidden. Take it out, with what it holds`, node);
    if (tag === 'br') return add(node, { type: 'lineBreak' });
    if (tag === 'img') return add(node, { type: 'picture', attrs: { src, alt, caption: title } });
    const type = markOfTag.get(tag);
    if (type === undefined) return closes ? undefined : report(unknownTag(name, reading), node);
    if (closes) {
      const index = open.findLastIndex((entry) => entry.tag === tag);
      if (index < 0) return report(`</${name}> closes a tag that is not open in its paragraph. Take it out`, node);
      open.splice(index, 1);
    } else if (open.length > 50) report(`<${name}> is inside too many other tags. Take some out`, node);
    else if (type === 'link')
      open.push({ tag, node, mark: href === undefined ? undefined : { type, attrs: { href, title } } });
    else open.push({ tag, node, mark: type ? { type } : undefined });
  }

  function one(node: RootContent) {
    if (isElement(node)) return add(node, readElement(node, reading));
    const target = 'url' in node ? node : 'identifier' in node ? definitions.get(node.identifier) : undefined;
    const [address, title] = [target?.url ?? '', target?.title ?? ''];
    switch (node.type) {
      case 'text':
        return add(node, { type: 'text', text: node.value.replaceAll('\n', ' ') });
      case 'inlineCode':
        return add(node, { type: 'text', text: node.value.replaceAll('\n', ' ') }, { type: 'code' });
      case 'break':
        return add(node, { type: 'lineBreak' });
      case 'strong':
      case 'emphasis':
      case 'delete':
        return inside({ type: markOfNode[node.type] }, node);
      case 'link':
      case 'linkReference':
        return inside({ type: 'link', attrs: { href: address, title } }, node);
      case 'image':
      case 'imageReference':
        return add(node, { type: 'picture', attrs: { src: address, alt: node.alt ?? '', caption: title } });
      case 'mdxTextExpression':
      case 'mdxFlowExpression':
        return add(node, readBraces(node, report));
      case 'html':
        return readTag(node);
      default:
        report('footnotes are not supported; link the source in the sentence', node);
    }
  }

  nodes.forEach(one);
  for (const { tag, node } of open)
    report(`<${tag}> is not closed. Put </${tag}> in the same paragraph, or write \\< to show it`, node);
  return read;
}
