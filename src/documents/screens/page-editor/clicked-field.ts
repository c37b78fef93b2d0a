import type { FieldPath } from '../../../content/fault';
import { fill, type Placeholders } from '../../../lib/placeholders';
import { isTextField, type Leaf } from '../fields/spec';

type Point = Pick<MouseEvent, 'clientX' | 'clientY'>;

const slack = 6;

const holds = ({ left, right, top, bottom }: DOMRect, { clientX: x, clientY: y }: Point) =>
  x >= left - slack && x <= right + slack && y >= top && y <= bottom;

const plain = (text: string | null) => (text ?? '').replace(/\s+/g, ' ').trim();

function visibleTexts(block: Element) {
  const walker = block.ownerDocument.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  const texts: Node[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  return texts.filter((node) => plain(node.textContent) && node.parentElement?.checkVisibility());
}

/** The field whose words or picture were clicked. A block's parts take no pointer events, so this goes by position. */
export function clickedField(block: Element, point: Point, leaves: Leaf[], placeholders: Placeholders): FieldPath {
  const range = block.ownerDocument.createRange();
  const texts = visibleTexts(block);
  const clicked = texts.find((node) => {
    range.selectNodeContents(node);
    return [...range.getClientRects()].some((box) => holds(box, point));
  });
  if (clicked) {
    const words = plain(clicked.textContent);
    const shown = ({ text, spec }: Leaf) => (spec.control === 'claim' ? `{claim.${text}} {claim.${text}.label}` : text);
    const worded = leaves
      .filter(({ spec }) => isTextField(spec) || spec.control === 'claim')
      .map((leaf) => ({ path: leaf.path, text: plain(fill(shown(leaf), placeholders)) }));
    const equal = worded.filter(({ text }) => text === words);
    // Cells often say the same thing, and are drawn in the order in which they are written.
    const place = texts.filter((node) => plain(node.textContent) === words).indexOf(clicked);
    const found =
      equal[place] ?? equal[0] ?? worded.find(({ text }) => text && (text.includes(words) || words.includes(text)));
    if (found) return found.path;
  }
  const isPicture = [...block.querySelectorAll('figure, img')].some((each) =>
    holds(each.getBoundingClientRect(), point),
  );
  const pictures = leaves.map(({ path }) => path.slice(0, path.indexOf('picture') + 1)).filter(({ length }) => length);
  return (isPicture && pictures[0]) || [];
}
