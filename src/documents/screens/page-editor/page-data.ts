import { createContext, use } from 'react';
import { blocks } from '../../../site/blocks';
import { asText, type Values } from '../fields/spec';
import type { History } from '../fields/undo';

/** A block with a temporary id, which stays the same when the block moves and is never saved. */
export interface Item {
  id: string;
  block: Values;
}

interface PageState {
  data: Values;
  /** Every field but the blocks. */
  details: Values;
  items: Item[];
  /** The id of the block whose fields are open. */
  selected?: string;
  select(at?: number): void;
  /** Applies a change as one undo step. */
  change(data: Values): void;
  history: History;
}

export const PageContext = createContext({} as PageState);

export const usePage = () => use(PageContext);

/** Undefined for a type that this release does not have. */
export const definitionOf = (block: Values) => blocks.find(asText(block.type));

export const labelOf = (block: Values) => definitionOf(block)?.label ?? 'Unknown block';
