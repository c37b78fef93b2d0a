import { writeBlocks } from '../articles/write-blocks';
import type { RichNode } from './schema';

/** One block as Markdown, so that a change to a link, a mark or a setting shows as a difference too. */
export const plainTextOf = (node: RichNode): string => writeBlocks([node]);
