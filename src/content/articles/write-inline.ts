import { markTags, nestMarks, type Span } from '../rich-text/nest-marks';
import type { RichNode } from '../rich-text/schema';
import { hideTypedMarks } from './typed-marks';
import { isWordItem } from './word-text';

const names: Record<string, string> = { '"': 'quot', '&': 'amp', '<': 'lt', '>': 'gt', '\u00A0': 'nbsp' };
const reference = (character: string) => `&${names[character] ?? `#${character.codePointAt(0)}`};`;

/** What a file cannot hold as it is: unusual spaces, the sign of a garbled file, and the start of a reference. */
const unwritable = /[^\S ]|\uFFFD|&(?=#?\w+;)/g;

/** Whatever could begin Markdown's syntax inside a line, a bare address included. */
const syntax = /[\\`*~[\]<{|]|(?<![a-z\d])_|_(?![a-z\d])|(?<=www)\.|(?<=https?):|(?<! )@|[!^]$|(?<=^| )#(?=#*$)/gi;

export const quoted = (value: unknown) =>
  `"${`${value}`.replace(unwritable, reference).replace(/["\\|`<>]|(?<=\])\(/g, reference)}"`;

/** The brackets after a link's or a picture's words. */
export function target(address: unknown, title: unknown) {
  const written = `${address}`.replace(unwritable, reference).replace(/["\\|`<>]|(?<=\])\(/g, reference);
  return `(${/^$|[ ()]/.test(written) ? `<${written}>` : written}${title ? ` ${quoted(title)}` : ''})`;
}

/** A node that Markdown has no way to say, such as a note that holds a brace. */
export const asJson = (node: RichNode) =>
  `<Node json='${JSON.stringify({ ...node, marks: undefined })
    .replace(unwritable, reference)
    .replace(/['\\|`<>]|(?<=\])\(/g, reference)}' />`;

const delimiters: Record<string, string> = { bold: '**', italic: '_', strike: '~~' };

interface Style {
  /** Tags and references only, for a line in which the reader would take a backslash or a `*` as typed. */
  strict?: boolean;
  code(text: string): string | undefined;
}

function writeLeaf(node: RichNode, { strict }: Style): string {
  const { key, text: note } = node.attrs ?? {};
  if (node.type === 'lineBreak') return '<br />';
  if (node.type === 'placeholder') return /^[A-Za-z][\w.]*$/.test(`${key}`) ? `{${key}}` : asJson(node);
  if (node.type === 'comment')
    return /[{}\\|`\uFFFD]|[^\S ]|\*\/|\]\(/.test(`${note}`) ? asJson(node) : `{/* ${note} */}`;
  const text = `${node.text}`;
  return text.replace(new RegExp(`(${unwritable.source})|${syntax.source}`, 'gi'), (character, isUnwritable) =>
    isUnwritable || strict ? reference(character) : `\\${character}`,
  );
}

function writeSpans(spans: Span['children'], style: Style): string {
  const textAt = (index: number) => {
    const span = spans[index];
    return span && 'text' in span ? span.text : undefined;
  };
  const written = spans.map((span, index) => {
    if (!('mark' in span)) return writeLeaf(span, style);
    const { mark, children } = span;
    const [first] = children;
    const code = mark.type === 'code' && first && 'text' in first && style.code(`${first.text}`);
    if (code) return code;
    const inner = writeSpans(children, style);
    if (mark.type === 'link') return `[${inner}]${target(mark.attrs?.href, mark.attrs?.title)}`;
    // A delimiter works only with no space on its inner side, and no letter on its outer side.
    const outside = (textAt(index - 1)?.slice(-1) ?? '') + (textAt(index + 1)?.[0] ?? '');
    const delimiter = !style.strict && inner === inner.trim() && /^[ \p{P}]*$/u.test(outside) && delimiters[mark.type];
    return delimiter ? delimiter + inner + delimiter : `<${markTags[mark.type]}>${inner}</${markTags[mark.type]}>`;
  });
  return written.join('');
}

/** Writes the content of a paragraph, a heading or a cell, on one line. */
export function writeInline(nodes: RichNode[] = [], { inTable = false } = {}): string {
  const spans = nestMarks(nodes);
  const fitsBackticks = (text: string) =>
    !/^ | $|[`\uFFFD]|[^\S ]|\][(:]/.test(text) && !(inTable && text.includes('\\|'));
  const code = (text: string) =>
    fitsBackticks(text) ? `\`${inTable ? text.replaceAll('|', '\\|') : text}\`` : undefined;
  const withoutCode = writeSpans(spans, { code: (text) => (fitsBackticks(text) ? '`x`' : undefined) });
  return writeSpans(spans, { code, strict: hideTypedMarks(withoutCode) !== withoutCode });
}

/** Keeps the start of a paragraph from being read as a heading, a list, a program or another tool's box. */
export function writeParagraph(nodes?: RichNode[]): string {
  const line = writeInline(nodes);
  if (isWordItem(line) || /^(import|export)\s|^(:::|!!!|\?\?\?|\$\$)/.test(line)) return line.replace(/^./, reference);
  return line.replace(/^[#>+-]|(?<=^\d+)[.)](?= |$)/, '\\$&');
}
