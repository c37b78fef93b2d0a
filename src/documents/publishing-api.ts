import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { DeskContext } from '../app/desk-context';
import { shortText, textOf } from '../desk/inputs';
import { editorRoutes, file, seen } from './editor-procedure';
import { keeping, restoring } from './history';
import { applyPlan, review } from './plan';
import { candidatesFor, draftsAsSeen, publishing } from './publish-drafts';
import { removing, renaming } from './removal';
import { cancelSchedule, schedule } from './schedules';
import { readWorkspace } from './workspace';

const drafts = z.array(z.object(seen)).min(1).max(200);
const at = z.iso.datetime({ local: true, error: 'choose a day and a time' }).regex(/T[\d:]+$/, 'give no time zone');
const address = z
  .string()
  .max(200)
  .regex(/^\/([a-z0-9][a-z0-9/.-]*)?$/, 'choose a page of this site');
const removal = { file, keep: z.boolean(), redirectTo: address.optional() };
const name = textOf(100).pipe(z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'use small letters, digits and hyphens'));

/** All that changes what visitors see. Faults are an answer and not an error: each route gives a `Verdict`. */
export function publishingRoutes(app: FastifyInstance, context: DeskContext): void {
  const { get, post } = editorRoutes(app, context);

  get('candidates', { file }, (editor, { file }) => candidatesFor(editor, file));
  for (const [route, act] of Object.entries({ review, publish: applyPlan })) {
    post(route, { drafts }, async (editor, given, person) =>
      act(editor, person, publishing(await draftsAsSeen(editor.store.content, given.drafts))),
    );
  }

  post('schedule', { drafts, at }, async (editor, given, person) =>
    schedule(
      editor,
      person,
      await draftsAsSeen(editor.store.content, given.drafts),
      given.at,
      context.settings.timeZone,
    ),
  );
  post('schedule/cancel', { file }, (editor, { file }, person) => cancelSchedule(editor, person, file));

  for (const [route, act] of Object.entries({ 'remove/review': review, remove: applyPlan })) {
    post(route, removal, async (editor, given, person) =>
      act(editor, person, removing(await readWorkspace(editor), person, given)),
    );
  }
  post('rename', { file, name }, async (editor, { file, name }, person) => {
    const plan = renaming(await readWorkspace(editor), editor.site.served().pages, file, name);
    return { ...(await applyPlan(editor, person, plan)), file: plan.to };
  });

  post('restore', { file, id: shortText }, async (editor, { file, id }, person) =>
    applyPlan(editor, person, await restoring(editor, file, id)),
  );
  post('keep', { file }, (editor, { file }, person) => applyPlan(editor, person, keeping(file)));
}
