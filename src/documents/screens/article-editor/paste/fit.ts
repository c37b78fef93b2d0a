import { Fragment, type Node, type ResolvedPos } from 'prosemirror-model';
import { richText } from '../../../../content/rich-text/schema';
import type { Report } from './report';

/** Replaces each paragraph, heading, cell and code block, in reading order. */
const mapTextblocks = (blocks: readonly Node[], change: (block: Node) => Node): Node[] =>
  blocks.map((block) =>
    block.isTextblock ? change(block) : block.copy(Fragment.from(mapTextblocks(block.children, change))),
  );

/** Fits headings to levels 2 to 4, because the title is the page's only `h1` and no level may be skipped. */
export function fitHeadings(blocks: Node[], $at?: ResolvedPos): Node[] {
  let before = 1;
  $at?.doc.nodesBetween(0, $at.pos, (node) => {
    if (node.type.name === 'heading') before = node.attrs.level;
  });
  let top = before + 1;
  let above: { given: number; level: number }[] = [];
  return mapTextblocks(blocks, (block) => {
    if (block.type.name !== 'heading') return block;
    const given: number = block.attrs.level;
    above = above.filter((other) => other.given < given);
    const parent = above.at(-1);
    if (!parent) top = Math.min(top, Math.max(given, 2));
    const level = Math.min(parent ? parent.level + 1 : top, 4);
    above.push({ given, level });
    return block.type.create({ level }, block.content);
  });
}

/** Makes a placeholder of each known `{name}` that is not in code. */
export function findPlaceholders(blocks: Node[], known: Set<string>, report: Report): Node[] {
  function split(node: Node): Node | Node[] {
    if (!node.text || node.marks.some(({ type }) => type.spec.code)) return node;
    return node.text.split(/(?<!\{)(\{[^{}]+\})/).flatMap((part, index) => {
      const key = part.slice(1, -1);
      if (!(index % 2 && known.has(key))) return part ? richText.text(part, node.marks) : [];
      report.changed('placeholder');
      return richText.node('placeholder', { key }, undefined, node.marks);
    });
  }
  return mapTextblocks(blocks, (block) =>
    block.type.spec.code ? block : block.copy(Fragment.from(block.children.flatMap(split))),
  );
}
