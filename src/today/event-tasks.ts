import type { RequestContext } from '../app/desk-context';
import { countUntold } from '../audience/events/summary';
import { listEvents } from '../audience/queries/events';
import { screens } from '../desk/screens';
import { counted } from '../lib/wording';
import type { Task } from './task';

/** The events that have changed since people registered for them. */
export async function untoldChanges({ store: { db } }: RequestContext): Promise<Task[]> {
  const tasks: Task[] = [];
  for (const event of await listEvents(db, { is_published: 1 })) {
    const untold = await countUntold(db, event);
    const text = `Its time, link or place has changed. Tell ${counted(untold, 'registrant')}.`;
    if (untold) tasks.push({ title: event.details.title, text, to: `${screens.events.path}/${event.id}` });
  }
  return tasks;
}
