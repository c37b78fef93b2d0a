import { useGetPuck } from '@puckeditor/core';
import { announce, say } from '../../../desk/ui/announce';
import type { Values } from '../fields/spec';
import { itemOf, labelOf, valuesOf, zone } from './page-data';

let lastId = 0;

/** What can be done with the block at a place in the page. */
export function useBlockActions() {
  const puck = useGetPuck();
  const items = () => puck().appState.data.content;
  const blockAt = (at: number) => valuesOf(items()[at]?.props);

  function select(index?: number) {
    puck().dispatch({ type: 'setUi', ui: { itemSelector: index === undefined ? null : { index, zone } } });
  }

  function change(at: number, block: Values) {
    const data = itemOf(block, items()[at]?.props.id);
    puck().dispatch({ type: 'replace', destinationIndex: at, destinationZone: zone, data });
  }

  function insert(at: number, block: Values) {
    const id = `added${++lastId}`;
    puck().dispatch({ type: 'insert', componentType: 'Block', id, destinationIndex: at, destinationZone: zone });
    change(at, block);
  }

  function add(at: number, block: Values) {
    insert(at, block);
    select(at);
  }

  function copy(at: number) {
    // The copy has no anchor, so that links keep leading to the original.
    const { anchor, ...unanchored } = blockAt(at);
    insert(at + 1, unanchored);
    if (puck().selectedItem) select(at + 1);
    announce(`${labelOf(unanchored)} copied.`);
  }

  function move(from: number, to: number) {
    puck().dispatch({ type: 'reorder', sourceIndex: from, destinationIndex: to, destinationZone: zone });
    if (puck().selectedItem) select(to);
    say(`${labelOf(blockAt(to))} moved to place ${to + 1} of ${items().length}.`);
  }

  function remove(at: number) {
    announce(`${labelOf(blockAt(at))} removed. Undo brings it back.`);
    puck().dispatch({ type: 'remove', index: at, zone });
    select();
  }

  return { select, change, add, copy, move, remove };
}
