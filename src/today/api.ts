import { get } from '../desk/procedure';
import { allows } from '../desk/roles';
import { editorOf } from '../documents/editor';
import { changesByOthers } from './connection-tasks';
import { editingTasks, noEditingTasks } from './editing-tasks';
import { untoldChanges } from './event-tasks';
import { launchTasks } from './launch-tasks';
import { waitingLeads } from './waiting-leads';

export const todayApi = {
  /** Separate from `tasks`, so that answering a lead does not read every document again. */
  leads: get('/today/leads', 'signed-in').handler(({ context }) => waitingLeads(context.store.db, context.actor)),

  tasks: get('/today/tasks', 'signed-in').handler(async ({ context }) => {
    const { actor } = context;
    const editor = allows('edit', actor) && editorOf(context);
    return {
      ...(await launchTasks(context)),
      changed: allows('destinations', actor) ? await changesByOthers(context) : [],
      events: allows('subscribers', actor) ? await untoldChanges(context) : [],
      ...(editor ? await editingTasks(editor, actor) : noEditingTasks()),
    };
  }),
};
