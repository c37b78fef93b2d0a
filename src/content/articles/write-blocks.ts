import type { RichNode } from '../rich-text/schema';
import { nameOf, propsOf } from '../rich-text/walk';
import { components } from './components';
import { asJson, quoted, target, writeInline, writeParagraph } from './write-inline';

const rules: Record<string, string> = { left: ':--', center: ':-:', right: '--:' };

function writeTable({ content: rows = [] }: RichNode): string {
  const line = (cells: string[]) => `| ${cells.join(' | ')} |`;
  const [head, ...body] = rows.map(({ content = [] }) =>
    line(content.map((cell) => writeInline(cell.content, { inTable: true }))),
  );
  const rule = line((rows[0]?.content ?? []).map(({ attrs }) => rules[`${attrs?.align}`] ?? '---'));
  return [head, rule, ...body].join('\n');
}

function writeCode(node: RichNode): string {
  const text = (node.content ?? []).map(({ text }) => text).join('');
  const language = `${node.attrs?.language ?? ''}`;
  if (text.includes('\uFFFD') || /[^\w+#.-]/.test(language)) return asJson(node);
  const fence = '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 3));
  return [fence + language, ...(text ? [text] : []), fence].join('\n');
}

const isOneLine = (node: RichNode) =>
  components.get(nameOf(node) ?? '')?.sentence && node.content?.length === 1 && node.content[0]?.type === 'paragraph';

function writeComponent(node: RichNode): string {
  const { content = [] } = node;
  const name = nameOf(node) ?? '';
  const props = Object.entries(propsOf(node));
  if (!components.has(name) || props.some(([key]) => !/^[a-z]+$/i.test(key))) return asJson(node);
  const start = [name, ...props.map(([key, value]) => `${key}=${quoted(value)}`)].join(' ');
  if (!content.length) return `<${start} />`;
  if (isOneLine(node)) return `<${start}>${writeInline(content[0]?.content)}</${name}>`;
  const inner = writeBlocks(content);
  // Markdown takes parts with no blank line between them for one paragraph, which has its limits.
  const isCompact = content.length <= 100 && content.every(isOneLine) && inner.length < 5000;
  const parts = isCompact ? inner.split('\n\n').map((part) => `  ${part}`) : ['', inner, ''];
  return [`<${start}>`, ...parts, `</${name}>`].join('\n');
}

const isList = ({ type }: RichNode) => type === 'bulletList' || type === 'numberedList';

/** Whether an item needs no blank line: it is a paragraph, with at most a list that Markdown lets follow directly. */
function isTight({ content: [first, list, ...others] = [] }: RichNode): boolean {
  if (first?.type !== 'paragraph' || others.length) return false;
  if (!list) return true;
  const startsWithText = Boolean(list.content?.[0]?.content?.[0]?.content);
  return isList(list) && (list.attrs?.start ?? 1) === 1 && startsWithText && Boolean(list.content?.every(isTight));
}

function writeList({ type, attrs, content: items = [] }: RichNode, mark: string): string {
  const tight = items.every(isTight);
  const written = items.map(({ content = [] }, index) => {
    const marker = type === 'bulletList' ? mark : Math.min(Number(attrs?.start ?? 1) + index, 999_999_999) + mark;
    const text = writeBlocks(content, { gap: tight ? '\n' : '\n\n', after: mark });
    return `${marker} ${text.replace(/\n(?=[^\n])/g, `\n${' '.repeat(marker.length + 1)}`)}`.trimEnd();
  });
  return written.join(tight ? '\n' : '\n\n');
}

function writeBlock(node: RichNode, inList: boolean): string {
  const { level = 2, src = '', alt = '', caption } = node.attrs ?? {};
  switch (node.type) {
    case 'paragraph':
      return writeParagraph(node.content);
    case 'heading':
      return `${'#'.repeat(Math.min(6, Math.max(1, Number(level))))} ${writeInline(node.content)}`;
    case 'quote':
      return writeBlocks(node.content ?? [])
        .split('\n')
        .map((line) => (line ? `> ${line}` : '>'))
        .join('\n');
    case 'table':
      return writeTable(node);
    case 'codeBlock':
      return writeCode(node);
    case 'rule':
      // After a bullet, `---` would make the whole line a rule.
      return inList ? '___' : '---';
    case 'picture':
      return `![${writeInline([{ type: 'text', text: `${alt}` }])}]${target(src, caption)}`;
    default:
      return writeComponent(node);
  }
}

/** Writes blocks as MDX. Inside a list item, `after` is the item's mark. */
export function writeBlocks(nodes: RichNode[], { gap = '\n\n', after = '' } = {}): string {
  // A list takes the other mark straight after a list, or Markdown would join the two.
  let before = after;
  const written = nodes.map((node) => {
    const [usual, other] = node.type === 'bulletList' ? ['-', '*'] : ['.', ')'];
    before = isList(node) ? (before === usual ? other : usual) : '';
    return before ? writeList(node, before) : writeBlock(node, Boolean(after));
  });
  return written.join(gap);
}
