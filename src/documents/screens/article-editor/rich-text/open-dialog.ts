import { Cell } from '@mdxeditor/editor';
import type { NodeKey } from 'lexical';
import type { Card } from '../cards/card';

export type OpenDialog =
  | { name: 'card'; card: Card /** A card that is new has none until something is typed. */; nodeKey?: NodeKey }
  | { name: 'link' | 'insert' | 'placeholder' };

export const openDialog$ = Cell<OpenDialog | null>(null);
