import { Cell } from '@mdxeditor/editor';
import type { NodeKey } from 'lexical';
import type { Card } from '../cards/card';

/** A new card has no `nodeKey` until its first edit inserts it into the article. */
export type OpenDialog = { name: 'card'; card: Card; nodeKey?: NodeKey } | { name: 'link' | 'insert' | 'placeholder' };

export const openDialog$ = Cell<OpenDialog | null>(null);
