import type { Node } from 'prosemirror-model';
import { visible } from '../../../../content/rich-text/normalise';
import { richText } from '../../../../content/rich-text/schema';
import { codeBlockOf, codeIn, languageOf } from './code';
import { Flow } from './flow';
import { type Format, formatOf } from './format';
import { readLink } from './links';
import { checkboxOf, readNumber } from './lists';
import type { Report } from './report';
import { checkLimit } from './size';
import { readStyles, type Style } from './styles';
import { readSymbols } from './symbols';
import { asLines, splitCells } from './tables';
import { isUnseen, omissionOf } from './unseen';

/** Where the reading has got to. */
interface Place {
  flow: Flow;
  format: Format;
  list?: { level: number; next?: number; step: number };
}

const numberIn = (element: Element, attribute: string) => {
  const value = Number.parseInt(element.getAttribute(attribute) ?? '', 10);
  return value >= 0 && value < 1e9 ? value : undefined;
};

const childrenNamed = (parent: Element, names: RegExp) =>
  [...parent.children].filter(({ localName }) => names.test(localName));

/** The heading comes first and the footer last, wherever they are written. */
const rowsOf = (table: Element) =>
  [/^thead$/, /^(tbody|tr)$/, /^tfoot$/]
    .flatMap((names) => childrenNamed(table, names))
    .flatMap((part) => (part.localName === 'tr' ? part : childrenNamed(part, /^tr$/)));

/**
 * Reads a paste or an imported post as the blocks that its writer saw. Nothing in it is loaded or run. It also runs on
 * the server, so it uses none of a browser's globals.
 */
export function readHtml(
  page: Document,
  report: Report,
  pictureOf: (image: Element, alt: string) => Node | undefined,
): Node[] {
  const styleOf = readStyles(page);
  const wordNumbers = new Map<string, number | undefined>();
  const isShown = (element: Element) => !isUnseen(element, styleOf(element)) && !omissionOf(element);
  let characters = 0;

  function count(amount: number) {
    characters += amount;
    checkLimit('characters', characters);
  }

  function readText(data: string, { flow, format }: Place) {
    const spaced = format.keepsLines ? data : data.replace(/[ \t\r\n\f]+/g, ' ');
    const text = visible(readSymbols(spaced, format.font, () => report.leftOut('symbol')));
    count(text.trim().length);
    flow.addText(text, format);
  }

  function readChildren(parent: Element, place: Place, gap = '') {
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (node.nodeType === node.TEXT_NODE) readText(`${node.nodeValue}`, place);
      else if (node.nodeType === node.ELEMENT_NODE) readElement(node as Element, place);
      if (gap) place.flow.addText(gap, place.format);
    }
  }

  function blocksIn(parent: Element, format: Format): Node[] {
    const flow = new Flow();
    flow.addText(checkboxOf(parent) ?? '', {});
    readChildren(parent, { flow, format });
    return flow.finish();
  }

  function readElement(element: Element, parent: Place) {
    const style = styleOf(element);
    const omission = omissionOf(element);
    if (isUnseen(element, style)) return;
    if (omission) return report.leftOut(omission);
    const place = { ...parent, format: formatOf(element, style, parent.format) };
    const { flow, format } = place;

    switch (element.localName) {
      case 'br':
        return flow.addText('\n', format);
      case 'hr':
        return flow.add(richText.node('rule'));
      case 'img':
        return readPicture(element, place);
      case 'pre':
        return readCode(element, place);
      case 'table':
        return readTable(element, place);
      case 'li':
        return readItem(element, style, place);
      case 'ul':
      case 'ol':
        place.list = listOf(element, style, parent);
        break;
      case 'a':
        format.link = readLink(element, report);
        break;
      case 'q':
        element.prepend('“');
        element.append('”');
    }
    if (element.matches('blockquote, p[class^=MsoQuote], p[class^=MsoIntenseQuote]')) {
      const blocks = blocksIn(element, format);
      if (blocks.length) flow.add(richText.node('quote', null, blocks));
      return;
    }
    if (style['mso-list'] && format.heading === undefined && readWordItem(element, style['mso-list'], place)) return;

    const isBlock = /^(block|flex|grid|list-item|flow-root|table)/.test(style.display ?? '');
    if (isBlock) flow.endParagraph();
    flow.addText(checkboxOf(element) ?? '', {});
    // The children of a flexible box or a grid stand apart, with no space between them in the HTML.
    readChildren(element, place, /flex|grid/.test(style.display ?? '') ? ' ' : '');
    if (isBlock) flow.endParagraph();
  }

  function readPicture(image: Element, { flow, format }: Place) {
    const alt = image.getAttribute('alt')?.replace(/\s+/g, ' ').trim() ?? '';
    if (/^\p{Extended_Pictographic}\P{L}{0,10}$/u.test(alt)) return flow.addText(alt, format);
    const picture = pictureOf(image, alt);
    flow.lostPicture = !picture;
    if (picture) flow.add(picture);
    else report.leftOut(/^(https?:)?\/\//i.test(image.getAttribute('src') ?? '') ? 'remotePicture' : 'missingPicture');
  }

  function readCode(pre: Element, { flow }: Place) {
    const text = codeIn(pre, isShown);
    count(text.length);
    if (text.trim()) flow.add(codeBlockOf(text, languageOf(pre)));
  }

  function listOf(list: Element, style: Style, parent: Place): Place['list'] {
    const level = (parent.list?.level ?? 0) + 1;
    if (list.localName === 'ul') return { level, step: 0 };
    if (/alpha|latin|roman|^[ai]$/i.test(style['list-style-type'] ?? list.getAttribute('type') ?? ''))
      report.changed('numbering');
    const reversed = list.hasAttribute('reversed');
    return { level, next: numberIn(list, 'start') ?? (reversed ? list.childElementCount : 1), step: reversed ? -1 : 1 };
  }

  function readItem(item: Element, style: Style, { flow, format, list }: Place) {
    const number = list?.next === undefined ? undefined : (numberIn(item, 'value') ?? list.next);
    if (list && number !== undefined) list.next = Math.max(number + list.step, 0);
    if (/alpha|latin|roman/.test(style['list-style-type'] ?? '')) report.changed('numbering');
    const level = numberIn(item, 'data-aria-level') ?? numberIn(item, 'aria-level') ?? list?.level ?? 1;
    const blocks = blocksIn(item, format);
    if (blocks.length) flow.add({ level, number, blocks });
  }

  /** Word copies an item as a paragraph, with its level in its style and its bullet or number as leading text. */
  function readWordItem(paragraph: Element, list: string, { flow, format }: Place): boolean {
    const level = Number(list.match(/level(\d+)/)?.[1]);
    if (!level) return false;
    const marker = [...paragraph.querySelectorAll('span')].find((span) => styleOf(span)['mso-list'] === 'ignore');
    const text = marker?.textContent.trim() ?? '';
    const number = readNumber(text, wordNumbers.get(list));
    // A marker such as "Step 1:" says more than a list can, so it stays as text.
    if (number === undefined && text.length > 1 && /\w/.test(text)) return false;
    if (number !== undefined && /[a-z]|\.\d/i.test(text)) report.changed('numbering');
    wordNumbers.set(list, number);
    marker?.remove();
    const blocks = blocksIn(paragraph, format);
    if (blocks.length) flow.add({ level, number, blocks });
    return true;
  }

  function readTable(table: Element, place: Place) {
    const rows = rowsOf(table)
      .filter(isShown)
      .map((row) => ({ row, cells: childrenNamed(row, /^t[dh]$/).filter(isShown) }));
    const size = rows.reduce((sum, { cells }) => sum + cells.length, 0);
    // Mail uses tables for layout, and Word uses a single cell as a box.
    if (
      size < 2 ||
      table.matches('[role=presentation], [role=none]') ||
      (rows.every(({ cells }) => cells.length < 2) && table.querySelector('table'))
    )
      return readChildren(table, place);
    checkLimit('tableRows', rows.length);
    for (const { cells } of rows) checkLimit('tableColumns', cells.length);

    for (const caption of childrenNamed(table, /^caption$/)) readElement(caption, place);
    const below: Node[] = [];
    const cells = rows.map(({ row, cells }, index) => {
      const rowFormat = formatOf(row, styleOf(row), place.format);
      return cells.map((cell) => {
        const style = styleOf(cell);
        const { content, rest } = asLines(blocksIn(cell, { ...formatOf(cell, style, rowFormat), boldAnyway: !index }));
        below.push(...rest);
        return {
          content,
          columns: Math.min(numberIn(cell, 'colspan') || 1, 1000),
          rows: (numberIn(cell, 'rowspan') ?? 1) || rows.length,
          merged: !style['mso-ignore']?.includes('colspan'),
        };
      });
    });
    if (below.length) report.changed('moved');
    for (const block of [splitCells(cells, report, count), ...below]) place.flow.add(block);
  }

  return blocksIn(page.body, {});
}
