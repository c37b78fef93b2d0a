import { announce, tellScreenReader } from '../../../desk/ui/announce';
import { moved } from '../fields/list';
import { asList, asValues, type Values } from '../fields/spec';
import { labelOf, usePage } from './page-data';

/** Returns the actions on a page's blocks. Each action takes a block's index. */
export function useBlockActions() {
  const page = usePage();
  const { data, items, selected, select } = page;
  const blocks = asList(data.blocks);
  const blockAt = (at: number) => asValues(blocks[at]);
  const update = (changed: unknown[]) => page.change({ ...data, blocks: changed });

  const change = (at: number, block: Values) => update(blocks.with(at, block));

  function add(at: number, block: Values, andSelect = true) {
    update(blocks.toSpliced(at, 0, block));
    if (andSelect) select(at);
  }

  const hasSelection = items.some(({ id }) => id === selected);

  function copy(at: number) {
    // The copy has no anchor, so that links keep leading to the original.
    const { anchor, ...unanchored } = blockAt(at);
    add(at + 1, unanchored, hasSelection);
    announce(`${labelOf(unanchored)} copied.`);
  }

  function move(from: number, to: number) {
    update(moved(blocks, from, to));
    if (hasSelection) select(to);
    tellScreenReader(`${labelOf(blockAt(from))} moved to place ${to + 1} of ${blocks.length}.`);
  }

  function remove(at: number) {
    announce(`${labelOf(blockAt(at))} removed. Undo brings it back.`);
    update(blocks.toSpliced(at, 1));
    select();
  }

  return { change, add, copy, move, remove };
}
