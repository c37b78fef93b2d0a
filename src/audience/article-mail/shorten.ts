import type { Part, Piece } from '../../content/articles/pieces';

/** These can end early and still make sense: after an item, a row, a paragraph or a line of code. */
const divisible = new Set(['ul', 'ol', 'table', 'pre', 'box', 'blockquote']);

const isHeading = (piece?: Piece) => typeof piece === 'object' && /^h\d$/.test(piece.tag);

/** The most of `count` things that fit, found by halving. */
function mostThatFit(count: number, fits: (count: number) => boolean): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

function startOf(pieces: Piece[], fits: (pieces: Piece[]) => boolean): Piece[] {
  const kept = pieces.slice(
    0,
    mostThatFit(pieces.length, (count) => fits(pieces.slice(0, count))),
  );
  const next = pieces[kept.length];
  // A block that would fit in a mail by itself is left whole for the site, because half a table or script misleads.
  if (typeof next !== 'object' || !divisible.has(next.tag) || fits([next])) return kept;
  const withPart = (children: Piece[]) => [...kept, { ...next, children }];
  const children = startOf(next.children ?? [], (some) => fits(withPart(some)));
  return children.length > (next.tag === 'table' ? 1 : 0) ? withPart(children) : kept;
}

/** As much of an article as fits. If that is not all, `rest` is the anchor of the section in which the rest begins. */
export function shorten(pieces: Piece[], fits: (pieces: Piece[]) => boolean): { kept: Piece[]; rest?: string } {
  if (fits(pieces)) return { kept: pieces };
  const kept = startOf(pieces, fits);
  const reached = pieces.slice(0, kept.length + Number(kept.at(-1) === pieces[kept.length - 1])) as Part[];
  while (isHeading(kept.at(-1))) kept.pop();
  const id = reached.findLast(({ props }) => props?.id)?.props?.id;
  return { kept, rest: id ? `#${id}` : '' };
}
