import type { z } from 'zod';
import { writeBlocks } from '../articles/write-blocks';
import type { Data } from '../data';
import { mapFields } from '../map-texts';
import { hasMarks } from './markdown';
import { isTree, isWellFormed, writtenWords } from './running-text';
import type { RichNode } from './schema';

/** One block as Markdown, so that a change to a link, a mark or a setting shows as a difference too. */
export const plainTextOf = (node: RichNode): string => writeBlocks([node]);

/** A document with its formatted fields as text, in which a paragraph with no marks reads as it would in a string. */
export const withReadableText = (schema: z.ZodType | undefined, data: Data) =>
  mapFields(schema, data, (value, { formatting }) => {
    if (!formatting || !isTree(value) || !isWellFormed(value)) return value;
    const blocks = value.map((node) =>
      node.type === 'paragraph' && !hasMarks(node) ? writtenWords(node) : plainTextOf(node),
    );
    return formatting === 'article' ? blocks : blocks.join('\n');
  });
