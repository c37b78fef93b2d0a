import { z } from 'zod';
import { maxAltLength } from '../../content/media';
import { textOf } from '../../desk/inputs';
import { documentQueries, editorGet, editorPost, file, publishedQueries } from '../../documents/editor-procedure';
import { serveNow } from '../../documents/plan';
import { postsPerPublish } from '../limits';
import { publishImported } from './publish';
import { remainingWork } from './remaining';
import { settle } from './settle';

const list = '/editor/imported';

const settlement = z
  .object({
    kind: z.enum(['alt text', 'missing', 'shortcode']),
    group: textOf(6000).optional(),
    alt: textOf(maxAltLength)
      .overwrite((text) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim())
      .refine(Boolean, 'is empty')
      .optional(),
    asText: z.boolean().optional(),
  })
  .refine(({ kind, group, alt }) => !alt || (kind === 'alt text' && group), 'alt text is for one picture')
  .refine(({ kind, asText }) => !asText || kind === 'shortcode', 'only a shortcode can be kept as text');

export const importedApi = {
  remaining: editorGet('imported').handler(({ context }) => remainingWork(context.editor)),

  settle: editorPost('imported/settle', [list, ...documentQueries, '/media'])
    .input(settlement)
    .handler(({ context, input }) => settle(context.editor, input)),

  publish: editorPost('imported/publish', [list, ...publishedQueries])
    .input(z.object({ files: z.array(file).max(postsPerPublish) }))
    .handler(async ({ context: { editor, person }, input }) => {
      const outcomes = await publishImported(editor, person, input.files);
      await serveNow(editor);
      return outcomes;
    }),
};
