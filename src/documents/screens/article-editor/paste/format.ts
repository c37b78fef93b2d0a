import type { Mark } from 'prosemirror-model';
import { richText } from '../../../../content/rich-text/schema';
import type { Style } from './styles';

/** How text looks, and what it is part of. An element inherits it from its parent. */
export interface Format {
  bold?: boolean;
  italic?: boolean;
  strike?: boolean;
  script?: 'superscript' | 'subscript';
  code?: boolean;
  link?: Mark;
  font?: string;
  keepsLines?: boolean;
  /** The level in the source document, where its title is 0. */
  heading?: number;
  caption?: boolean;
  /** Headings and a table's first row need no mark to be bold. */
  boldAnyway?: boolean;
}

const monospace = /mono(?!type)|courier|consol|menlo|monaco|\bcode\b|typewriter/;

function headingLevel(element: Element): number | undefined {
  if (/^h[1-6]$/.test(element.localName)) return Number(element.localName[1]);
  if (element.matches('[role=heading]')) return Number(element.getAttribute('aria-level')) || 2;
  // Google Docs marks its Title style by nothing but its size.
  const titles =
    'p[class^=MsoTitle], [data-ccp-parastyle=Title], [id^=docs-internal-guid] > p > span[style*="font-size:26pt"]:only-child';
  return element.matches(titles) ? 0 : undefined;
}

export function formatOf(element: Element, style: Style, inherited: Format): Format {
  const format = { ...inherited };
  const weight = style['font-weight'] ?? style.font;
  if (weight && weight !== 'inherit') format.bold = /\b(bold|bolder|[6-9]\d\d)(\s|$)/.test(weight);
  const slant = style['font-style'] ?? style.font;
  if (slant && slant !== 'inherit') format.italic = /italic|oblique/.test(slant);
  if ((style['text-decoration-line'] ?? style['text-decoration'])?.includes('line-through')) format.strike = true;

  if (element.localName === 'sup' || style['vertical-align'] === 'super') format.script = 'superscript';
  if (element.localName === 'sub' || style['vertical-align'] === 'sub') format.script = 'subscript';

  const family = style['font-family'] ?? element.getAttribute('face')?.toLowerCase();
  if (family && family !== 'inherit') {
    format.font = family.split(',')[0]?.replace(/["']/g, '').trim();
    format.code = monospace.test(family) || element.closest('code, kbd, samp, tt') !== null;
  }
  const space = style['white-space-collapse'] ?? style['white-space'];
  if (space && space !== 'inherit') format.keepsLines = /^(pre|break-spaces)/.test(space);

  format.heading = headingLevel(element) ?? format.heading;
  format.boldAnyway ||= format.heading !== undefined;
  format.caption ||= element.matches('figcaption, .MsoCaption, .wp-caption-text, [data-ccp-parastyle=caption]');
  return format;
}

export function marksOf({ link, script, boldAnyway, bold, italic, strike, code }: Format): Mark[] {
  const names = [bold && !boldAnyway && 'bold', italic && 'italic', strike && 'strike', script, code && 'code'];
  return [...(link ? [link] : []), ...names.flatMap((name) => (name ? richText.mark(name) : []))];
}
