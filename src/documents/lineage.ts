import type { Published } from '../publishing/published';
import type { ContentDb, NamePeriod, RenameRow } from '../store/content-schema';
import { findDraft, listSetAside } from './queries/drafts';

// A name that a document has left can be taken by another, so only a name and a time together identify one.

/** Before all that was done in the editor, and so the time of what a release ships. */
export const beginning = '';

/** The present file of the document that was at `file` at that time. */
export const fileNow = (renames: RenameRow[], file: string, at: string) =>
  renames.reduce((path, each) => (each.created_at >= at && each.old_path === path ? each.new_path : path), file);

/** Every name that this file's document has had, the present one first. */
export function namePeriodsOf(renames: RenameRow[], path: string, until?: string): NamePeriod[] {
  const earlier = renames.filter(({ created_at }) => !until || created_at < until);
  const after = earlier.findLast(({ old_path }) => old_path === path)?.created_at ?? beginning;
  const arrivals = earlier.filter(({ new_path, created_at }) => new_path === path && created_at > after);
  return [
    { path, after, until },
    ...arrivals.flatMap(({ old_path, created_at }) => namePeriodsOf(renames, old_path, created_at)),
  ];
}

/** The file that a request means: a tab that was open during a rename still sends the old name. */
export async function presentFile(db: ContentDb, { renames, sources, stamps }: Published, file: string) {
  const left = renames.findLast(({ old_path }) => old_path === file)?.created_at;
  if (!left || file in sources || (await findDraft(db, file))) return file;
  const setAsideSince = await listSetAside(db, [{ path: file, after: left }], 1);
  const wasTakenAgain = setAsideSince.length > 0 || (stamps?.[file]?.at ?? beginning) > left;
  return wasTakenAgain ? file : fileNow(renames, file, left);
}
