import { DecoratorNode, type NodeKey, type SerializedLexicalNode } from 'lexical';
import type { ReactNode } from 'react';
import type { Card } from './card';
import { CardView } from './card-view';

type SerializedCard = SerializedLexicalNode & { card: Card };

/** A Lexical node that stores a card's syntax tree unchanged, so that editing the text around it cannot alter it. */
export class CardNode extends DecoratorNode<ReactNode> {
  __card: Card;

  constructor(card: Card, key?: NodeKey) {
    super(key);
    this.__card = card;
  }

  static override getType = () => 'card';
  static override clone = (node: CardNode) => new CardNode(node.__card, node.__key);
  static override importJSON = (saved: SerializedLexicalNode) => new CardNode((saved as SerializedCard).card);

  override exportJSON(): SerializedCard {
    return { ...super.exportJSON(), card: this.getCard() };
  }

  getCard() {
    return this.getLatest().__card;
  }

  setCard(card: Card) {
    this.getWritable().__card = card;
  }

  override createDOM() {
    return document.createElement('div');
  }

  override updateDOM() {
    return false;
  }

  override isInline() {
    return false;
  }

  override decorate() {
    return <CardView nodeKey={this.__key} card={this.__card} />;
  }
}
