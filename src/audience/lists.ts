import { listNames } from '../content/list-names';
import { readPublished } from '../publishing/published';
import { readShared } from '../publishing/published-shared';
import { buildFolder } from '../render/build-folder';
import { type Release, readRelease } from '../render/snapshot';
import type { Db } from '../store/schema';
import type { Store } from '../store/store';
import { countSubscribers } from './queries/subscribers';

/** The name of each published list, by its id. It needs no server. The desk has the same in `labels.lists`. */
export async function publishedLists(store: Store, site?: { release: Release }): Promise<Record<string, string>> {
  const { sources } = await readPublished(store, site?.release ?? (await readRelease(buildFolder())));
  const { content } = readShared(sources);
  if (!content) throw new Error('The published documents have faults. "xdr-site check" lists them.');
  return listNames(content);
}

/** What to tell someone who names a list that does not exist. Undefined if it does. */
export const unknownList = (lists: object, id: string) =>
  Object.hasOwn(lists, id) ? undefined : `There is no list "${id}". The lists are: ${Object.keys(lists).join(', ')}.`;

/** As `unknownList`, for looking people up: those who left a list can still be found after it is removed. */
export async function unknownFilter(db: Db, lists: object, id: string | undefined) {
  const message = id === undefined ? undefined : unknownList(lists, id);
  return message && (await countSubscribers(db, { list: id })) === 0 ? message : undefined;
}

/** Checks the `--list` of a command that works on the subscribers that there are. */
export async function checkListOption(store: Store, id: string | undefined): Promise<void> {
  const message = id !== undefined && (await unknownFilter(store.db, await publishedLists(store), id));
  if (message) throw new Error(message);
}
