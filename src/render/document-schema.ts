import type { z } from 'zod';
import { kinds } from '../content/kinds';
import { pageSchema } from '../content/kinds/pages';
import { kindOf } from '../content/read-content';
import { blocks } from '../site/blocks';

const pageWithBlocks = pageSchema(blocks.schema);

/** The whole schema of the document at this path. A kind's own schema cannot know the site's blocks. */
export function schemaOf(file: string): z.ZodType | undefined {
  const kind = kindOf(file);
  return kind === 'pages' ? pageWithBlocks : kind && kinds[kind].schema;
}
