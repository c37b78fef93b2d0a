import { z } from 'zod';
import { unconfirmedLists } from '../content/kinds/unconfirmed';
import { textOf } from '../desk/inputs';
import { editorGet, editorPost, publishedQueries } from '../documents/editor-procedure';
import { confirm } from './confirm';
import { sectionsOf } from './finding';
import { launchFindings, launchOf } from './launch-findings';
import { hide, listHidden } from './samples/hide';

const changes = [...publishedQueries, '/editor/launch', '/today/tasks'] as const;

export const setupApi = {
  launchCheck: editorGet('launch').handler(async ({ context }) => {
    const { findings, confirmed } = await launchFindings(await launchOf(context));
    const hidden = await listHidden(context.store.content);
    return { sections: sectionsOf(findings), confirmed, hidden, viewUrl: context.viewUrl() };
  }),

  confirm: editorPost('launch/confirm', changes)
    .input(
      z.object({
        list: z.enum(unconfirmedLists),
        entries: z.array(textOf(500)).min(1).max(1000),
        isConfirmed: z.boolean(),
      }),
    )
    .handler(({ context: { editor, person }, input }) => confirm(editor, person, input)),

  /** Undone as a replacement is. */
  hide: editorPost('launch/hide', changes)
    .input(z.object({ what: z.enum(['samples', 'articles']) }))
    .handler(({ context: { editor, person }, input }) => hide(editor, person, input.what)),
};
