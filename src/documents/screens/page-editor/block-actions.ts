import { announce, tellScreenReader } from '../../../desk/ui/announce';
import type { Values } from '../fields/spec';
import { itemOf, labelOf, usePage } from './page-data';

/** Returns the actions on a page's blocks. Each action takes a block's index. */
export function useBlockActions() {
  const { items, selected, setSelected, update } = usePage();
  const blockAt = (at: number) => items[at]?.block ?? {};
  const hasSelection = items.some(({ id }) => id === selected);

  const select = (at?: number) => setSelected(at === undefined ? undefined : items[at]?.id);

  function change(at: number, block: Values) {
    update({ items: items.map((item, index) => (index === at ? { ...item, block } : item)) });
  }

  function add(at: number, block: Values, andSelect = true) {
    const item = itemOf(block);
    update({ items: items.toSpliced(at, 0, item) });
    if (andSelect) setSelected(item.id);
  }

  function copy(at: number) {
    // The copy has no anchor, so that links keep leading to the original.
    const { anchor, ...unanchored } = blockAt(at);
    add(at + 1, unanchored, hasSelection);
    announce(`${labelOf(unanchored)} copied.`);
  }

  function move(from: number, to: number) {
    update({ items: items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1)) });
    if (hasSelection) select(from);
    tellScreenReader(`${labelOf(blockAt(from))} moved to place ${to + 1} of ${items.length}.`);
  }

  function remove(at: number) {
    announce(`${labelOf(blockAt(at))} removed. Undo brings it back.`);
    update({ items: items.toSpliced(at, 1) });
    select();
  }

  return { select, change, add, copy, move, remove };
}
