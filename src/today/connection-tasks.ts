import type { RequestContext } from '../app/desk-context';
import { recentChanges } from '../delivery/connections/tell-admins';
import { screens } from '../desk/screens';
import type { Task } from './task';

/** The admins are mailed too, but mail may be the very thing that was removed. */
export async function changesByOthers({ store, actor }: RequestContext): Promise<Task[]> {
  return (await recentChanges(store.db))
    .filter(({ actorId }) => actorId !== (actor.id ?? null))
    .map(({ what, detail, at }) => ({ title: what, text: `${detail} ·`, at, to: screens.destinations.path }));
}
