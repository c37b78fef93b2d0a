import { z } from 'zod';
import { shortText, textOf } from '../desk/inputs';
import type { Editor, Person } from './editor';
import {
  byFile,
  documentQueries,
  draftGet,
  draftPost,
  editorPost,
  publishedQueries,
  seenDraft,
} from './editor-procedure';
import { keeping, reopen, restoring } from './history';
import { applyPlan, review } from './plan';
import { candidatesFor, draftsAsSeen, publishing } from './publish-drafts';
import { removing, renaming } from './removal';
import { cancelSchedule, schedule } from './schedules';
import { readWorkspace } from './workspace';

const drafts = z.array(seenDraft).min(1).max(200);
const at = z.iso.datetime({ local: true, error: 'choose a day and a time' }).regex(/T[\d:]+$/, 'give no time zone');
const address = z
  .string()
  .max(200)
  .regex(/^\/([a-z0-9][a-z0-9/.-]*)?$/, 'choose a page of this site');
const removal = byFile.extend({ keep: z.boolean(), redirectTo: address.optional() });
const name = textOf(100).pipe(z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'use small letters, digits and hyphens'));

const publishPlan = async ({ store }: Editor, person: Person, seen: z.infer<typeof drafts>) =>
  publishing(await draftsAsSeen(store.content, seen), person);

/** Every change that visitors see. Faults in a document are not an HTTP error: the reply lists them, and nothing changes. */
export const publishingApi = {
  candidates: draftGet('candidates')
    .input(byFile)
    .handler(({ context: { editor, person }, input }) => candidatesFor(editor, person, input.file)),

  review: draftPost('review')
    .input(z.object({ drafts }))
    .handler(async ({ context: { editor, person }, input }) =>
      review(editor, person, await publishPlan(editor, person, input.drafts)),
    ),

  publish: editorPost('publish', publishedQueries)
    .input(z.object({ drafts }))
    .handler(async ({ context: { editor, person }, input }) =>
      applyPlan(editor, person, await publishPlan(editor, person, input.drafts)),
    ),

  schedule: editorPost('schedule', documentQueries)
    .input(z.object({ drafts, at }))
    .handler(async ({ context: { editor, person, store }, input }) =>
      schedule(editor, person, await draftsAsSeen(store.content, input.drafts), input.at),
    ),

  cancelSchedule: editorPost('schedule/cancel', documentQueries)
    .input(byFile)
    .handler(({ context: { editor, person }, input }) => cancelSchedule(editor, person, input.file)),

  reviewRemoval: editorPost('remove/review')
    .input(removal)
    .handler(async ({ context: { editor, person }, input }) =>
      review(editor, person, removing(await readWorkspace(editor), person, input)),
    ),

  remove: editorPost('remove', publishedQueries)
    .input(removal)
    .handler(async ({ context: { editor, person }, input }) =>
      applyPlan(editor, person, removing(await readWorkspace(editor), person, input)),
    ),

  rename: draftPost('rename', publishedQueries)
    .input(byFile.extend({ name }))
    .handler(async ({ context: { editor, person, site }, input }) => {
      const plan = renaming(await readWorkspace(editor), person, site.served().pages, input.file, input.name);
      return { ...(await applyPlan(editor, person, plan)), file: plan.rename.to };
    }),

  restore: editorPost('restore', [...publishedQueries, '/media'])
    .input(byFile.extend({ id: shortText }))
    .handler(async ({ context: { editor, person }, input }) =>
      applyPlan(editor, person, await restoring(editor, person, input.file, input.id)),
    ),

  reopen: draftPost('reopen', ['/media'])
    .input(byFile.extend({ id: shortText }))
    .handler(({ context: { editor, person }, input }) => reopen(editor, person, input.file, input.id)),

  /** Keeps the team's version of a document that a new release has changed too. */
  keep: editorPost('keep', publishedQueries)
    .input(byFile)
    .handler(({ context: { editor, person }, input }) => applyPlan(editor, person, keeping(input.file))),
};
