import type { Node } from 'prosemirror-model';
import type { NodeViewConstructor } from 'prosemirror-view';
import { useState } from 'react';
import { cardTypes } from './card';

export interface MountedCard {
  key: string;
  dom: HTMLElement;
  node: Node;
  getPos(): number | undefined;
}

let lastKey = 0;

/** ProseMirror places an empty element for each card, and React draws the card into it through a portal. */
export function useCardViews() {
  const [cards, setCards] = useState<MountedCard[]>([]);

  const cardView: NodeViewConstructor = (first, _view, getPos) => {
    const key = `${++lastKey}`;
    const dom = document.createElement('div');
    setCards((all) => [...all, { key, dom, node: first, getPos }]);
    return {
      dom,
      update(node) {
        if (node.type !== first.type) return false;
        setCards((all) => all.map((card) => (card.key === key ? { ...card, node } : card)));
        return true;
      },
      stopEvent: ({ target }) => target instanceof HTMLButtonElement,
      destroy: () => setCards((all) => all.filter((card) => card.key !== key)),
    };
  };

  return { cards, cardViews: Object.fromEntries(cardTypes.map((type) => [type, cardView])) };
}
