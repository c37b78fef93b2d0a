import type { FieldPath } from '../../../content/fault';
import { fill, type Placeholders } from '../../../lib/placeholders';
import { isTextField, type Leaf } from '../fields/spec';

type Point = Pick<MouseEvent, 'clientX' | 'clientY'>;

const tolerancePx = 6;

const containsPoint = ({ left, right, top, bottom }: DOMRect, { clientX: x, clientY: y }: Point) =>
  x >= left - tolerancePx && x <= right + tolerancePx && y >= top && y <= bottom;

const plain = (text: string | null) => (text ?? '').replace(/\s+/g, ' ').trim();

function visibleTexts(block: Element) {
  const walker = block.ownerDocument.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  const texts: Node[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  return texts.filter((node) => plain(node.textContent) && node.parentElement?.checkVisibility());
}

/**
 * Finds the field whose text or picture was clicked. It uses coordinates, because a block's content has no pointer
 * events.
 */
export function clickedField(block: Element, point: Point, leaves: Leaf[], placeholders: Placeholders): FieldPath {
  const range = block.ownerDocument.createRange();
  const texts = visibleTexts(block);
  const clicked = texts.find((node) => {
    range.selectNodeContents(node);
    return [...range.getClientRects()].some((box) => containsPoint(box, point));
  });
  if (clicked) {
    // A bold word or a link is known by its whole paragraph.
    const line = clicked.parentElement?.closest('.formatted, .prose') && clicked.parentElement.closest('p, li, dd');
    const words = plain((line && !line.querySelector('b') ? line : clicked).textContent);
    const shown = ({ text, spec }: Leaf) => (spec.control === 'claim' ? `{claim.${text}} {claim.${text}.label}` : text);
    const textFields = leaves
      .filter(({ spec }) => isTextField(spec) || spec.control === 'claim')
      .map((leaf) => ({ path: leaf.path, text: plain(fill(shown(leaf), placeholders)) }));
    const equal = textFields.filter(({ text }) => text === words);
    // Several fields, such as table cells, can have the same text. The nth match on screen is the nth such field.
    const place = texts.filter((node) => plain(node.textContent) === words).indexOf(clicked);
    const found =
      equal[place] ?? equal[0] ?? textFields.find(({ text }) => text && (text.includes(words) || words.includes(text)));
    if (found) return found.path;
  }
  const isPicture = [...block.querySelectorAll('figure, img')].some((each) =>
    containsPoint(each.getBoundingClientRect(), point),
  );
  const pictures = leaves.map(({ path }) => path.slice(0, path.indexOf('picture') + 1)).filter(({ length }) => length);
  return (isPicture && pictures[0]) || [];
}
